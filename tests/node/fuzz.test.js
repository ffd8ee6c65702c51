// Whatever JavaScript hands the wasm, the result is an answer or a refusal. A panic would throw from `run`.

import assert from "node:assert/strict";
import test from "node:test";
import { freshInstance } from "../../benches/instance.js";
import { seeded } from "../support/random.js";

const OPERATIONS =
  "solve decide steps gameSoFar positions moves trace cost sequence period describe watch play branches survey calls measure growth myths options preview nimValues finding check paste number decimal".split(
    " ",
  );
const PIECES = [
  ..."0123479,. _e^*+-:;[]{}=nx()%⁵７\u00a0\u200b\ud800<",
  "..",
  "10",
  "000",
  "powers-of-",
  "true",
  "W",
  "L",
  "1e308",
];
const ODD_VALUES = [
  null,
  undefined,
  -0,
  -1,
  0.5,
  Number.NaN,
  1 / 0,
  2 ** 53,
  2n ** 70n,
  -3n,
  true,
  [],
  [[]],
  {},
  [{ pile: 9, take: 1 }],
  [null],
];
const SENSIBLE = {
  game: [
    "square",
    "divisor",
    "prime",
    "cube",
    "fibonacci",
    "triangular",
    "powers-of-3",
    "2,5",
    [4, 6, 11, 14],
    "1000000",
    "nim",
    "1..5000",
    "1..9007199254740990",
    "x <= n/2",
    "x in digits(n)",
    "prime(x + 2)",
    "x < 4",
    "x > n",
    "x < 1",
    "n % (x - 3) == 0",
    "2^x > 9",
  ],
  n: [0, 1, 2, 7, 30, 1625, "2^53-1", 2 ** 53 - 1],
  piles: ["5,12", [0], [1, 1, 1], "0 0", [2 ** 53 - 1, 2 ** 32, 1]],
  solver: ["auto", "recursive", "top-down", "bottom-up", "sieve", "parity", "nim-values", "closed-form"],
  order: ["largest-first"],
  misere: [true, false],
  opening: [[1], "1,1", "0:1", [4, 1]],
  upTo: [0, 1, 50],
  of: ["nim", "length", "losing"],
  answers: ["WLW", "1 0 1", "[true]", "n,a,b\n1,1,0", "1 -1", "SK\nCY"],
  win: ["SK", 1, ""],
  loss: ["CY", -1, "é"],
  column: ["a", 2, "all", 0],
  guess: ["n % 2 == 0", "n > 0", "9/(n - 2) > 1", "n % 9007199254740991 > 0"],
  text: ["1e3", 7],
  from: [0, 1, 2 ** 53 - 1],
};
const USUAL_KEYS = {
  sequence: ["game", "upTo", "of", "misere"],
  finding: ["game", "upTo", "misere"],
  check: ["game", "answers", "from", "of"],
  paste: ["answers", "win", "loss", "column"],
  number: ["text"],
  decimal: ["text"],
};

test("20,000 seeded questions", async () => {
  const { below, pick } = seeded(2026);
  const instance = await freshInstance();
  const text = () => Array.from({ length: below(7) }, () => pick(PIECES)).join("");
  const valueFor = (key) =>
    [text, () => pick(ODD_VALUES)][below(8)]?.() ?? pick(below(30) ? SENSIBLE[key] : ODD_VALUES);
  const seen = new Set();
  for (let round = 0; round < 20_000; round++) {
    const operation = pick(OPERATIONS);
    const isGuess = operation === "check" && below(2) === 0;
    const usual = isGuess ? ["game", "guess", "upTo"] : (USUAL_KEYS[operation] ?? ["game", below(5) ? "n" : "piles"]);
    const keys = [...usual, ...Array.from({ length: below(3) }, () => pick(Object.keys(SENSIBLE)))];
    const job = instance.start(
      operation,
      below(100) ? Object.fromEntries(keys.map((key) => [key, valueFor(key)])) : pick(ODD_VALUES),
    );
    let outcome;
    for (
      let slices = seen.has(operation) ? 2 : 40;
      slices > 0 && !(outcome?.Err || outcome?.Ok !== undefined);
      slices--
    )
      outcome = job.run(0.5);
    job.free();
    if (outcome) seen.add(outcome.Err ? outcome.Err.code : operation);
  }
  assert.deepEqual([...seen].sort(), [...OPERATIONS, "invalid-input", "too-large", "unsupported"].sort());
});
