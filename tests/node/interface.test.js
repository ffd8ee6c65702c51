// The public functions, pinned. Functions and fields may be added; nothing here may change.
// The element's half is in tests/browser.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { root } from "../../scripts/shell.js";
import { COMMAND, takeaway } from "../support/command.js";

const api = await import("../../dist/takeaway.mjs");

const CALL_ONE = { kind: "call", position: 1, take: null };
const FILL_ZERO = { kind: "fill", position: 0, wins: false, reason: "stuck" };
const FILL_ONE = { kind: "fill", position: 1, wins: true, reason: "winning-move" };
const RETURN_ONE = { kind: "return", position: 1, wins: true, reason: "winning-move", skipped: 0 };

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
  [
    "decide",
    { game: "square", n: 7 },
    {
      game: "square",
      firstPlayerWins: false,
      line: [7, 3, 2, 1, 0],
      lineIsComplete: true,
      lineIsOptimal: true,
      length: 4,
      nimValues: null,
      nimSum: null,
      solver: "sieve",
    },
  ],
  ["solve", { game: "divisor", n: 3, misere: true }, { firstPlayerWins: true, winningMoves: [1], line: [3, 2, 1] }],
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
        [2, 1],
        [1, 1],
        [0, 1],
        [0, 0],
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
        CALL_ONE,
        { kind: "call", position: 0, take: 1 },
        { kind: "return", position: 0, wins: false, reason: "stuck", skipped: 0 },
        RETURN_ONE,
      ],
    },
  ],
  [
    "trace",
    { n: 1, solver: "bottom-up" },
    { steps: [CALL_ONE, FILL_ZERO, { kind: "read", position: 1, take: 1, to: 0, wins: false }, FILL_ONE, RETURN_ONE] },
  ],
  [
    "trace",
    { n: 1, solver: "sieve" },
    {
      steps: [CALL_ONE, FILL_ZERO, { kind: "strike", position: 0, take: 1, to: 1, fresh: true }, FILL_ONE, RETURN_ONE],
    },
  ],
  [
    "trace",
    { game: "divisor", n: 2 },
    {
      steps: [
        { kind: "call", position: 2, take: null },
        { kind: "fill", position: 1, wins: false, reason: "stuck" },
        { kind: "fill", position: 2, wins: true, reason: "parity" },
        { kind: "proof", position: 2, take: 1, to: 1, moves: 1 },
        { kind: "return", position: 2, wins: true, reason: "parity", skipped: 0 },
      ],
    },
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
    },
  ],
  ["sequence", { upTo: 12, of: "losing" }, [0, 2, 5, 7, 10, 12]],
  ["sequence", { game: "divisor", upTo: 4, of: "nim" }, [0, 0, 1, 0, 2]],
  ["sequence", { upTo: 4, of: "length" }, [0, 1, 2, 3, 1]],
  ["period", { game: [1, 3, 4] }, { start: 0, length: 7 }],
  [
    "check",
    { game: "square", answers: "Run\nW W", from: 1, of: "outcome" },
    {
      checked: 2,
      wrong: 1,
      firstWrong: 2,
      from: 1,
      to: 2,
      numbered: false,
      skipped: 0,
      setAside: [1],
      offBy: null,
      idea: null,
      around: [
        { n: 1, said: 1, truth: 1, line: 2 },
        { n: 2, said: 1, truth: 0, line: 2 },
      ],
    },
  ],
];

/** The fields of `actual` that `pinned` names. An array keeps every item, so that an extra one fails. */
function named(actual, pinned) {
  if (typeof pinned !== "object" || pinned === null || typeof actual !== "object" || actual === null) return actual;
  if (Array.isArray(actual)) return actual.map((item, index) => named(item, pinned[index]));
  return Object.fromEntries(Object.entries(pinned).map(([key, value]) => [key, named(actual[key], value)]));
}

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

test("a cost's bytes are a count, whose size is no promise", async () =>
  assert.match((await api.cost({ n: 7, solver: "top-down" })).bytes, /^\d+$/));

test("the error codes and fields", async () => {
  await assert.rejects(api.solve({ n: "seven" }), { name: "Error", code: "invalid-input", key: "n" });
  await assert.rejects(api.solve({ n: 7, colour: "red" }), { code: "invalid-input" });
  await assert.rejects(api.solve({ n: 2 ** 33 }), { code: "too-large", key: "n", limit: 2 ** 32 });
  await assert.rejects(api.solve({ n: 7, solver: "parity" }), { code: "unsupported", key: "solver" });
  await assert.rejects(api.solve({ piles: [1, 2], misere: true }), { code: "unsupported", key: "misere" });
  await assert.rejects(api.trace({ piles: [1, 2], solver: "sieve" }), { code: "unsupported" });
  await assert.rejects(api.period({ game: "square" }), { code: "unsupported" });
});

test("the package's entries, and its command", async () => {
  const names = async (entry) => Object.keys(await import(`takeaway-games/${entry}`));
  for (const name of ["picture", "render"]) assert.ok((await names("render")).includes(name), name);
  for (const entry of ["remark", "markdown-it"]) assert.ok((await names(entry)).includes("default"), entry);
  const { bin } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  assert.equal(join(root, bin.takeaway), COMMAND);
  const { stdout } = await takeaway(root, "--help");
  for (const name of ["solve", "check", "render", "markdown"]) assert.match(stdout, new RegExp(`^ +${name} `, "m"));
});

test("the formats, options and fields of a picture", async () => {
  const { picture, render } = await import("takeaway-games/render");
  const options = { width: 400, scale: 1, fonts: [], signal: new AbortController().signal, onProgress() {} };
  const figure = { n: 1, show: "line" };
  const starts = { svg: "<svg", png: "\x89PNG", gif: "GIF8", markdown: "| St" };
  for (const [format, start] of Object.entries(starts)) {
    const { data, alt, width, height, frames, canMove } = await picture(figure, { ...options, format });
    assert.equal(data.constructor, ["png", "gif"].includes(format) ? Uint8Array : String);
    assert.equal(Buffer.from(data).toString("latin1", 0, 4), start);
    assert.deepEqual(
      [typeof alt, width, typeof height, frames, canMove],
      ["string", 400, "number", format === "gif" ? 2 : 1, true],
    );
    assert.deepEqual(await render(figure, { ...options, format }), data);
  }
  assert.match(await render(figure), /^<svg [^>]* width="680"/);
});
