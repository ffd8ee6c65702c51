// The games on a row, each beside its textbook method in native C. docs/performance.md has the method.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { root, run } from "../scripts/shell.js";
import { cold, figure, heading, median, megabytes, print, time } from "./measure.js";
import { ROW_CASES } from "./row-cases.js";

/** Past this, the native table would not fit in memory, and the row before is the one to compare with. */
const LONGEST_TABLE = 1e5;
const program = join(root, "build", "rows");

/** @type {(question: ReturnType<(typeof ROW_CASES)[0]>) => import("./contender.js").Measurement} */
function native({ game, row, secondRow = [], n = 0 }) {
  const input = [row.length, n, ...row, ...secondRow].join(" ");
  const [milliseconds, check, bytes] = execFileSync(program, [game], { input }).toString().split(" ").map(Number);
  return { milliseconds, check, bytes };
}

run(process.env.CC ?? "cc", ["-O3", "-march=native", "-o", program, "benches/rows.c"]);
heading("A row", "Native C", "Its memory", "decide", "Ratio", "solve, line", "Ratio", "Our memory");
let plain = { milliseconds: 0, bytes: 0 };
for (const [index, make] of ROW_CASES.entries()) {
  const question = make();
  const [decided, solved] = [await median(() => cold("decideRow", index)), await median(() => cold("solveRow", index))];
  if (question.row.length <= LONGEST_TABLE) {
    const measured = await median(() => native(question));
    assert.deepEqual([decided.check, solved.check], [measured.check, measured.check], question.game);
    plain = measured;
  }
  print(
    `${question.game}, ${question.row.length.toLocaleString("en-US")}`,
    time(plain.milliseconds),
    megabytes(plain.bytes),
    time(decided.milliseconds),
    `${figure(decided.milliseconds / plain.milliseconds)}×`,
    time(solved.milliseconds),
    `${figure(solved.milliseconds / plain.milliseconds)}×`,
    megabytes(solved.bytes),
  );
}
