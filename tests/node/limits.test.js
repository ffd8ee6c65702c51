import assert from "node:assert/strict";
import test from "node:test";
import { check, sequence, solve } from "../../dist/takeaway.mjs";
import { QUICK_LIMITS, SLOW_LIMITS, SLOWEST_LIMITS } from "../support/limits.js";

for (const [name, limit, call] of QUICK_LIMITS) {
  test(`${name} works at ${limit}`, () => assert.doesNotReject(call(limit)));
}

for (const [name, limit, call] of [...QUICK_LIMITS, ...SLOW_LIMITS, ...SLOWEST_LIMITS]) {
  test(`${name} is refused past ${limit}, which the message names`, () =>
    assert.rejects(call(limit + 1n), { code: "too-large", message: new RegExp(limit.toLocaleString("en-US")) }));
}

test("recursion past 10^8 calls is refused with its count and a solver to use", () =>
  assert.rejects(solve({ n: 100, solver: "recursive" }), {
    code: "too-large",
    message: /71,865,832,581,252.*top-down/,
  }));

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
