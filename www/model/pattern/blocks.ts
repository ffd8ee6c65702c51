// What the map's cells stand for, and their shades. A cell is one position, or a block of them from one column.

import { countBelow, type Pattern } from "./pattern.js";

/** The number of shades: as many as the eye can tell apart. `styles/pattern.css` has their colours. */
export const SHADES = 6;

export interface Blocks {
  /** Cells in a row, and positions in a cell. */
  row: number;
  depth: number;
  last: number;
}

export interface Cell {
  /** Its positions run from `from` to `to`, a row's width apart. */
  from: number;
  to: number;
  size: number;
  losing: number;
  /** Its mean value, or where there are no values the percentage that is losing. */
  value: number;
}

/** A short last row of blocks joins the one before, since a share of a few positions would stretch the scale. */
export function rowCount({ row, depth, last }: Blocks): number {
  return Math.max(1, (depth > 1 ? Math.round : Math.ceil)((last + 1) / row / depth));
}

export function rowOf(blocks: Blocks, position: number): number {
  return Math.min(Math.floor(position / blocks.row / blocks.depth), rowCount(blocks) - 1);
}

/** The cells of the rows that hold the positions `start` to `end`. */
export function cellsOf({ first, last, losing, values }: Pattern, blocks: Blocks, start: number, end: number): Cell[] {
  const { row, depth } = blocks;
  const cells: Cell[] = [];
  for (let line = rowOf(blocks, start); line <= rowOf(blocks, end); line++) {
    const low = Math.max(first, line * row * depth);
    const high = line === rowOf(blocks, last) ? last + 1 : (line + 1) * row * depth;
    const counts = new Uint32Array(row);
    for (let index = countBelow(losing, low), stop = countBelow(losing, high); index < stop; index++)
      (counts[((losing[index] as number) | 0) % row] as number)++;
    for (let from = low; from < Math.min(low + row, high); from++) {
      const [size, count] = [Math.ceil((high - from) / row), counts[from % row] as number];
      let sum = values ? 0 : 100 * count;
      if (values) for (let position = from; position < high; position += row) sum += values[position] as number;
      const mean = sum / size;
      // Rounded, so that the scale is not fitted to differences that mean nothing.
      const value = Number(values ? mean.toFixed(1) : mean.toPrecision(mean < 1 || mean >= 10 ? 2 : 3));
      cells.push({ from, to: from + (size - 1) * row, size, losing: count, value });
    }
  }
  return cells;
}
