// The first moves that the line on show does not begin with, as choices on the row.

import "../../words/en/graph.js";
import type { VNode } from "preact";
import type { GameRecord } from "../../engine/results.js";
import { moveText } from "../../words/numbers.js";
import { say } from "../../words/say.js";
import { otherMove, type Sheet } from "./arches.js";
import type { Placed } from "./row.js";

/** More arches than this would hide the game's own, so then only the rings say what can be chosen. */
const MOST_ARCHES = 2;
const RING = 3.5;

function ring({ x, width }: Placed, { middle, tokenHeight }: Sheet): VNode {
  const height = tokenHeight + 2 * RING;
  return (
    <rect
      class="shaft"
      x={x - width / 2 - RING}
      y={middle - height / 2}
      width={width + 2 * RING}
      height={height}
      rx={height / 3}
    />
  );
}

/** Where the other moves lead to no position of the row, its start is marked, and shows them when it is chosen. */
export function otherOpenings(sheet: Sheet, { kind }: GameRecord): VNode | false {
  const [start] = sheet.stops;
  if (start?.step !== 0) return false;
  const others = sheet.stops.filter(({ opening, step }) => opening !== undefined && step !== 1);
  // An arch past the game's own first one would cross it.
  const inside = others.filter(({ x }) => x < (sheet.stops.find(({ step }) => step === 1)?.x ?? 0));
  const label = (text: string, x: number): VNode => (
    <text class="haloed" x={x} y={sheet.middle + sheet.tokenHeight / 2 + 18}>
      {text}
    </text>
  );
  // Nothing leaves or reaches a position off the line, so there is room under it.
  const named = others.find(({ step }) => step === undefined);
  return (
    <g class="hop first other">
      {others.map((stop) => ring(stop, sheet))}
      {inside.length <= MOST_ARCHES && inside.map((stop) => otherMove(sheet, start, stop))}
      {named && label(say("graph.orTake", { take: moveText(named.opening ?? 0) }), named.x - named.width / 2 - RING)}
      {!sheet.isNumberLine && label(say(kind === "amounts" ? "graph.or" : "graph.orMove"), start.x - start.width / 2)}
    </g>
  );
}
