// Arrangements of stones, on a grid whose unit is one stone.

import type { Figure } from "../engine/results.js";
import type { Point } from "../point.js";

export interface Box extends Point {
  width: number;
  height: number;
}

/** Stone centres, measured from the bottom left corner with y upwards. */
export interface Arrangement {
  width: number;
  height: number;
  points: Point[];
}

/** How far apart rows are when each nests in the one below. */
const NESTED = 0.87;
const GROUP_GAP = 0.8;
/** Rows stay in one column until their stones would shrink below this share of their size. */
const SMALLEST_ROW_SHARE = 0.4;

function range<Item>(count: number, item: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => item(index));
}

function pyramid(count: number): Arrangement {
  const base = Math.max(1, Math.ceil((Math.sqrt(8 * count + 1) - 1) / 2));
  const rows = range(base, (row) =>
    range(base - row, (column) => ({ x: column + (row + 1) / 2, y: 0.5 + row * NESTED })),
  );
  const points = rows.flat().slice(0, count);
  return { width: base, height: (points.at(-1)?.y ?? 0.5) + 0.5, points };
}

function grid(count: number, columns: number): Arrangement {
  const points = range(count, (index) => ({ x: (index % columns) + 0.5, y: Math.floor(index / columns) + 0.5 }));
  return { width: columns, height: Math.ceil(count / columns), points };
}

/**
 * A pile with room for `most` stones, as large as fits a box. Its last stones are at its right end if it `isLying`,
 * and otherwise on top.
 */
export function tidyPile(
  count: number,
  most: number,
  box: Box,
  largestUnit: number,
  isLying: boolean,
): { arrangement: Arrangement; unit: number } {
  const [along, across] = isLying ? [box.width, box.height] : [box.height, box.width];
  const unitOf = (depth: number): number => Math.min(largestUnit, across / depth, along / Math.ceil(most / depth));
  // A single line is the easiest to count, and a full rectangle the next, so each is worth somewhat smaller stones.
  const merit = (depth: number): number => unitOf(depth) * (depth === 1 ? 1.3 : most % depth === 0 ? 1.1 : 1);
  const depth = range(12, (index) => index + 1).reduce((best, one) => (merit(one) > merit(best) ? one : best));
  const standing = grid(count, Math.max(1, Math.min(depth, count)));
  const points = standing.points.map(({ x, y }) => ({ x: y, y: x }));
  const lying = { width: standing.height, height: standing.width, points };
  return { arrangement: isLying ? lying : standing, unit: unitOf(depth) };
}

/** The shape that a move's stones keep once they are taken. */
export function figureOf({ shape, size }: Figure, take: number): Arrangement {
  if (shape === "square") return grid(take, size);
  return shape === "rows" ? grid(take, Math.min(take, 10)) : pyramid(take);
}

/** The largest unit at which an arrangement fits a box. */
export function unitToFit({ width, height }: Arrangement, box: Box): number {
  return Math.min(box.width / width, box.height / height);
}

/** A pile as equal rows, set in as many columns as fill the box best. */
export function equalRows(count: number, length: number, box: Box, largestUnit: number): Arrangement {
  const rows = count / length;
  const unit = (columns: number): number =>
    Math.min(
      largestUnit * SMALLEST_ROW_SHARE,
      box.width / (columns * (length + GROUP_GAP)),
      box.height / Math.ceil(rows / columns),
    );
  const columns = range(rows, (index) => index + 1).reduce((best, one) => (unit(one) > unit(best) ? one : best));
  const height = Math.ceil(rows / columns);
  const points = range(count, (index) => {
    const row = Math.floor(index / length);
    return { x: Math.floor(row / height) * (length + GROUP_GAP) + (index % length) + 0.5, y: (row % height) + 0.5 };
  });
  return { width: columns * (length + GROUP_GAP) - GROUP_GAP, height, points };
}

/** Where an arrangement's stones are when it stands in the middle of a box's floor. */
export function stand({ width, points }: Arrangement, box: Box, unit: number): Point[] {
  const left = box.x + (box.width - width * unit) / 2;
  return points.map(({ x, y }) => ({ x: left + x * unit, y: box.y + box.height - y * unit }));
}

/** Sets arrangements side by side on shelves, from the floor up, as large as lets them all fit. */
export function shelve(arrangements: Arrangement[], box: Box, largestUnit: number): { unit: number; boxes: Box[] } {
  for (let unit = largestUnit; ; unit *= 0.9) {
    const shelves: Box[][] = [];
    let [left, floor, top] = [Number.POSITIVE_INFINITY, 0, -GROUP_GAP * unit];
    for (const arrangement of arrangements) {
      const [width, height] = [arrangement.width * unit, arrangement.height * unit];
      if (left + width > box.width) {
        [left, floor] = [0, top + GROUP_GAP * unit];
        shelves.push([]);
      }
      shelves.at(-1)?.push({ x: left, y: box.y + box.height - floor - height, width, height });
      left += width + GROUP_GAP * unit;
      top = Math.max(top, floor + height);
    }
    if (top > box.height || arrangements.some(({ width }) => width * unit > box.width)) continue;
    const centred = (shelf: Box[]): Box[] => {
      const spare = box.width - Math.max(...shelf.map(({ x, width }) => x + width));
      return shelf.map((one) => ({ ...one, x: box.x + one.x + spare / 2 }));
    };
    return { unit, boxes: shelves.flatMap(centred) };
  }
}
