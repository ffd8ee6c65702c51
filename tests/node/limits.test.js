import assert from "node:assert/strict";
import test from "node:test";
import { check, cost, moves, sequence, solve, trace } from "../../dist/takeaway.mjs";
import { QUICK_LIMITS, SLOW_LIMITS, SLOWEST_LIMITS } from "../support/limits.js";

for (const [name, limit, call, assertRight] of QUICK_LIMITS) {
  test(`${name} is right at ${limit}`, async () => assertRight(await call(limit), limit));
}

for (const [name, limit, call] of SLOWEST_LIMITS) {
  test(`${name} starts work at ${limit}`, () => {
    const work = new AbortController();
    const onProgress = ({ fraction }) => fraction > 0 && work.abort();
    return assert.rejects(call(limit, { signal: work.signal, onProgress }), { name: "AbortError" });
  });
}

for (const [name, limit, call] of [...QUICK_LIMITS, ...SLOW_LIMITS, ...SLOWEST_LIMITS]) {
  test(`${name} is refused past ${limit}, which the message names`, () =>
    assert.rejects(call(limit + 1), { code: "too-large", message: new RegExp(limit.toLocaleString("en-US")) }));
}

test("recursion past 10^8 calls is refused with its count and a solver to use", () =>
  assert.rejects(solve({ n: 100, solver: "recursive" }), {
    code: "too-large",
    message: /71,865,832,581,252.*top-down/,
  }));

test("recursion runs at the last n within 10^8 calls, and not at the next", async () => {
  const recursive = (n) => ({ n, solver: "recursive" });
  let n = 0;
  while (Number((await cost(recursive(n + 1))).calls) <= 1e8) n++;
  assert.equal((await solve(recursive(n))).solver, "recursive");
  await assert.rejects(solve(recursive(n + 1)), { code: "too-large", message: /stops at 100,000,000/ });
});

test("a trace keeps 100,000 steps and counts the rest", async () => {
  for (const omitted of [0, 1]) {
    // No move is possible, so each further pile is one more step.
    const { steps, omittedSteps } = await trace({ game: "1000000", n: 99_997 + omitted, solver: "bottom-up" });
    assert.deepEqual([steps.length, Number(omittedSteps)], [100_000, omitted]);
  }
});

test("a number's text may have 4,096 bytes, and pasted answers 20 MB", async () => {
  assert.equal((await solve({ n: "7".padStart(4096, "0") })).line[0], 7);
  await assert.rejects(solve({ n: "7".padStart(4097, "0") }), { code: "invalid-input", message: /too long/ });
  const padded = (length) => check({ answers: "true".padEnd(length) });
  assert.equal((await padded(20_000_000)).checked, 1);
  await assert.rejects(padded(20_000_001), { code: "too-large", message: /20,000,000/ });
});

test("a result holds at most 2^24 + 1 entries", async () => {
  assert.equal((await sequence({ game: "divisor", upTo: 2 ** 25 + 2 })).length, 2 ** 24 + 1);
  await assert.rejects(sequence({ game: "divisor", upTo: 2 ** 25 + 3 }), { code: "too-large" });
});

test("play is optimal up to 1,000,000, and a line stops at 10,000 positions", async () => {
  assert.equal((await solve({ n: 1_000_000 })).lineIsOptimal, true);
  assert.equal((await solve({ n: 1_000_001 })).lineIsOptimal, false);
  const [whole, cut] = await Promise.all([9_999, 10_000].map((n) => solve({ game: "1", n })));
  assert.deepEqual([whole.line.length, whole.lineIsComplete], [10_000, true]);
  assert.deepEqual([cut.line.length, cut.lineIsComplete], [10_000, false]);
});

test("moves have their game lengths up to 1,000,000", async () => {
  assert.ok((await moves({ n: 1_000_000 })).every(({ length }) => length > 0));
  assert.ok((await moves({ n: 1_000_001 })).every(({ length }) => length === null));
});

test("play of a long range is optimal up to 2^31 − 1 moves, and that of Nim at any size", async () => {
  const playOf = async (game, n) => {
    const [{ length, lineIsOptimal }, [first]] = [await solve({ game, n }), await moves({ game, n })];
    return [length, lineIsOptimal, first.length !== null];
  };
  // Each round of two moves takes 1,002 stones.
  assert.deepEqual(await playOf("1..1001", 1_002 * 2 ** 30 - 1), [2 ** 31 - 1, true, true]);
  assert.deepEqual(await playOf("1..1001", 1_002 * 2 ** 30), [null, false, false]);
  const { length, lineIsOptimal } = await solve({ game: "nim", n: Number.MAX_SAFE_INTEGER });
  assert.deepEqual([length, lineIsOptimal], [1, true]);
});

test("a first n past any number is refused with that limit", () =>
  assert.rejects(check({ answers: "W", from: 2n ** 53n }), { code: "too-large", message: /9,007,199,254,740,991/ }));
