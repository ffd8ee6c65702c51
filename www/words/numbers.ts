// Counts, measures and positions as the reader sees them.

import type { Move, Position } from "../engine/results.js";
import { say } from "./say.js";
import { digits, raised } from "./template.js";

export { digits };

const threeFigures = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });
const twoFigures = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 2 });
/** A count with more digits than this is shown as a power of ten. */
export const LONGEST_COUNT = 15;

export function powerOfTen(exponent: number): string {
  return `10${raised(exponent)}`;
}

export function compact(value: number): string {
  return value < 1e15 ? twoFigures.format(value) : value.toExponential(1).replace("+", "");
}

export function roughly(count: string, longest = LONGEST_COUNT): string {
  if (count.length <= longest) return digits(count);
  return `${threeFigures.format(Number(count.slice(0, 3)) / 100)} × ${powerOfTen(count.length - 1)}`;
}

/** For a table, whose times share a unit that does not change as slower rows arrive. Rounded up to a microsecond. */
export function inMilliseconds(milliseconds: number): string {
  if (milliseconds <= 0) return say("unit.instant");
  return say("unit.milliseconds", { value: threeFigures.format(Math.ceil(milliseconds * 1000) / 1000) });
}

export function duration(milliseconds: number): string {
  if (milliseconds >= 1000) return say("unit.seconds", { value: threeFigures.format(milliseconds / 1000) });
  if (milliseconds >= 1 || milliseconds <= 0) return inMilliseconds(milliseconds);
  return say("unit.microseconds", { value: threeFigures.format(milliseconds * 1000) });
}

/** In the smallest unit that writes `largest` in five digits, so that the sizes of one table share it. */
export function memory(bytes: number, largest: number): string {
  if (largest < 1e5) return say("unit.bytes", { value: bytes });
  if (largest < 1e8) return say("unit.kilobytes", { value: threeFigures.format(bytes / 1000) });
  return say("unit.megabytes", { value: threeFigures.format(bytes / 1e6) });
}

/** Only the items that are shown are written out. */
export function shortList<Item>(items: readonly Item[], most: number, write: (item: Item) => string): string {
  const count = items.length - most;
  if (count <= 1) return say("list.whole", { items: items.map(write) });
  return say("list.cut", { items: items.slice(0, most).map(write), count });
}

export function positionText(position: Position): string {
  if (typeof position === "number") return digits(position);
  // Commas separate the piles, so narrow spaces group their digits.
  return `(${position.map((pile) => digits(pile).replace(/\D/g, "\u202f")).join(", ")})`;
}

/** Readers count piles from 1. */
export function moveText(move: Move): string {
  return typeof move === "number" ? digits(move) : say("amount.fromPile", { take: move.take, pile: move.pile + 1 });
}
