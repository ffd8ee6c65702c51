// `decide` beside `solve`, for seeded n just below 10^9. Each run is cold.

import assert from "node:assert/strict";
import { seeded } from "../tests/support/random.js";
import { freshInstance } from "./instance.js";
import { cold, figure, heading, megabytes, middle, print, time } from "./measure.js";

const { below } = seeded(1510);
const piles = Array.from({ length: 21 }, () => 1e9 - 1 - below(1e7));
const runs = piles.map((n) => cold("decide", n));
const whole = middle(piles.slice(0, 3).map((n) => cold("sieve", n)));

const solver = await freshInstance();
for (const [index, n] of piles.entries()) {
  const line = /** @type {number[]} */ (solver.ask("solve", { n }).line);
  assert.equal(
    runs[index].check,
    line.reduce((sum, pile) => sum + pile),
    `decide and solve disagree at ${n}`,
  );
}

const ranked = runs.toSorted((one, other) => one.milliseconds - other.milliseconds);
heading("Just below 10^9", "Time", "Verdict", "Memory", "Speed-up");
for (const [name, { milliseconds, verdict = 0, bytes }] of Object.entries({
  "solve, median of 3": whole,
  "decide, fastest of 21": ranked[0],
  "decide, median": middle(runs),
  "decide, slowest": ranked[ranked.length - 1],
}))
  print(name, time(milliseconds), time(verdict), megabytes(bytes), `${figure(whole.milliseconds / milliseconds)}×`);
