// The games that split piles beside the plain mex table in native C, and very many piles. docs/performance.md has the method.

import assert from "node:assert/strict";
import { join } from "node:path";
import { output, root, run } from "../scripts/shell.js";
import { cold, figure, heading, median, megabytes, print, time } from "./measure.js";

/** The plain table is quadratic, so Grundy's game to 10^6 takes minutes. */
const GRUNDY = process.argv.includes("--long") ? 1e6 : 2e5;
const PLAIN = 2e5;
/** Each published period's start and length. */
const PERIODS = { 0.56: [326_640, 144], 0.16: [105_351, 149_459] };
const WITHOUT_MASK = ["0.04", "0.014"];
const program = join(root, "build", "splits");

/** @typedef {import("./contender.js").Measurement} Measurement */

/** @type {(game: string, n: number) => Promise<Measurement>} */
const native = (game, n) =>
  median(() => {
    const [milliseconds, check] = (output(program, [game, String(n)]) ?? "").split(" ").map(Number);
    return { milliseconds, check, bytes: 0 };
  });

/** @type {(name: string, plain: Measurement, ours: Measurement) => void} */
const report = (name, plain, { milliseconds, bytes }) =>
  print(
    name,
    time(plain.milliseconds),
    time(milliseconds),
    `${figure(plain.milliseconds / milliseconds)}×`,
    megabytes(bytes),
  );

/** @type {(game: string, n: number) => Promise<void>} */
async function compareTables(game, n) {
  const [plain, ours] = [await native(game, n), await median(() => cold(`table ${game}`, n))];
  assert.equal(ours.check, plain.check, game);
  report(`${game}, to ${n.toLocaleString("en-US")}`, plain, ours);
}

run(process.env.CC ?? "cc", ["-O3", "-march=native", "-o", program, "benches/splits.c"]);
heading("Piles that split", "Native C", "Ours", "Speed-up", "Our memory");
await compareTables("grundy", GRUNDY);
for (const [game, [start, length]] of Object.entries(PERIODS)) {
  const ours = await median(() => cold(`period ${game}`, 0));
  assert.equal(ours.check, start + length, game);
  report(`The period of ${game}, beside its table to 200,000`, await native(game, PLAIN), ours);
}
for (const game of WITHOUT_MASK) await compareTables(game, PLAIN);

heading("decide, with piles of up to 10^9", "20,000", "200,000", "Ratio", "Memory");
for (const game of ["nim", "1,2,3", "kayles", "staircase", "one-from-each"]) {
  const [few, many] = [await median(() => cold(`piles ${game}`, 2e4)), await median(() => cold(`piles ${game}`, 2e5))];
  const ratio = `${figure(many.milliseconds / few.milliseconds)}×`;
  print(game, time(few.milliseconds), time(many.milliseconds), ratio, megabytes(many.bytes));
}
