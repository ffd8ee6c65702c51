// The moves of a position whose neighbours are not on the row: a column for each, with its reply beneath.

import type { VNode } from "preact";
import type { Branches, Hop } from "../../engine/results.js";
import { sideOf } from "../../model/story.js";
import { Token } from "../../ui/marks.js";
import { lookOf, type Sheet } from "./arches.js";
import { type Arrow, arrows, drop, labelWidth } from "./hops.js";
import { type Placed, widthOf } from "./row.js";

const TOKEN = 20;
/** The line from which the moves hang, and the middle of the positions that they leave. */
const [RAIL, FIRST_ROW] = [2, 40];

type Moves = Branches["moves"];

/** An even spread of `count` moves, ascending. The first is the best, and stays among them if it may be shown. */
function spreadOf(moves: Moves, count: number, keepsBest: boolean): Moves {
  const sorted = moves.toSorted(([one], [other]) => one.take - other.take);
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
  const hops = moves.flat().filter((hop) => hop !== null);
  const pitch = 8 + Math.max(44, ...hops.map(({ to, take }) => Math.max(widthOf(to, TOKEN), labelWidth(take))));
  const [left, right] = [from.x - from.width / 2 - 2, from.x + from.width / 2 + 2];
  const after = Math.min(moves.length, Math.floor((sheet.width - right) / pitch));
  const before = Math.min(moves.length - after, Math.floor(left / pitch));
  const places = Array.from({ length: before + after }, (_, index) =>
    index < before ? left - (before - index - 0.5) * pitch : right + (index - before + 0.5) * pitch,
  );
  return [spreadOf(moves, places.length, isJudged), places];
}

export function columns(sheet: Sheet, from: Placed, [moves, places]: [Moves, number[]], isJudged: boolean): VNode {
  const [all, tokens] = [[] as Arrow[], [] as VNode[]];
  const step = from.step ?? 0;
  const add = (hop: Hop, x: number, top: number, y: number, own: number): void => {
    const offset = { x: 0, y: own === step ? 1 : (y - top) * 0.3 };
    all.push({
      curve: drop(x, top, y - TOKEN / 2 - 1),
      take: hop.take,
      step: own,
      look: lookOf(hop, isJudged),
      offset,
    });
    const wins = isJudged ? hop.wins : undefined;
    tokens.push(<Token x={x} y={y} width={widthOf(hop.to, TOKEN)} height={TOKEN} position={hop.to} wins={wins} />);
  };
  moves.forEach(([move, reply], index) => {
    const x = places[index] as number;
    add(move, x, RAIL, FIRST_ROW, step);
    if (reply && isJudged) add(reply, x, FIRST_ROW + TOKEN / 2, 2 * sheet.middle - TOKEN / 2 - 1, step + 1);
  });
  const [first, last] = [Math.min(from.x, ...places), Math.max(from.x, ...places)];
  return (
    <>
      {moves.length > 0 && (
        <g class={`hop ${sideOf(step)}`}>
          <path class="shaft" d={`M${from.x} ${sheet.middle}V${RAIL}M${first} ${RAIL}H${last}`} />
        </g>
      )}
      {arrows(all, sheet.width)}
      {tokens}
    </>
  );
}
