// The moves of a position whose neighbours are not on the row: a column for each, with its reply beneath.

import type { VNode } from "preact";
import type { Branches, ListedMove, Position } from "../../engine/results.js";
import { sideOf } from "../../model/game/record.js";
import { Token } from "../../ui/marks.js";
import { moveMark } from "../../words/moves.js";
import { positionLabel } from "../../words/numbers.js";
import type { Sheet } from "./arches.js";
import { arrow, type Curve, LABEL, lookOf } from "./hops.js";
import { LONGEST_LABEL, type Placed, widthOf } from "./row.js";

const [TOKEN, ARROW] = [20, 10];
/** How far from its middle a column can be chosen, at most. */
const REACH = 48;
/** The line from which the moves hang, and the middle of the positions that they leave. */
const [RAIL, FIRST_ROW] = [4, 45];

type Moves = Branches["moves"];

function labelOf({ to }: ListedMove, before: Position): string {
  return positionLabel(to, before, LONGEST_LABEL);
}

/** An even spread of `count` moves, ascending. The first is the best, and stays among them if it may be shown. */
export function spreadOf(moves: Moves, count: number, keepsBest: boolean): Moves {
  const sorted = [...moves].sort(([one], [other]) => one.take - other.take);
  if (count >= moves.length) return sorted;
  const stride = (moves.length - 1) / Math.max(1, count - 1);
  const best = sorted.indexOf(moves[0] as Moves[number]);
  const picked = Array.from({ length: count }, (_, index) =>
    keepsBest && index === Math.round(best / stride) ? best : Math.round(index * stride),
  );
  return sorted.filter((_, index) => picked.includes(index));
}

/** The moves that there is room for, and where their columns stand: to the right of `from`, and then to its left. */
export function columnsOf(sheet: Sheet, from: Placed, { moves }: Branches, isJudged: boolean): [Moves, number[]] {
  const roomFor = (hop: ListedMove | null, before: Position): number =>
    hop ? Math.max(widthOf(labelOf(hop, before), TOKEN), moveMark(hop.move).length * LABEL.character) : 0;
  const pitch =
    12 + Math.max(40, ...moves.flatMap(([move, reply]) => [roomFor(move, from.position), roomFor(reply, move.to)]));
  const [left, right] = [from.x - from.width / 2 - 2, from.x + from.width / 2 + 2];
  const after = Math.min(moves.length, Math.floor((sheet.width - right) / pitch));
  const before = Math.min(moves.length - after, Math.floor(left / pitch));
  const places = Array.from({ length: before + after }, (_, index) =>
    index < before ? left - (before - index - 0.5) * pitch : right + (index - before + 0.5) * pitch,
  );
  return [spreadOf(moves, places.length, isJudged), places];
}

/** The move whose column holds this x. */
export function hopNear([moves, places]: [Moves, number[]], x: number): ListedMove | undefined {
  const half = Math.min(...places.slice(1).map((place, index) => place - (places[index] as number)), 2 * REACH) / 2;
  return moves[places.findIndex((place) => Math.abs(place - x) <= half)]?.[0];
}

export function columns(sheet: Sheet, from: Placed, [moves, places]: [Moves, number[]], isJudged: boolean): VNode {
  const { side } = from;
  const descent = (hop: ListedMove, before: Position, x: number, top: number, y: number, own: number): VNode => {
    const tip = { x, y: y - TOKEN / 2 - 1 };
    const tail = { x, y: tip.y - ARROW };
    const [curve, at] = [[tail, tail, tail, tip] as Curve, { x, y: tail.y - LABEL.height / 2 - 1 }];
    const lead = `M${x} ${top}V${tail.y - LABEL.height - 2}`;
    return (
      <>
        {arrow({ curve, lead, text: moveMark(hop.move), at, side: own, look: lookOf(hop, isJudged) })}
        <Token
          x={x}
          y={y}
          width={widthOf(labelOf(hop, before), TOKEN)}
          height={TOKEN}
          position={labelOf(hop, before)}
          wins={isJudged ? !hop.wins : undefined}
        />
      </>
    );
  };
  const all = moves.map(([move, reply], index) => {
    const x = places[index] as number;
    const bottom = 2 * sheet.middle - TOKEN / 2 - 1;
    return [
      descent(move, from.position, x, RAIL, FIRST_ROW, side),
      reply && isJudged && descent(reply, move.to, x, FIRST_ROW + TOKEN / 2, bottom, 1 - side),
    ];
  });
  const [first, last] = [Math.min(from.x, ...places), Math.max(from.x, ...places)];
  return (
    <>
      {moves.length > 0 && (
        <g class={`hop ${sideOf(side)}`}>
          <path class="shaft" d={`M${from.x} ${sheet.middle}V${RAIL}M${first} ${RAIL}H${last}`} />
        </g>
      )}
      {all}
    </>
  );
}
