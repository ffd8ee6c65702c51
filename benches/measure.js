// Repeats measurements, and writes them for a table.

import { output } from "../scripts/shell.js";

/** @typedef {import("./contender.js").Measurement} Measurement */

/** A run shorter than this is repeated, and the median taken. */
const REPEAT = { below: 2000, times: 5 };

/** @param {number} value */
export const figure = (value) => value.toLocaleString("en-US", { maximumSignificantDigits: 3 });
/** @param {number} milliseconds */
export const time = (milliseconds) =>
  milliseconds < 1000 ? `${figure(milliseconds)} ms` : `${figure(milliseconds / 1000)} s`;
/** @param {number} bytes */
export const megabytes = (bytes) => `${figure(bytes / 1e6)} MB`;

/** @type {typeof print} */
export function heading(...cells) {
  console.log();
  print(...cells);
}

/**
 * @param {string} name
 * @param {string[]} cells
 */
export function print(name, ...cells) {
  console.log([name.padEnd(52), ...cells.map((cell) => cell.padStart(11))].join("  "));
}

/** @param {Measurement[]} runs */
export const middle = (runs) => runs.toSorted((one, other) => one.milliseconds - other.milliseconds)[runs.length >> 1];

/** @param {() => Measurement | Promise<Measurement>} measure */
export async function median(measure) {
  const runs = [await measure()];
  while (runs[0].milliseconds < REPEAT.below && runs.length < REPEAT.times) runs.push(await measure());
  return middle(runs);
}

/**
 * One run in a new process.
 * @type {(name: string, n: number) => Measurement}
 */
export const cold = (name, n) =>
  JSON.parse(output(process.execPath, ["--expose-gc", "benches/contender.js", name, String(n)]) ?? "");
