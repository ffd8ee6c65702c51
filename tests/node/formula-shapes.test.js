// Formulas that are solved from their shape, against the plain evaluator that tries every x.

import assert from "node:assert/strict";
import test from "node:test";
import { freshInstance } from "../../benches/instance.js";
import { range } from "../support/formulas.js";
import { seeded } from "../support/random.js";

const engine = await freshInstance();
const listed = (question) => [...engine.ask("sequence", question)];
const refusalOf = (operation, question) => engine.start(operation, question).run(Number.POSITIVE_INFINITY).Err;
const isShaped = (game) => refusalOf("describe", { game, n: 1_000_000 }) === undefined;

/** The same moves. Nothing shows that the added divisor is never 0, so every pair of x and n is tried. */
const plain = (game) => `(${game}) and 0/(2*n - 2*x + 1) == 0`;

const SHAPED = [
  ...["x <= n/2", "2x < n", "x*x <= n", "x^2 > n - 9", "x <= n - x", "x < n/x", "n/4 <= x <= n/2", "x*(x + 1) == n"],
  ...["x/3 == n % 5", "isqrt(x) != n/20", "max(x, 9) - n/2 < 0", "-x > -n/3", "x >= n - 2", "x == n"],
  ...["n % x == 0", "0 == n % x", "n % x > 0", "n % x == 2", "(n + 1) % x != 0", "(n - 7) % x == 0"],
  ...["x in digits(n)", "x in digits(n*n)", "x in {1, n/3, n/2}", "x not in {2, n - 1}", "2x in {n, n + 1}"],
  ...["x % 2 == n % 2", "(n - x) % 3 == 0", "(x*x + n) % 7 in {1, 2}", "gcd(x, 6) == n % 4", "n % 3 == 0"],
  ...["prime(x) and n % x == 0", "x < 12 and prime(n - x)", "(n - 5) % x == 0 and square(x)", "x < 40 and 2^x <= n"],
];
const UNSHAPED = [
  "x <= n/2 and prime(x)",
  "square(x) and x > n/3 and gcd(x, n) > 1",
  "gcd(x, n) == 1",
  "prime(n - x)",
  "popcount(x) == n % 3",
  "n % x == x/2",
  "x*(n - x) < 4n",
];

function assertAsPlain(game, upTo) {
  for (const misere of [false, true]) {
    for (const of of ["losing", "length"])
      assert.deepEqual(listed({ game, upTo, of, misere }), listed({ game: plain(game), upTo, of, misere }), game);
    for (const operation of ["moves", "solve"]) {
      const [own, other] = [game, plain(game)].map((text) => engine.ask(operation, { game: text, n: upTo, misere }));
      const told = (result) => (operation === "moves" ? result : [result.winningMoves, result.line]);
      assert.deepEqual(told(own), told(other), game);
    }
  }
}

test("bounds, divisors, digits, sets and remainders go to a million, and other formulas do not", () => {
  assert.deepEqual(
    SHAPED.filter((game) => !isShaped(game)),
    [],
  );
  assert.deepEqual([...UNSHAPED, ...SHAPED.map(plain)].filter(isShaped), []);
});

test("each shape has the winners, lengths, moves and line of the plain evaluator", () => {
  for (const game of [...SHAPED, ...UNSHAPED]) assertAsPlain(game, 700);
  for (const game of ["x % 2 == 1", "x % 7 != 0", "x > 3", "x % 6 in {2, 5} and x > 20", "x*x % 5 == 4 or x == 1"])
    assertAsPlain(game, 700);
});

test("so have shapes that are joined by and, or and not", () => {
  const { below, pick } = seeded(33);
  const joined = (depth) =>
    depth === 0 || below(4) === 0
      ? pick(below(6) ? SHAPED : UNSHAPED)
      : `${pick(["", "", "not "])}((${joined(depth - 1)}) ${pick(["and", "or"])} (${joined(depth - 1)}))`;
  const games = range(1, 300).map(() => joined(2));
  assert.ok(games.filter(isShaped).length > 100 && games.filter((game) => !isShaped(game)).length > 30);
  for (const game of games) assertAsPlain(game, 100 + below(60));
});

test("of equally good moves, a formula with no shape makes the one that the plain evaluator makes", () => {
  const lines = (game, misere) => range(1, 200).map((n) => engine.ask("decide", { game, n, misere }).line);
  for (const game of UNSHAPED)
    for (const misere of [false, true]) assert.deepEqual(lines(game, misere), lines(plain(game), misere), game);
});

test("a million stones give the known answers", () => {
  const upTo = 1_000_000;
  for (const [game, loses] of [
    ["x <= n/2", (n) => (n & (n + 1)) === 0],
    ["n % x == 0 and 1 < x < n", (n) => n % 2 === 1 || n === 0 || ((n & (n - 1)) === 0 && Math.log2(n) % 2 === 1)],
    ["x in digits(n)", (n) => n % 10 === 0],
    ["x % 2 == 1", (n) => n % 2 === 0],
  ])
    assert.equal(`${listed({ game, upTo })}`, `${range(0, upTo).filter(loses)}`, game);
  const { line, length, lineIsOptimal } = engine.ask("decide", { game: "x <= n/2", n: upTo });
  assert.deepEqual([line[1], length, lineIsOptimal], [2 ** 19 - 1, 37, true]);
});

test("a fault is reported at its first n and x, also where the shape rules that x out", () => {
  for (const [game, place] of [
    ["100/(x - 77) > 0 and n % x == 0", "n = 77 and x = 77"],
    ["x*x*x*x*x*x > n and x in digits(n)", "n = 457 and x = 457"],
    ["x <= 1000/(n - 400)", "n = 400 and x = 1"],
    ["n % (n - x) == 0 and x < n/2", "n = 1 and x = 1"],
    ["isqrt(300 - x) > 0 and gcd(x, n) == 1", "n = 301 and x = 301"],
  ])
    assert.ok(refusalOf("solve", { game, n: 600 }).message.includes(place), game);
});

test("what lists every move stops at 30,000, even where the winner goes further", () => {
  const [game, n] = ["x <= n/2", 30_001];
  for (const [operation, question] of [
    ["cost", { game, n }],
    ["trace", { game, n, solver: "bottom-up" }],
    ["solve", { game, n, solver: "top-down" }],
    ["solve", { game, piles: [n, 1] }],
    ["sequence", { game, upTo: n, of: "nim" }],
  ])
    assert.equal(refusalOf(operation, question).limit, 30_000, operation);
});
