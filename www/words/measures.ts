// What a solver costs, as the reader sees it: huge counts, times and sizes.

import "./en/measures.js";
import { language } from "./language.js";
import { say } from "./say.js";
import { digits, raised } from "./template.js";

/** A count with more digits than this is shown as a power of ten. */
export const LONGEST_COUNT = 15;

function threeFigures(value: number): string {
  return language().threeFigures.format(value);
}

export function powerOfTen(exponent: number): string {
  return `10${raised(exponent)}`;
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
