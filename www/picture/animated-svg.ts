// Shots as one SVG that loops. Attributes hold the first shot, which is all that a viewer without CSS animation shows.

import { sum } from "./layout/items.js";
import { grouped, type Piece, type Pose, poseAttributes, transformOf } from "./pieces.js";
import type { Shot } from "./shots.js";
import { markupOf, rounded, type Tag, tag } from "./tags.js";

const EASING = "cubic-bezier(.45,0,.2,1)";
/** The share of the travel after which a late piece appears. */
const LATE = 0.85;
/** The milliseconds of a jump. */
const INSTANT = 2;

/** A piece, in each shot that has it. */
type Role = (Piece | undefined)[];
type Keyframe = [milliseconds: number, style: string];

/** Each piece once, in an order that keeps it in front of what it covers. */
function rolesOf(shots: Piece[][], nameOf: (piece: Piece) => string): Role[] {
  interface Link {
    role: Role;
    next: Link | undefined;
  }
  const [head, links] = [{ role: [], next: undefined } as Link, new Map<string, Link>()];
  shots.forEach((pieces, index) => {
    let before = head;
    for (const piece of pieces) {
      const name = nameOf(piece);
      if (!links.has(name)) {
        before.next = { role: Array(shots.length).fill(undefined), next: before.next };
        links.set(name, before.next);
      }
      before = links.get(name) as Link;
      before.role[index] = piece;
    }
  });
  const roles: Role[] = [];
  for (let link = head.next; link; link = link.next) roles.push(link.role);
  return roles;
}

/** Two looks of one piece would otherwise share the id of their texture. */
function withOwnIds(shape: Tag, suffix: string): Tag {
  const ids = shape.children.flatMap((child) => (typeof child === "string" ? [] : (child.attributes.id ?? [])));
  const renamed = (child: Tag): Tag => {
    const { id, fill } = child.attributes;
    const used = ids.find((one) => fill === `url(#${one})`);
    const attributes = { ...child.attributes, id: id && id + suffix, fill: used ? `url(#${used}${suffix})` : fill };
    return { ...child, attributes };
  };
  return { ...shape, children: (shape.children as Tag[]).map(renamed) };
}

class Timeline {
  /** The names of the animations, by their keyframes. */
  readonly #names = new Map<string, string>();
  readonly #starts: number[] = [0];

  constructor(private readonly shots: Shot[]) {
    for (const { milliseconds } of shots) this.#starts.push((this.#starts.at(-1) as number) + milliseconds);
  }

  /** The attributes of something that is seen only in the shots that have it. */
  showing(role: Role): Tag["attributes"] {
    if (role.every(Boolean)) return {};
    const keyframes = role.flatMap((piece, index): Keyframe[] => {
      if (index > 0 && Boolean(piece) === Boolean(role[index - 1])) return [];
      const delay = piece?.isLate ? LATE * (this.shots[index] as Shot).travel : 0;
      return [[(this.#starts[index] as number) + delay, `opacity:${piece ? 1 : 0}`]];
    });
    return { opacity: role[0] ? undefined : 0, style: this.#animation(keyframes, "step-end") };
  }

  /** The attributes of something that travels from pose to pose. */
  travelling(role: Role): Tag["attributes"] {
    const poses = role.map((piece) => piece?.motion?.pose);
    const styleOf = (pose: Pose): string =>
      rounded(`transform:${transformOf(pose, "px")};color:${pose.colour};opacity:${pose.opacity}`);
    const first = poses.find(Boolean) as Pose;
    const keyframes: Keyframe[] = [[0, styleOf(first)]];
    poses.forEach((pose, index) => {
      const [start, latest] = [this.#starts[index] as number, keyframes.at(-1)?.[1] as string];
      const from = poses[index - 1] ?? role[index]?.motion?.from ?? pose;
      if (index === 0 || !pose || !from || (styleOf(pose) === latest && styleOf(from) === latest)) return;
      keyframes.push([start - INSTANT, latest]);
      if (styleOf(from) !== latest) keyframes.push([start, styleOf(from)]);
      keyframes.push([start + (this.shots[index] as Shot).travel, styleOf(pose)]);
    });
    return { ...poseAttributes(first), style: keyframes.length > 1 ? this.#animation(keyframes, EASING) : undefined };
  }

  styleSheet(): Tag {
    const rules = [...this.#names].map(([keyframes, name]) => `@keyframes ${name}{${keyframes}}`);
    return tag("style", {}, [...rules, "@media (prefers-reduced-motion:reduce){g{animation:none!important}}"]);
  }

  #animation(keyframes: Keyframe[], easing: string): string {
    const length = sum(this.shots.map(({ milliseconds }) => milliseconds));
    const text = [...keyframes, [length, keyframes.at(-1)?.[1]] as Keyframe]
      .map(([time, style]) => `${Number(((100 * time) / length).toFixed(4))}%{${style}}`)
      .join("");
    if (!this.#names.has(text)) this.#names.set(text, `k${this.#names.size}`);
    return `animation:${this.#names.get(text)} ${Math.round(length)}ms ${easing} infinite`;
  }
}

export function animatedTags(shots: Shot[]): Tag[] {
  const timeline = new Timeline(shots);
  const lookOf = ({ shape }: Piece): string => markupOf(shape);
  const roles = rolesOf(
    shots.map(({ pieces }) => pieces),
    (piece) => `${piece.transform} ${piece.motion?.key ?? lookOf(piece)}`,
  );
  const members = roles.map((role, index): [Tag, Tag["attributes"]] => {
    const { shape, transform, motion } = role.find(Boolean) as Piece;
    if (!motion) return [shape, { transform, ...timeline.showing(role) }];
    // A block keeps travelling while its outline and its texture change.
    const looks = rolesOf(
      role.map((piece) => (piece ? [piece] : [])),
      lookOf,
    ).map((look, variant) =>
      tag("g", timeline.showing(look), [withOwnIds((look.find(Boolean) as Piece).shape, `-${index}-${variant}`)]),
    );
    return [tag("g", timeline.travelling(role), looks), { transform }];
  });
  return [timeline.styleSheet(), ...grouped(members)];
}
