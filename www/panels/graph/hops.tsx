// Moves as labelled arrows.

import type { VNode } from "preact";
import type { ListedMove } from "../../engine/results.js";
import { sideOf } from "../../model/game/record.js";
import type { Point } from "../../point.js";

const HEAD = { length: 7, halfWidth: 3.6 };
/** The width of a character of a label, and the height of its line. */
export const LABEL = { character: 7.4, height: 14 };

/** A cubic curve. */
export type Curve = [Point, Point, Point, Point];

export interface Arrow {
  curve: Curve;
  /** The path that comes before the curve, where the label interrupts it. */
  lead?: string;
  text: string;
  /** The middle of its label. */
  at: Point;
  /** Who makes it. */
  side: number;
  look: "bold" | "plain" | "ahead";
}

/** A move that wins is bold, where that may be said. */
export function lookOf({ wins }: ListedMove, isJudged: boolean): Arrow["look"] {
  return isJudged && wins ? "bold" : "plain";
}

function spell(...points: Point[]): string {
  return points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join(" ");
}

export function arrow({ curve: [from, one, two, tip], lead = "", text, at, side, look }: Arrow): VNode {
  // The head follows the curve's last stretch, which leans more than its very end.
  const towards = (axis: "x" | "y"): number => tip[axis] - 0.94 * two[axis] - 0.06 * one[axis];
  const length = Math.hypot(towards("x"), towards("y"));
  const [x, y] = [towards("x") / length, towards("y") / length];
  const base = { x: tip.x - x * HEAD.length, y: tip.y - y * HEAD.length };
  const wings = [HEAD.halfWidth, -HEAD.halfWidth].map((wing) => ({ x: base.x + wing * y, y: base.y - wing * x }));
  return (
    <g class={`hop ${sideOf(side)} ${look}`}>
      <path class="shaft" d={`${lead}M${spell(from)}C${spell(one, two, base)}`} />
      <path d={`M${spell(tip, ...wings)}z`} />
      <text class="middle" x={at.x} y={at.y + 4}>
        {text}
      </text>
    </g>
  );
}
