// Where the map's cells are. Rows of positions run down a strip, and strips stand side by side.

import type { Point } from "../../stage/figures.js";
import { digits } from "../../words/numbers.js";

/** A map is fitted whole with cells from `smallest` to `largest`, or else paged. From `numbered`, each has its number. */
export const CELL = { smallest: 7, usual: 14, numbered: 22, largest: 34 };
const LABEL = { height: 20, character: 7 };
const STRIP_GAP = 14;

export interface Geometry {
  /** Positions in a row, a strip and the whole window. */
  row: number;
  strip: number;
  page: number;
  cell: number;
  /** From one strip's left edge to the next one's. */
  pitch: number;
  /** The first cell's corner. */
  origin: Point;
  width: number;
  height: number;
}

function withCell(cell: number, row: number, last: number, width: number, height: number): Geometry {
  const isNumbered = cell >= CELL.numbered;
  const top = isNumbered ? 0 : LABEL.height;
  const strip = row * Math.max(1, Math.floor((height - top) / cell));
  const pitch = Math.max(row * cell, digits(last).length * LABEL.character) + STRIP_GAP;
  const page = strip * Math.max(1, Math.floor((width + STRIP_GAP) / pitch));
  const left = isNumbered ? Math.floor((width + STRIP_GAP - Math.ceil((last + 1) / strip) * pitch) / 2) : 0;
  return { row, strip, page, cell, pitch, width, height, origin: { x: left, y: top } };
}

export function geometryOf(row: number, last: number, width: number, height: number): Geometry {
  const widest = Math.max(1, Math.floor(width / row));
  for (let cell = Math.min(CELL.largest, widest); cell >= CELL.smallest; cell--) {
    const geometry = withCell(cell, row, last, width, height);
    if (geometry.page > last) return geometry;
  }
  return withCell(Math.min(CELL.usual, widest), row, last, width, height);
}

/** The top left corner of the cell that is `offset` positions into the window. */
export function cornerOf({ row, strip, cell, pitch, origin }: Geometry, offset: number): Point {
  return {
    x: origin.x + Math.floor(offset / strip) * pitch + (offset % row) * cell,
    y: origin.y + Math.floor((offset % strip) / row) * cell,
  };
}

export function offsetAt({ row, strip, page, cell, pitch, origin }: Geometry, point: Point): number | undefined {
  const [x, y] = [point.x - origin.x, point.y - origin.y];
  const [column, line] = [Math.floor((x % pitch) / cell), Math.floor(y / cell)];
  const offset = Math.floor(x / pitch) * strip + line * row + column;
  return x >= 0 && column < row && line >= 0 && line * row < strip && offset < page ? offset : undefined;
}

export function lastStartOf({ strip, page }: Geometry, last: number): number {
  return Math.max(0, (Math.floor(last / strip) + 1) * strip - page);
}

/** The window's first position: as near to `wanted` as keeps the cursor in it. */
export function startOf(geometry: Geometry, wanted: number, cursor: number, last: number): number {
  const { strip, page } = geometry;
  const cursorStrip = cursor - (cursor % strip);
  return Math.min(
    Math.max(wanted - (wanted % strip), cursorStrip + strip - page),
    cursorStrip,
    lastStartOf(geometry, last),
  );
}
