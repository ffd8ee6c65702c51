// How a player and an outcome look, the same in every panel. Winning is round and losing is square.

import type { VNode } from "preact";
import { sideOf } from "../model/game/record.js";
import type { Point } from "../point.js";
import { digits } from "../words/numbers.js";
import { say } from "../words/say.js";
import { Marked } from "../words/template.js";
import { sizeForAll } from "../words/text-size.js";

export const TOKEN_HEIGHT = 28;
/** The width of a legend without its words. */
const LEGEND_MARKS = 50;

export { sideOf };

export function player(name: string, side: number): Marked<VNode> {
  return new Marked(name, (text) => <bdi class={sideOf(side)}>{text}</bdi>);
}

export function badge(wins: boolean, text: string): VNode {
  return <span class={`badge ${wins ? "wins" : "loses"}`}>{text}</span>;
}

/** The width that an English legend takes, for the one being spoken. */
export function legendWidth(english: number): number {
  return LEGEND_MARKS + sizeForAll(english - LEGEND_MARKS, /^legend/);
}

export function Legend(): VNode {
  return (
    <span class="legend">
      {badge(true, say("legend.winning"))}
      {badge(false, say("legend.losing"))}
      <span>{say("legend.whose")}</span>
    </span>
  );
}

export function tokenWidth(largest: number): number {
  return Math.max(TOKEN_HEIGHT, 10 + 8 * digits(Math.min(largest, 1e16)).length);
}

interface Place extends Point {
  width: number;
  height?: number;
  /** A pile, or the label of a position. */
  position: number | string;
  /** A line of small print over it, in a token that is tall enough for both. */
  heading?: string | false;
  /** Unknown is an empty outline. */
  wins: boolean | undefined;
  /** Whether it is neither winning nor losing, as at a tie. */
  isNeutral?: boolean;
  isCurrent?: boolean;
}

/** A position in a diagram. */
export function Token(place: Place): VNode {
  const { x, y, width, height = TOKEN_HEIGHT, position, heading, wins, isNeutral, isCurrent } = place;
  const state = wins === undefined ? "unknown" : isNeutral ? "neutral" : wins ? "wins" : "loses";
  const radius = (heading ? TOKEN_HEIGHT : height) * { unknown: 0.3, neutral: 0.3, wins: 0.5, loses: 0.12 }[state];
  const fontSize = Math.min(13, Math.round(height * 0.56));
  const outline = (grow: number, name: string): VNode => (
    <rect
      class={name}
      x={x - width / 2 - grow}
      y={y - height / 2 - grow}
      width={width + 2 * grow}
      height={height + 2 * grow}
      rx={radius + grow}
    />
  );
  return (
    <g class={`token ${state}`}>
      {isCurrent && outline(3, "ring")}
      {outline(0, "face")}
      {heading && (
        <text x={x} y={y - 3} font-size={10.5}>
          {heading}
        </text>
      )}
      <text x={x} y={y + (heading ? 11 : fontSize * 0.35)} font-size={fontSize}>
        {typeof position === "string" ? position : digits(position)}
      </text>
    </g>
  );
}

/** A tree's edge leaves the parent sideways and drops into the child, which leaves room for the amount even in a wide fan. */
export function branch(from: Point, to: Point): string {
  const bend = from.y + 4;
  return `M${from.x} ${from.y}C${(from.x + 3 * to.x) / 4} ${bend} ${to.x} ${bend} ${to.x} ${to.y}`;
}
