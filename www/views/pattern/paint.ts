// The map's geometry and pixels. Rows of positions run down a strip, and strips stand side by side.

import type { Point } from "../../stage/figures.js";
import { digits } from "../../words.js";
import { countBelow, type Pattern, records } from "./data.js";

export const MAP_HEIGHT = 300;
const LABEL_HEIGHT = 20;
const CELL = { smallest: 1, largest: 14, withGap: 5, round: 9 };
const LABEL_CHARACTER = 7;
const STRIP_GAP = 14;

export interface Geometry {
  /** Positions in a row, a strip and the whole window. */
  row: number;
  strip: number;
  page: number;
  cell: number;
  /** From one strip's left edge to the next one's. */
  pitch: number;
  width: number;
}

export function geometryOf(row: number, last: number, width: number): Geometry {
  const cell = Math.max(CELL.smallest, Math.min(CELL.largest, Math.floor(width / row)));
  const strip = row * Math.floor((MAP_HEIGHT - LABEL_HEIGHT) / cell);
  const pitch = Math.max(row * cell, digits(last).length * LABEL_CHARACTER) + STRIP_GAP;
  return { row, strip, cell, pitch, width, page: strip * Math.max(1, Math.floor((width + STRIP_GAP) / pitch)) };
}

/** The top left corner of the cell that is `offset` positions into the window. */
export function cornerOf({ row, strip, cell, pitch }: Geometry, offset: number): Point {
  return {
    x: Math.floor(offset / strip) * pitch + (offset % row) * cell,
    y: LABEL_HEIGHT + Math.floor((offset % strip) / row) * cell,
  };
}

export function offsetAt({ row, strip, page, cell, pitch }: Geometry, { x, y }: Point): number | undefined {
  const [column, line] = [Math.floor((x % pitch) / cell), Math.floor((y - LABEL_HEIGHT) / cell)];
  const offset = Math.floor(x / pitch) * strip + line * row + column;
  return x >= 0 && column < row && line >= 0 && line * row < strip && offset < page ? offset : undefined;
}

/** Paints the window that starts at position `start`. */
export function paint(canvas: HTMLCanvasElement, pattern: Pattern, geometry: Geometry, start: number): void {
  const pen = canvas.getContext("2d");
  if (!pen) return;
  const scale = Math.min(2, devicePixelRatio);
  Object.assign(canvas, { width: geometry.width * scale, height: MAP_HEIGHT * scale });
  pen.scale(scale, scale);
  const style = getComputedStyle(canvas);
  const use = (colour: string, alpha = 1): unknown =>
    Object.assign(pen, { fillStyle: style.getPropertyValue(colour), globalAlpha: alpha });
  const side = geometry.cell - (geometry.cell >= CELL.withGap ? 1 : 0);
  const fill = (position: number): void => {
    const { x, y } = cornerOf(geometry, position - start);
    pen.fillRect(x, y, side, side);
  };
  const fillRound = (position: number): void => {
    const { x, y } = cornerOf(geometry, position - start);
    pen.beginPath();
    pen.roundRect(x, y, side, side, side / 2);
    pen.fill();
  };
  const { losing, values, first, last } = pattern;
  const end = Math.min(start + geometry.page, last + 1);

  use("--paper");
  pen.fillRect(0, 0, geometry.width, MAP_HEIGHT);
  use("--quiet");
  pen.font = `11px ${style.fontFamily}`;
  for (let head = start; head < end; head += geometry.strip)
    pen.fillText(digits(head), cornerOf(geometry, head - start).x, 13);

  const largest = (values && records(values).at(-1)?.value) || 1;
  const shade = (position: number): void => {
    if (values) pen.globalAlpha = 0.12 + (0.88 * (values[position] as number)) / largest;
  };
  use("--win", 0.2);
  for (let position = Math.max(first, start); position < end; position++) {
    shade(position);
    if (geometry.cell < CELL.round) fill(position);
    else fillRound(position);
  }
  const losingShown = losing.subarray(countBelow(losing, start), countBelow(losing, end));
  use("--paper");
  losingShown.forEach(fill);
  use("--lose");
  for (const position of losingShown) {
    if (pattern.of === "length") shade(position);
    fill(position);
  }
}
