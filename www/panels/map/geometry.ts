// Where the map's cells are, at each zoom. Rows of positions run down a strip, and strips stand side by side.
// Zoomed out, rows are merged and columns never are, so that a pattern of remainders survives.

import { type Blocks, rowCount, rowOf } from "../../model/pattern/blocks.js";
import type { Point } from "../../point.js";
import { digits } from "../../words/numbers.js";

const CELL = { smallest: 6, labelled: 24, tight: 17, largest: 34 };
/** The room above a strip for its first position, and the width of a digit there. */
export const HEAD = { height: 18, character: 6.4 };
const GAP = { least: 8, usual: 12 };
/** So that strips start at round numbers. */
const STRIP_LINES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20, 25, 30, 40, 50];
/** The pixels of a cell that are given up to have the last strip full. */
const FULL_STRIPS_WORTH = 3;
/** A zoom to single positions shows the first of these counts that there is room for. */
const COUNTS = [1000, 500, 200, 100, 60, 50, 40, 20, 10];
/** A zoom to smaller blocks than this would add nothing to the next, which has single positions. */
const SMALLEST_BLOCK = 10;

export interface Frame {
  row: number;
  last: number;
  width: number;
  /** The largest value, where cells carry values. Then each row starts with its position. */
  largestValue: number | undefined;
  /** Whether each column is to be read down. Then one strip with tight labels is better than several, or than none. */
  isByColumn?: boolean;
  /** The height that is left for cells. */
  room(isMerged: boolean, isPaged: boolean): number;
}

export interface Geometry extends Blocks {
  /** Rows in a strip, and strips in the window. */
  lines: number;
  strips: number;
  /** Positions in a strip, in the window, and in the least that the window moves by. */
  step: number;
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

/** The layout with the largest cells, and then the fewest strips, that shows `count` positions past the first, if there is one. */
function fitted(frame: Frame, count: number, depth: number, isLabelled: boolean): Geometry | undefined {
  const { row, last, width, largestValue, isByColumn } = frame;
  const labelled = isByColumn ? CELL.tight : CELL.labelled;
  const top = isLabelled ? 0 : HEAD.height;
  const room = Math.max(CELL.largest, frame.room(depth > 1, count < last) - top);
  const head = Math.ceil(digits(last - 1).length * HEAD.character);
  const gutter = isLabelled && largestValue !== undefined ? head + 10 : 0;
  const characters = digits(largestValue ?? last - 1).length;
  const gap = isLabelled || depth > 1 ? GAP.usual : GAP.least;
  const rows = rowCount({ row, depth, last: count - 1 });
  // A round last position hangs under the last strip, and does not start another.
  const overhang = rowCount({ row, depth, last }) - rowCount({ row, depth, last: last - 1 });
  const narrowest = isLabelled ? Math.max(labelled, 5 * characters + 11) : Math.min(CELL.smallest, width / row);
  let best: Geometry | undefined;
  let bestMerit = 0;
  for (const most of STRIP_LINES) {
    const [lines, strips] = [Math.min(most, rows), Math.ceil(rows / most)];
    const share = Math.floor((width + gap) / strips);
    const column = (share - gap - gutter) / row;
    const widest = Math.floor(column) || column;
    const tallest = Math.min(CELL.largest, Math.floor(room / (lines + overhang)));
    const cellHeight = depth > 1 ? tallest : Math.min(tallest, Math.max(widest, CELL.smallest));
    const cellWidth = Math.min(widest, depth > 1 ? width : Math.max(cellHeight, isLabelled ? 8 * characters + 8 : 0));
    const fits = cellWidth >= Math.floor(narrowest) && cellHeight >= (isLabelled ? labelled : CELL.smallest - 1);
    const merit =
      Math.min(cellWidth, cellHeight) +
      (rows % lines ? 0 : FULL_STRIPS_WORTH) +
      (isByColumn ? CELL.largest : 1) / strips;
    if (!fits || merit <= bestMerit || (strips > 1 && share < head + GAP.least)) continue;
    bestMerit = merit;
    const across = gutter + Math.min(row, last + 1) * cellWidth;
    const pitch = Math.min(share, Math.max(across, head) + 2 * gap);
    const left = gutter + Math.floor((width - (strips - 1) * pitch - Math.max(across, isLabelled ? 0 : head)) / 2);
    const [strip, height] = [lines * row * depth, top + (lines + overhang) * cellHeight];
    const [page, step] = [strips * strip, strips > 1 ? strip : row * depth];
    best = {
      row,
      depth,
      last,
      lines,
      strips,
      strip,
      page,
      step,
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

function singles(frame: Frame, counts: number[], isLabelled: boolean): Geometry[] {
  return counts.flatMap((count) => fitted(frame, Math.min(count, frame.last), 1, isLabelled) ?? []).slice(0, 1);
}

/** From the whole map, by powers of ten, to single positions and then to labelled ones. */
export function zoomsOf(frame: Frame): Geometry[] {
  const whole = finest(frame, frame.last);
  const zooms = [whole];
  for (let count = 10 ** Math.floor(Math.log10(frame.last / 2)); count >= 1000; count /= 10) {
    const geometry = finest(frame, count);
    if (geometry.depth >= SMALLEST_BLOCK) zooms.push(geometry);
  }
  if (whole.depth > 1) zooms.push(...singles(frame, [Math.max(1000, 20 * frame.row), ...COUNTS], false));
  // Rows that are too wide for labels are broken into shorter ones.
  const labelled = [frame.row, 10, 5, 2].flatMap((row) => singles({ ...frame, row }, COUNTS, true));
  return [...zooms, ...labelled.slice(0, 1)];
}

export function lastStartOf({ row, depth, last, page, step }: Geometry): number {
  return Math.max(0, Math.ceil((rowCount({ row, depth, last: last - 1 }) * row * depth - page) / step)) * step;
}

/** The window's first position: as near to `wanted` as keeps the cursor in it. */
export function startOf(geometry: Geometry, wanted: number, cursor: number): number {
  const { step, page } = geometry;
  const latest = cursor - (cursor % step);
  const start = Math.max(0, Math.round(wanted / step) * step, latest + step - page);
  return Math.min(start, latest, lastStartOf(geometry));
}

/** The top left corner of a position's cell, in the window that begins at `start`. */
export function cornerOf(geometry: Geometry, start: number, position: number): Point {
  const { row, depth, lines, strips, cellWidth, cellHeight, pitch, left, top } = geometry;
  const line = rowOf(geometry, position) - start / row / depth;
  const strip = Math.min(Math.floor(line / lines), strips - 1);
  return { x: left + strip * pitch + (position % row) * cellWidth, y: top + (line - strip * lines) * cellHeight };
}
