import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import test from "node:test";
import { cost, moves, period, solve, trace } from "../../dist/takeaway.mjs";

const dist = new URL("../../dist/", import.meta.url);

function runNode(program, ...flags) {
  return execFileSync(process.execPath, [...flags, "--input-type=module", "-e", program], { encoding: "utf8" });
}

test("optimal play gives the documented lines, whatever the solver", async () => {
  for (const [game, solvers, line] of [
    ["square", ["auto", "recursive", "top-down", "bottom-up", "sieve"], [17, 13, 12, 8, 7, 3, 2, 1, 0]],
    ["divisor", ["auto", "recursive", "top-down", "bottom-up", "parity"], [11, 10, 5, 4, 3, 2, 1]],
  ]) {
    for (const solver of solvers) assert.deepEqual((await solve({ game, n: line[0], solver })).line, line);
  }
  assert.deepEqual((await solve({ n: 7, opening: [1] })).line, [7, 6, 2, 1, 0]);
});

test("n may be a number, a bigint or typed text", async () => {
  for (const n of [100_000, 100_000n, "100,000", "1e5", "10⁵", " n = １０００００ "])
    assert.equal((await solve({ n })).line[0], 100_000);
});

test("numbers are never wrapped or rounded on the way into wasm", async () => {
  for (const n of [-1, 7.5, Number.NaN, "abc", "", "1.000", null, {}, true])
    await assert.rejects(solve({ n }), { code: "invalid-input" });
  for (const n of [1e10, 2 ** 64, 2n ** 64n + 7n, "9".repeat(1e6)])
    await assert.rejects(solve({ n }), { code: "too-large" });
});

test("exact call counts hold where running is impossible", async () => {
  assert.equal((await cost({ n: 100, solver: "recursive" })).calls, "71865832581252");
  assert.equal((await cost({ n: 1000, solver: "recursive" })).calls.length, 143);
  const { steps, omittedSteps } = await trace({ n: 50, solver: "recursive" });
  assert.equal(steps.length + Number(omittedSteps), 2 * 7_965_188);
});

test("a list's period answers any pile", async () => {
  assert.deepEqual(await period({ game: "{1, 3, 4}" }), { start: 0, length: 7 });
  assert.equal((await period({ game: [4, 6, 11, 14] })).length, 17);
  assert.equal((await solve({ game: "1,3,4", n: 1e12 + 1 })).firstPlayerWins, false);
});

test("a cancelled call rejects with the signal's reason, after reporting progress", async () => {
  const controller = new AbortController();
  const reason = new Error("enough");
  const onProgress = ({ fraction }) => fraction > 0 && fraction < 1 && controller.abort(reason);
  await assert.rejects(solve({ n: 4e9 }, { signal: controller.signal, onProgress }), (error) => error === reason);
  await assert.rejects(solve({ n: 7 }, { signal: controller.signal }), (error) => error === reason);
  assert.equal((await moves({ n: 7 })).length, 2);
});

test("a long call does not hold up a short one", async () => {
  const controller = new AbortController();
  const long = solve({ n: 4e9 }, { signal: controller.signal }).then(
    () => "long",
    () => "cancelled",
  );
  assert.equal(await Promise.race([long, solve({ n: 17 }).then(() => "short")]), "short");
  controller.abort();
  assert.equal(await long, "cancelled");
});

test("failing to get memory is a refusal, and the next question works", () => {
  const program = `const { solve } = await import("${dist}takeaway.mjs");
    await solve({ n: 4e9 }).catch(({ code, message }) => console.log(code, message));
    console.log((await solve({ n: 4 })).line.join());`;
  assert.match(runNode(program, "--wasm-max-mem-pages=500"), /^too-large .*memory.*\n4,0\n$/);
});

test("the modules import without a DOM, and let Node exit", () => {
  const program = `await import("${dist}esm/define.js");
    const { solve } = await import("${dist}takeaway.mjs");
    console.log((await solve({ n: 7 })).line.join());`;
  assert.equal(runNode(program), "7,3,2,1,0\n");
});
