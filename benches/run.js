// Prints the speed table. `--long` adds the runs that take minutes. docs/performance.md has the method.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { launchChromium, launchFirefox } from "../scripts/browsers.js";
import { output, root, run } from "../scripts/shell.js";
import { cancelMilliseconds, solveMilliseconds } from "./in-browser.js";
import { cold, figure, median, megabytes, print, time } from "./measure.js";

/** @typedef {import("./contender.js").Measurement} Measurement */

const isLong = process.argv.includes("--long");
const SIZES = [1e5, 1e6, 1e7, 1e8, ...(isLong ? [1e9] : [])];
const LARGEST_TABLE = 1e7;
const baseline = join(root, "build", "baseline");
const published = JSON.parse(readFileSync(join(root, "tests", "data", "published-values.json"), "utf8"));

/** @param {number} n */
const size = (n) => (Number.isInteger(Math.log10(n)) ? `10^${Math.log10(n)}` : `2^${Math.log2(n)}`);

/** @type {(name: string, n: number) => Promise<Measurement>} */
const contender = (name, n) => median(() => cold(name, n));

/** @type {(n: number) => Promise<Measurement>} */
const native = (n) =>
  median(() => {
    const [milliseconds, check] = (output(baseline, [String(n)]) ?? "").split(" ").map(Number);
    return { milliseconds, check, bytes: n + 1 };
  });

/** @type {(n: number, name: string, measured: Measurement, against?: Measurement) => void} */
function report(n, name, { milliseconds, bytes, check }, against) {
  if (against && check !== undefined) assert.equal(check, against.check, `${name} disagrees at ${n}`);
  print(
    `${size(n)}  ${name}`,
    time(milliseconds),
    bytes ? megabytes(bytes) : "",
    against ? `${figure(against.milliseconds / milliseconds)}×` : "",
  );
}

run(process.env.CC ?? "cc", ["-O3", "-march=native", "-o", baseline, "benches/baseline.c"]);
print("Square game", "Time", "Memory", "Speed-up");
const baselines = new Map();
for (const n of SIZES) {
  const plain = await native(n);
  baselines.set(n, plain);
  report(n, "Baseline, native C", plain, plain);
  const ours = await contender("sieve", n);
  report(n, "Our sieve, to the verdict", { milliseconds: ours.verdict ?? 0, bytes: 0 }, plain);
  report(n, "Our sieve, the whole of solve", ours, plain);
  if (n > LARGEST_TABLE) continue;
  report(n, "Our bottom-up table, wasm", await contender("bottomUp", n), plain);
  report(n, "The same table in JavaScript", await contender("plainTable", n), plain);
}

if (isLong) {
  for (const [bound, count] of published.squareLosingCountBelow.cases) {
    assert.equal((await contender("sieve", bound - 1)).check, count);
    print(`${size(bound)}  ${count.toLocaleString("en-US")} losing below, as published`);
  }
  const largest = await contender("sieve", 2 ** 32);
  report(2 ** 32, `Our sieve: ${largest.check?.toLocaleString("en-US")} losing`, largest);
}

const mex = await contender("plainMex", 1e6);
report(1e6, "Nim-values, mex table in JavaScript", mex, mex);
report(1e6, "Our nim-values, wasm", await contender("nim", 1e6), mex);

for (const name of ["decide", "batch", "opening", "crowd", "formulas", "rows", "splits"]) await import(`./${name}.js`);

const hundredMoves = Array.from({ length: 100 }, (_, index) => 1 + index * index * 97);
for (const [name, launch] of Object.entries({ Chromium: launchChromium, Firefox: launchFirefox })) {
  const browser = await launch();
  if (!browser) {
    console.log(`${name} is not installed.`);
    continue;
  }
  /** @param {object} question */
  const measure = (question) =>
    median(async () => ({ milliseconds: await solveMilliseconds(browser, question), bytes: 0 }));
  for (const n of SIZES) report(n, `Our sieve in ${name}`, await measure({ n }), baselines.get(n));
  report(1e6, `A list of 100 moves in ${name}`, await measure({ game: hundredMoves, n: 1e6 }));
  print(`${size(2 ** 32)}  Slowest cancel in ${name}`, time(await cancelMilliseconds(browser)));
  await browser.close();
}
