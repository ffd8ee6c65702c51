// Counts, measures and positions as the reader sees them.

import type { Move, Position } from "../engine/results.js";
import { language } from "./language.js";
import { say } from "./say.js";
import { digits, raised } from "./template.js";

export { digits };

/** A count with more digits than this is shown as a power of ten. */
export const LONGEST_COUNT = 15;

/** More piles than this are never written out, and are drawn as bars. */
export const FEW_PILES = 10;
/** The most characters in a position that is written out. */
export const LONGEST_POSITION = 50;

function threeFigures(value: number): string {
  return language().threeFigures.format(value);
}

export function powerOfTen(exponent: number): string {
  return `10${raised(exponent)}`;
}

export function compact(value: number): string {
  return value < 1e15 ? language().abbreviated.format(value) : value.toExponential(1).replace("+", "");
}

/** A count in decimal, in full or else rounded to three figures. It may be too large for a number. */
export function roughly(count: string, longest = LONGEST_COUNT): string {
  if (count.length <= longest) return digits(count);
  const figures = Math.round(Number(count.slice(0, 4).padEnd(4, "0")) / 10);
  const [mantissa, exponent] = figures < 1000 ? [figures / 100, count.length - 1] : [1, count.length];
  return `${threeFigures(mantissa)} × ${powerOfTen(exponent)}`;
}

/** For a table, whose times share a unit that does not change as slower rows arrive. In whole microseconds, from 1. */
export function inMilliseconds(milliseconds: number): string {
  if (milliseconds <= 0) return say("unit.instant");
  const shown = milliseconds < 0.1 ? Math.max(1, Math.round(milliseconds * 1000)) / 1000 : milliseconds;
  return say("unit.milliseconds", { value: threeFigures(shown) });
}

export function duration(milliseconds: number): string {
  if (milliseconds >= 1000) return say("unit.seconds", { value: threeFigures(milliseconds / 1000) });
  if (milliseconds >= 1 || milliseconds <= 0) return inMilliseconds(milliseconds);
  return say("unit.microseconds", { value: threeFigures(milliseconds * 1000) });
}

/** In the smallest unit that writes `largest` in five digits, so that the sizes of one table share it. */
export function memory(bytes: number, largest: number): string {
  if (largest < 1e5) return say("unit.bytes", { value: bytes });
  if (largest < 1e8) return say("unit.kilobytes", { value: threeFigures(bytes / 1000) });
  return say("unit.megabytes", { value: threeFigures(bytes / 1e6) });
}

/** Only the items that are shown are written out. */
export function shortList<Item>(items: readonly Item[], most: number, write: (item: Item) => string): string {
  const count = items.length - most;
  if (count <= 1) return say("list.whole", { items: items.map(write) });
  return say("list.cut", { items: items.slice(0, most).map(write), count });
}

/** A whole position, unless it is too long for that. */
export function writtenOut(position: Position, longest = LONGEST_POSITION): string | false {
  if (typeof position === "number") return digits(position);
  if (position.length > FEW_PILES) return false;
  // Alone, its groups of digits would read as a list.
  const piles = position.map(position.length > 1 ? digits : String);
  // Where commas group digits, they cannot also part the piles.
  const text = `(${piles.join(piles.some((pile) => pile.includes(",")) ? "; " : ", ")})`;
  return text.length <= longest && text;
}

/** Of a position too long to write out, the pile that differs from `before`, or else how many piles it has. */
export function positionLabel(position: Position, before?: Position, longest?: number): string {
  const [whole, piles] = [writtenOut(position, longest), position as number[]];
  if (whole) return whole;
  if (!before) return say("piles.count", { count: piles.length });
  const pile = piles.findIndex((size, index) => size !== (before as number[])[index]);
  return say("piles.changed", { pile: pile + 1, size: piles[pile] as number });
}

/** A few piles are whole however long they are, so that they can be copied. */
export function positionText(position: Position): string {
  return positionLabel(position, undefined, Number.POSITIVE_INFINITY);
}

/** What a move leaves, for a sentence that has named its pile. */
export function leftText(position: Position, pile = 0): string {
  return writtenOut(position) || say("piles.rest", { size: (position as number[])[pile] as number });
}

export function lineLabels(line: Position[], longest?: number): string[] {
  return line.map((position, step) => positionLabel(position, line[step - 1], longest));
}

/** Readers count piles from 1. */
export function moveText(move: Move): string {
  return typeof move === "number" ? digits(move) : say("amount.fromPile", { take: move.take, pile: move.pile + 1 });
}
