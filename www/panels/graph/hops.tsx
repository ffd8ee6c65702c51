// Moves as labelled arrows.

import type { VNode } from "preact";
import { sideOf } from "../../model/story.js";
import type { Point } from "../../stage/figures.js";
import { digits } from "../../words/numbers.js";
import { say } from "../../words/say.js";

/** A cubic curve. */
type Curve = [Point, Point, Point, Point];

export interface Arrow {
  curve: Curve;
  take: number;
  name?: string | undefined;
  /** The step at which it would be made, which says by whom. */
  step: number;
  look: "bold" | "plain" | "ahead";
  /** From the curve to its label. */
  offset: Point;
}

const HEAD = { length: 7, halfWidth: 3.6 };
const LABEL = { character: 7.4, height: 13 };
/** The places along a curve that its label tries in turn. */
const ALONG = [0.5, 0.62, 0.38, 0.72, 0.28, 0.82, 0.18];

export function labelWidth(take: number): number {
  return (digits(take).length + 1) * LABEL.character;
}

/** An arch from one point to another at the same height, which rises by `rise`, or dips if that is negative. */
export function arch(from: Point, to: Point, rise: number): Curve {
  const [inset, y] = [(to.x - from.x) * 0.12, from.y - rise / 0.75];
  return [from, { x: from.x + inset, y }, { x: to.x - inset, y }, to];
}

export function drop(x: number, top: number, bottom: number): Curve {
  const [from, to] = [
    { x, y: top },
    { x, y: bottom },
  ];
  return [from, from, { x, y: (top + bottom) / 2 }, to];
}

function pointOn(curve: Curve, t: number): Point {
  const weights = [(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t ** 3];
  const sum = (axis: "x" | "y"): number => curve.reduce((all, one, at) => all + one[axis] * (weights[at] as number), 0);
  return { x: sum("x"), y: sum("y") };
}

function shaft({ curve, step, look }: Arrow): VNode {
  const [from, one, two, tip] = curve;
  const tail = pointOn(curve, 0.95);
  const length = Math.hypot(tip.x - tail.x, tip.y - tail.y);
  const [x, y] = [(tip.x - tail.x) / length, (tip.y - tail.y) / length];
  const base = { x: tip.x - x * HEAD.length, y: tip.y - y * HEAD.length };
  const [acrossX, acrossY] = [y * HEAD.halfWidth, -x * HEAD.halfWidth];
  const spell = (...points: Point[]): string => points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join(" ");
  const wings = [1, -1].map((sign) => ({ x: base.x + sign * acrossX, y: base.y + sign * acrossY }));
  return (
    <g class={`hop ${sideOf(step)} ${look}`}>
      <path class="shaft" d={`M${spell(from)}C${spell(one, two, base)}`} />
      <path d={`M${spell(tip, ...wings)}z`} />
    </g>
  );
}

/** The labels come last, each where no earlier one is, and inside a picture of this width. */
export function arrows(all: Arrow[], width: number): VNode {
  const taken: (Point & { half: number })[] = [];
  const label = ({ curve, take, name, step, look, offset }: Arrow): VNode => {
    const text = name ? say("graph.named", { player: name, take }) : `−${digits(take)}`;
    const half = (text.length * LABEL.character) / 2;
    const places = ALONG.map((t) => pointOn(curve, t)).map(({ x, y }) => ({
      x: Math.max(half, Math.min(x + offset.x, width - half)),
      y: y + offset.y,
      half,
    }));
    const isFree = ({ x, y }: Point): boolean =>
      taken.every((other) => Math.abs(other.x - x) > other.half + half || Math.abs(other.y - y) > LABEL.height);
    const place = places.find(isFree) ?? (places[0] as (typeof taken)[number]);
    taken.push(place);
    return (
      <text class={`take haloed middle ${sideOf(step)} ${look}`} x={place.x} y={place.y + 4}>
        {text}
      </text>
    );
  };
  return (
    <g>
      {all.map(shaft)}
      {all.map(label)}
    </g>
  );
}
