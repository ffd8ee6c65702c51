// The public functions, pinned. Fields may be added; nothing here may change. The element's half is in tests/browser.

import assert from "node:assert/strict";
import test from "node:test";

const api = await import("../../dist/takeaway.mjs");

const CALLS = [
  [
    "solve",
    { game: "square", n: 7 },
    {
      game: "square",
      firstPlayerWins: false,
      winningMoves: [],
      line: [7, 3, 2, 1, 0],
      lineIsComplete: true,
      lineIsOptimal: true,
      length: 4,
      nimValues: null,
      nimSum: null,
      solver: "sieve",
    },
  ],
  ["solve", { game: "divisor", n: 3, misere: true }, { firstPlayerWins: true, winningMoves: [1] }],
  [
    "solve",
    { piles: "4,1" },
    {
      winningMoves: [{ pile: 0, take: 1 }],
      nimValues: [2, 1],
      nimSum: 3,
      solver: "nim-values",
      line: [
        [4, 1],
        [3, 1],
      ],
    },
  ],
  [
    "moves",
    { n: 4 },
    [
      { take: 1, to: 3, wins: false, length: 4, reply: 1 },
      { take: 4, to: 0, wins: true, length: 1, reply: null },
    ],
  ],
  ["moves", { piles: [1, 0] }, [{ pile: 0, take: 1, to: [0, 0], wins: true }]],
  [
    "trace",
    { n: 1, solver: "recursive" },
    {
      solver: "recursive",
      omittedSteps: "0",
      steps: [
        { kind: "call", position: 1, take: null },
        { kind: "call", position: 0, take: 1 },
        { kind: "return", position: 0, wins: false, reason: "stuck", skipped: 0 },
      ],
    },
  ],
  [
    "trace",
    { n: 1, solver: "bottom-up" },
    {
      steps: [
        { kind: "call" },
        { kind: "fill", position: 0, wins: false, reason: "stuck" },
        { kind: "read", position: 1, take: 1, to: 0, wins: false },
        { kind: "fill", reason: "winning-move" },
      ],
    },
  ],
  [
    "trace",
    { n: 1, solver: "sieve" },
    { steps: [{}, {}, { kind: "strike", position: 0, take: 1, to: 1, fresh: true }] },
  ],
  [
    "trace",
    { game: "divisor", n: 2 },
    { steps: [{}, {}, { reason: "parity" }, { kind: "proof", position: 2, take: 1, to: 1, moves: 1 }] },
  ],
  [
    "cost",
    { n: 7, solver: "top-down", order: "smallest-first" },
    {
      solver: "top-down",
      firstPlayerWins: false,
      calls: "11",
      movesTried: "10",
      memoHits: "3",
      maxDepth: "8",
      bytes: "72",
    },
  ],
  ["sequence", { upTo: 12, of: "losing" }, [0, 2, 5, 7, 10, 12]],
  ["sequence", { game: "divisor", upTo: 4, of: "nim" }, [0, 0, 1, 0, 2]],
  ["sequence", { upTo: 4, of: "length" }, [0, 1, 2, 3, 1]],
  ["period", { game: [1, 3, 4] }, { start: 0, length: 7 }],
];

/** The parts of `actual` that `pinned` names. */
function named(actual, pinned) {
  if (typeof pinned !== "object" || pinned === null || typeof actual !== "object" || actual === null) return actual;
  if (Array.isArray(pinned))
    return pinned.length === 0 ? actual : pinned.map((item, index) => named(actual[index], item));
  return Object.fromEntries(Object.entries(pinned).map(([key, value]) => [key, named(actual[key], value)]));
}

test("the functions", () =>
  assert.deepEqual(Object.keys(api), ["cost", "moves", "period", "sequence", "solve", "trace"]));

for (const [name, question, pinned] of CALLS) {
  test(`${name}(${JSON.stringify(question)})`, async () => {
    const result = await api[name](question);
    assert.deepEqual(named(result, pinned), pinned);
    assert.deepEqual(JSON.parse(JSON.stringify(result)), result);
  });
}

test("the fields that vary from run to run", async () => {
  const { milliseconds, reused } = await api.solve({ n: 7 });
  assert.deepEqual([typeof milliseconds, typeof reused], ["number", "boolean"]);
});

test("the error codes and fields", async () => {
  await assert.rejects(api.solve({ n: "seven" }), { name: "Error", code: "invalid-input", key: "n" });
  await assert.rejects(api.solve({ n: 7, colour: "red" }), { code: "invalid-input", message: /colour/ });
  await assert.rejects(api.solve({ n: 2 ** 33 }), { code: "too-large", key: "n", limit: 2 ** 32 });
  await assert.rejects(api.solve({ n: 7, solver: "parity" }), { code: "unsupported", key: "solver" });
  await assert.rejects(api.solve({ piles: [1, 2], misere: true }), { code: "unsupported", message: /XOR/ });
  await assert.rejects(api.trace({ piles: [1, 2] }), { code: "unsupported" });
  await assert.rejects(api.period({ game: "square" }), { code: "unsupported" });
});
