// Where a row's stones stand. Of a row too long for that, only those near the move do, over a profile of the whole.

import type { RowPosition } from "../../engine/results.js";
import { once } from "../../once.js";
import type { Point } from "../../point.js";
import { type RowView, type Span, spotOf } from "./view.js";

export const SHELF_FLOOR = 58;
export const ROW_TOP = 122;
export const PROFILE = { top: 176, height: 30 };
const WIDEST = 780;
const CELL = { largest: 62, closeUp: 40, wrapped: 42 };

export interface RowLayout {
  /** The stage's left edge, and its width from there. */
  left: number;
  across: number;
  /** The distance between neighbours, and a stone's diameter. */
  cell: number;
  size: number;
  /** The middle of each stone that is drawn. */
  places: Map<number, Point>;
  /** Of a long row, the stretches that are drawn. */
  closeUps: Span[];
  isWrapped: boolean;
}

/** The least room in which each of these values can be read, if only rounded. */
export const leastCell = once((values: number[]): number => {
  const longest = values.reduce((most, value) => Math.max(most, String(value).length), 2);
  return 12 + 7 * Math.min(5, longest);
});

export function rowStageHeight(values: number[], hasSecondRow: boolean, width: number): number {
  const cell = hasSecondRow ? 48 : leastCell(values);
  return values.length * cell > Math.min(width, WIDEST) ? 288 : 266;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}

function closeUpsOf({ game, record, step, start, position, aim }: RowView, room: number): Span[] {
  const { first, end, count } = position;
  const last = record.turns[step - 1]?.act;
  const from = (stone: number, length = room): Span => {
    const begin = clamp(Math.round(stone), 0, start.count - length);
    return [begin, begin + length];
  };
  const half = (room - 1) >> 1;
  let span = from(first - Math.min(half, last ? last.end - last.first : 0));
  if (game.layout === "subset") span = from((last?.first ?? 0) - half);
  if (game.layout === "stretch") {
    const isWhole = count + 2 <= room;
    if (!isWhole && !game.isSolo) return [from(first - 1, half), from(end + 1 - half, half)];
    span = from((last && !isWhole ? spotOf(last) : (first + end) / 2) - room / 2);
  }
  const spot = aim ? spotOf(aim) : span[0];
  // By whole pages, so that the stones stay under a pointer that moves among them.
  return [spot >= span[0] && spot < span[1] ? span : from(spot - (spot % room))];
}

function leastCellOf({ row, secondRow }: RowPosition): number {
  return Math.max(leastCell(row), secondRow ? Math.max(34, leastCell(secondRow)) : 0);
}

export function rowLayoutOf(view: RowView): RowLayout {
  const { width, start, game } = view;
  const [across, least, { count }] = [Math.min(width, WIDEST), leastCellOf(start), start];
  const fits = (stones: number): boolean => stones * least <= across;
  // Where any stone may be taken, their order does not matter.
  const isWrapped = !fits(count) && game.layout === "subset" && fits(Math.ceil(count / 2));
  const isLong = !fits(count) && !isWrapped;
  const columns = isLong ? Math.floor(across / Math.max(least, CELL.closeUp)) : Math.ceil(count / (isWrapped ? 2 : 1));
  const cell = Math.min(across / columns, isLong ? 48 : isWrapped ? CELL.wrapped : CELL.largest);
  const closeUps = isLong ? closeUpsOf(view, columns) : [];
  const places = new Map<number, Point>();
  (isLong ? closeUps : [[0, count] as Span]).forEach(([first, end], isSecond) => {
    for (let stone = first; stone < end; stone++) {
      const slot = isSecond ? columns - end + stone : stone - first;
      const x = width / 2 + ((slot % columns) + 0.5 - columns / 2) * cell;
      places.set(stone, { x, y: ROW_TOP + (Math.floor(slot / columns) + 0.45) * cell });
    }
  });
  return { left: (width - across) / 2, across, cell, size: cell * 0.88, places, closeUps, isWrapped };
}
