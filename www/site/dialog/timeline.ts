// A looping CSS animation through a number of shots. Without motion, the first shot stands.

/** Each shot's seconds, and the share of them in which things travel. */
const SHOT = { seconds: 0.85, travel: 0.65, instant: 0.01 };
/** The first and last shots are held this many shots longer. */
const HOLD = { first: 1, last: 3 };

export interface Pose {
  style: string;
  /** The style that it jumps to before it travels. */
  entry?: string | undefined;
  isSudden?: boolean;
}

export class Timeline {
  readonly #keyframes: string[] = [];
  readonly #length: number;

  constructor(
    shots: number,
    private readonly speed: number,
  ) {
    this.#length = shots + HOLD.first + HOLD.last;
  }

  /** The style of something that takes one pose in each shot. */
  moving(poses: Pose[], travel = SHOT.travel): string {
    const at = (shot: number, style: string | undefined): string =>
      `${((100 * (shot + HOLD.first)) / this.#length).toFixed(3)}%{${style}}`;
    const changes = poses.map(({ style, entry, isSudden }, shot) => {
      const before = poses[shot - 1]?.style ?? style;
      if (style === before) return "";
      return (
        at(shot, before) +
        (entry ? at(shot + SHOT.instant, entry) : "") +
        at(shot + (isSudden ? SHOT.instant : travel), style)
      );
    });
    const [first, last] = [poses[0]?.style ?? "", poses.at(-1)?.style];
    if (!changes.some(Boolean)) return first;
    const frames = `0%{${first}}${changes.join("")}100%{${last}}`;
    if (!this.#keyframes.includes(frames)) this.#keyframes.push(frames);
    const seconds = ((this.#length * SHOT.seconds) / this.speed).toFixed(2);
    return `${first};animation:k${this.#keyframes.indexOf(frames)} ${seconds}s ease-in-out infinite`;
  }

  /** Each piece of markup once, seen in the shots that have it. It fades in over this share of a shot. */
  showing(shots: string[][], fade: number): string[] {
    return [...new Set(shots.flat())].map((piece) => {
      const poses = shots.map((own) => ({
        style: `opacity:${Number(own.includes(piece))}`,
        isSudden: !own.includes(piece),
      }));
      return `<g style="${this.moving(poses, Math.max(fade, SHOT.instant))}">${piece}</g>`;
    });
  }

  styleSheet(): string {
    const rules = this.#keyframes.map((frames, index) => `@keyframes k${index}{${frames}}`);
    return `<style>${rules.join("\n")}\n@media (prefers-reduced-motion:reduce){*{animation:none!important}}</style>`;
  }
}
