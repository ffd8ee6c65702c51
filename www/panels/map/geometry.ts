// Where the map's cells are, at each zoom. Rows of positions run down a strip, and strips stand side by side.
// Zoomed out, rows are merged and columns never are, so that a pattern of remainders survives.

import { type Blocks, rowCount, rowOf } from "../../model/blocks.js";
import type { Point } from "../../stage/figures.js";
import { digits } from "../../words/numbers.js";

const CELL = { smallest: 6, labelled: 22, largest: 34 };
/** The room above a strip for its first position, and the width of a digit there. */
export const HEAD = { height: 18, character: 6.4 };
const GAP = { plain: 10, labelled: 20 };
/** So that strips start at round numbers. */
const STRIP_LINES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20, 25, 30, 40, 50];
/** The closest zoom shows the first of these counts of positions that leaves room for labels. */
const CLOSEST_COUNTS = [200, 100, 60, 50, 40, 20, 10];

export interface Frame {
  row: number;
  last: number;
  width: number;
  /** The largest value, where cells carry values. Then each row starts with its position. */
  largestValue: number | undefined;
  /** The height that is left for cells. */
  room(isMerged: boolean, isPaged: boolean): number;
}

export interface Geometry extends Blocks {
  /** Rows in a strip, and strips in the window. */
  lines: number;
  strips: number;
  /** Positions in a strip, and in the window. */
  strip: number;
  page: number;
  cellWidth: number;
  cellHeight: number;
  isLabelled: boolean;
  /** From one strip's left edge to the next one's. */
  pitch: number;
  /** The first cell's corner, and the height that the cells need. */
  left: number;
  top: number;
  height: number;
}

/** The layout with the largest cells that shows `count` positions past the first, if there is one. */
function fitted(frame: Frame, count: number, depth: number, isLabelled: boolean): Geometry | undefined {
  const { row, last, width, largestValue } = frame;
  const top = isLabelled ? 0 : HEAD.height;
  const room = Math.max(CELL.largest, frame.room(depth > 1, count < last) - top);
  const head = Math.ceil(digits(last - 1).length * HEAD.character);
  const gutter = isLabelled && largestValue !== undefined ? head + 10 : 0;
  const characters = digits(largestValue ?? last - 1).length;
  const gap = isLabelled ? GAP.labelled : GAP.plain;
  const rows = rowCount({ row, depth, last: count - 1 });
  // A round last position hangs under the last strip, and does not start another.
  const overhang = Number(depth === 1 && last % row === 0);
  const narrowest = isLabelled ? Math.max(CELL.labelled, 5 * characters + 11) : Math.min(CELL.smallest, width / row);
  let best: Geometry | undefined;
  let bestMerit = 0;
  for (const most of STRIP_LINES) {
    const [lines, strips] = [Math.min(most, rows), Math.ceil(rows / most)];
    const share = Math.floor((width + gap) / strips);
    const widest = Math.floor((share - gap - gutter) / row) || width / row / strips;
    const tallest = Math.min(CELL.largest, Math.floor(room / (lines + overhang)));
    const cellHeight = depth > 1 ? tallest : Math.min(tallest, Math.max(widest, CELL.smallest));
    const cellWidth = Math.min(widest, depth > 1 ? width : Math.max(cellHeight, isLabelled ? 8 * characters + 8 : 0));
    const fits = cellWidth >= Math.floor(narrowest) && cellHeight >= (isLabelled ? CELL.labelled : CELL.smallest - 1);
    const merit = Math.min(cellWidth, cellHeight) + 1 / strips;
    if (!fits || merit <= bestMerit || (strips > 1 && share < head + gap)) continue;
    bestMerit = merit;
    const across = gutter + row * cellWidth;
    const pitch = Math.min(share, Math.max(across, head) + 2 * gap);
    const left = gutter + Math.floor((width - (strips - 1) * pitch - Math.max(across, isLabelled ? 0 : head)) / 2);
    const [strip, height] = [lines * row * depth, top + (lines + overhang) * cellHeight];
    const page = strips * strip;
    best = {
      row,
      depth,
      last,
      lines,
      strips,
      strip,
      page,
      cellWidth,
      cellHeight,
      isLabelled,
      pitch,
      left,
      top,
      height,
    };
  }
  return best;
}

/** The whole map with a label in every cell, if there is room for that. */
export function labelledWhole(frame: Frame): Geometry | undefined {
  return fitted(frame, frame.last, 1, true);
}

function finest(frame: Frame, count: number): Geometry {
  for (let power = 1; ; power *= 10)
    for (const depth of [power, 2 * power, 5 * power]) {
      const geometry = fitted(frame, count, depth, false);
      if (geometry) return geometry;
    }
}

/** Rows that are too wide for labels are broken into shorter ones. */
function closest(frame: Frame): Geometry[] {
  return [frame.row, 10, 5, 2]
    .flatMap((row) =>
      CLOSEST_COUNTS.flatMap((count) => fitted({ ...frame, row }, Math.min(count, frame.last), 1, true) ?? []),
    )
    .slice(0, 1);
}

/** From the whole map, by powers of ten, to labelled cells. */
export function zoomsOf(frame: Frame): Geometry[] {
  const zooms = [finest(frame, frame.last)];
  for (let count = 10 ** Math.floor(Math.log10(frame.last / 2)); zooms.at(-1)?.depth !== 1 && count >= 10; count /= 10)
    zooms.push(finest(frame, count));
  return [...zooms, ...closest(frame)];
}

export function lastStartOf(geometry: Geometry): number {
  const { lines, strips, strip, last } = geometry;
  return Math.max(0, Math.ceil(rowCount({ ...geometry, last: last - 1 }) / lines) - strips) * strip;
}

/** The window's first position: as near to `wanted` as keeps the cursor in it. */
export function startOf(geometry: Geometry, wanted: number, cursor: number): number {
  const { strip, page } = geometry;
  const cursorStrip = cursor - (cursor % strip);
  const start = Math.max(0, Math.round(wanted / strip) * strip, cursorStrip + strip - page);
  return Math.min(start, cursorStrip, lastStartOf(geometry));
}

/** The top left corner of a position's cell, in the window that begins at `start`. */
export function cornerOf(geometry: Geometry, start: number, position: number): Point {
  const { row, depth, lines, strips, cellWidth, cellHeight, pitch, left, top } = geometry;
  const line = rowOf(geometry, position) - start / row / depth;
  const strip = Math.min(Math.floor(line / lines), strips - 1);
  return { x: left + strip * pitch + (position % row) * cellWidth, y: top + (line - strip * lines) * cellHeight };
}
