// The engine sends a row whole only at the start of a line. The rows that are left after it are spelt out here.

import type { Position, RowPosition } from "./results.js";

/** A position as results and events give it, where a row is its values. */
export type PlainPosition = number | number[];

/** A line with more values than this in all its rows makes each row when it is read. */
const MADE_AT_ONCE = 100_000;

type Remainder = Pick<RowPosition, "row" | "first" | "end" | "taken">;

export function isRow(position: Position | undefined): position is RowPosition {
  return typeof position === "object" && "row" in position;
}

/** Whether it is one pile after a move that limits the next. */
export function isCapped(position: Position | undefined): position is Extract<Position, { most: number }> {
  return typeof position === "object" && "most" in position;
}

/** The whole row that is left at a step of a line of rows. */
export function rowAt(line: readonly unknown[], step: number): number[] {
  const rows = line as Remainder[];
  const { row, first, end, taken } = rows[step] as Remainder;
  const values = (rows[0] as Remainder).row.slice(first, end);
  // The first stone may be a merged one.
  if (taken === undefined) return values.fill(row[0] as number, 0, 1);
  const gone = new Set(rows.slice(1, step + 1).map((earlier) => earlier.taken));
  return values.filter((_, stone) => !gone.has(stone));
}

export function plainPosition(line: Position[], step: number): PlainPosition {
  const position = line[step] ?? 0;
  return isRow(position) ? rowAt(line, step) : isCapped(position) ? [position.pile] : position;
}

/** The rows of a long line would hold the square of its length, so they are getters. */
function plainLine(line: Position[]): PlainPosition[] {
  const [start] = line;
  if (!isRow(start)) return line as PlainPosition[];
  if (start.row.length * line.length <= MADE_AT_ONCE) return line.map((_, step) => rowAt(line, step));
  const rows: number[][] = [];
  for (const step of line.keys())
    Object.defineProperty(rows, step, { get: () => rowAt(line, step), enumerable: true, configurable: true });
  return rows;
}

/** `src/binding/handover.rs` packs a line of rows into numbers. */
function unpacked(packed: Float64Array): Position[] {
  const [line, length] = [[] as Remainder[], packed[0] as number];
  const start = new Array<number>(length);
  for (let stone = 0; stone < length; stone++) start[stone] = packed[stone + 1] as number;
  for (let at = length + 1; at < packed.length; at += 4) {
    const [row, taken] = [line.length > 0 ? [packed[at + 2]] : start, packed[at + 3] as number];
    line.push({ row, first: packed[at], end: packed[at + 1], taken: taken < 0 ? undefined : taken } as Remainder);
  }
  return line as Position[];
}

/** A result with its line as plain positions. Most readers of a long row's result want only its answer. */
export function withPlainLine<Result extends { line: Position[] }>(
  result: Result,
): Omit<Result, "line"> & { line: PlainPosition[] } {
  const sent: Position[] | Float64Array = result.line;
  if (Array.isArray(sent)) return { ...result, line: plainLine(sent) };
  if ((sent[0] as number) ** 2 <= MADE_AT_ONCE) return { ...result, line: plainLine(unpacked(sent)) };
  let line: PlainPosition[] | undefined;
  return {
    ...result,
    get line() {
      line ??= plainLine(unpacked(sent));
      return line;
    },
  };
}
