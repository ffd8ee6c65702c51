// How a table's cells are set out in rows, before the engine's answer and after it alike.

import type { Position } from "../../engine/results.js";
import { tokenWidth } from "../../ui/marks.js";
import { positionText } from "../../words/numbers.js";

/** Where there are arrows, a row has room above it for their bows. */
const ROW = { bowed: 50, plain: 38 };
/** Over the first row. A single row of nim-values has room for tall arrows with their amounts. */
const HEADROOM = { usual: 14, tall: 46 };
/** Under a nim-value, for its position. */
const INDEX = 18;
const GAP = 7;
const CHARACTER = 6;
/** A table that needs several rows has at most this many columns. */
const MOST_COLUMNS = 20;
/** A table is drawn this much smaller if it then fits one row. */
const SQUEEZED = 0.75;
/** A picture cannot be panned, so it has this many rows at a time: 0 to 100 in tens. */
const PICTURED_ROWS = 11;
/** A cell with more piles than this says only how many. */
const MOST_PILES = 20;
/** A short table that has the width is drawn this much larger. */
export const ENLARGED = 1.25;

interface Grid {
  /** Of a cell, and from one cell to the next. */
  width: number;
  pitch: number;
  columns: number;
  hasOneRow: boolean;
  row: number;
  headroom: number;
  /** From the middle of a cell to the bottom of its row. */
  foot: number;
}

export function labelOf(position: Position): string {
  const isListed = Array.isArray(position) && position.length > 0 && position.length <= MOST_PILES;
  return isListed ? position.join(", ") : positionText(position);
}

function columnsOf(cells: number, pitch: number, width: number): number {
  const fitting = Math.max(1, Math.floor(width / pitch));
  if (cells * pitch * SQUEEZED <= width) return cells;
  // Tens where they fit, and otherwise an even number, which keeps odd and even positions apart.
  return fitting >= MOST_COLUMNS ? MOST_COLUMNS : fitting >= 10 ? 10 : Math.max(1, fitting - (fitting % 2));
}

/** `largest` is the position of the last cell, and `room` the panel's width. A low table has no tall arrows. */
export function gridOf(
  solver: string,
  isMarked: boolean,
  cells: number,
  largest: Position,
  room: number,
  isLow = false,
): Grid {
  const width = typeof largest === "number" ? tokenWidth(largest) : 14 + CHARACTER * labelOf(largest).length;
  const columns = columnsOf(cells, width + GAP, room);
  const hasOneRow = columns >= cells;
  const hasArrows = isMarked && solver !== "top-down";
  const index = solver === "nim-values" ? INDEX : 0;
  return {
    width,
    pitch: width + GAP,
    columns,
    hasOneRow,
    row: ROW[hasArrows ? "bowed" : "plain"] + index,
    headroom: hasArrows ? HEADROOM[index && hasOneRow && !isLow ? "tall" : "usual"] : 0,
    foot: ROW.plain / 2 + index,
  };
}

/** The first and last position of the page of rows that has `focus`. */
export function pageOf(first: number, last: number, columns: number, focus: number): [number, number] {
  const rowOf = (position: number): number => Math.floor((position - first) / columns);
  const top = Math.min(rowOf(focus) - (rowOf(focus) % PICTURED_ROWS), rowOf(last) + 1 - PICTURED_ROWS);
  const from = first + Math.max(0, top) * columns;
  return [from, Math.min(last, from + PICTURED_ROWS * columns - 1)];
}
