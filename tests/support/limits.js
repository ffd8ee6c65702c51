// The limits in docs/limits.md at which a function refuses. A row has a name, the limit, a call that takes the size to
// try, and a check of that call's result at the limit. No expected answer comes from the engine.

import assert from "node:assert/strict";
import { check, cost, decide, moves, sequence, solve, trace } from "../../dist/takeaway.mjs";
import { range } from "./formulas.js";
import {
  after,
  amounts,
  assertFollows,
  assertSolved,
  gameLength,
  loser,
  mex,
  primes,
  samplePiles,
  squares,
} from "./plain.js";

const LARGEST = Number.MAX_SAFE_INTEGER;
const WITHOUT_A_PERIOD = [1009, 30011, 500009, 999983];
const BOUNDED_FORMULA = "x % 2 == 1 and x < 6";

const fibonacci = (k) => (k < 3 ? k : fibonacci(k - 1) + fibonacci(k - 2));

/** Checks these fields of a result. */
const has = (fields) => (result) =>
  assert.deepEqual(Object.fromEntries(Object.keys(fields).map((key) => [key, result[key]])), fields);

const winsBy = (...winningMoves) => has({ firstPlayerWins: true, winningMoves });
const hasNimValues = (first, second) => has({ nimValues: [first, second], firstPlayerWins: first !== second });

/** Checks a solution against the plain table of the moves up to its n. */
const solves = (movesUpTo, misere) => (result, n) =>
  assertSolved(result, n, movesUpTo(n), loser(movesUpTo(n), n, misere));

/** Checks a whole sequence against its rule. */
const follows = (movesUpTo, rule) => (values, last) => assertFollows(values, last, movesUpTo(last), rule);

/** Checks the result of `check` on the one answer `true` or `1`. */
const judges = (truthAt) => (result, n) =>
  has({ wrong: Number(truthAt(n) !== 1), around: [{ n, said: 1, truth: truthAt(n), line: 1 }] })(result);

/** Checks every value that a trace fills in. */
function assertFills({ steps }, loses) {
  const fills = steps.filter(({ kind }) => kind === "fill");
  assert.ok(fills.length > 0);
  for (const { position, wins } of fills) assert.equal(wins, !loses(position), `at ${position}`);
}

/** The calls that plain recursion makes on the square game. */
function recursiveCalls(last) {
  const [takes, calls] = [squares(last), []];
  const loses = loser(takes, last);
  for (let pile = 0; pile <= last; pile++) {
    calls[pile] = 1n;
    for (const left of after(pile, takes)) {
      calls[pile] += calls[left];
      if (loses(left)) break;
    }
  }
  return calls[last];
}

/** These are quick even at the limit. */
export const QUICK_LIMITS = [
  [
    "the divisor game",
    LARGEST,
    (n) => solve({ game: "divisor", n }),
    has({ firstPlayerWins: false, winningMoves: [] }),
  ],
  [
    "one of several piles of the divisor game",
    LARGEST,
    (pile) => solve({ game: "divisor", piles: [pile, 5] }),
    hasNimValues(0, 0),
  ],
  ["deciding the square game", 1e12, (n) => decide({ n }), has({ firstPlayerWins: true, line: [1e12, 0] })],
  [
    "a list with a period",
    LARGEST,
    (n) => solve({ game: "1,3,4", n }),
    (result, n) => assertSolved(result, n, [1, 3, 4], (pile) => pile % 7 === 0 || pile % 7 === 2),
  ],
  [
    "a bounded formula",
    LARGEST,
    (n) => solve({ game: BOUNDED_FORMULA, n }),
    (result, n) => assertSolved(result, n, [1, 3, 5], (pile) => pile % 2 === 0),
  ],
  [
    "one of several piles of a bounded formula",
    LARGEST,
    (pile) => solve({ game: BOUNDED_FORMULA, piles: [pile, 5] }),
    hasNimValues(1, 1),
  ],
  ["top-down", 1e6, (n) => solve({ n, solver: "top-down" }), solves(squares)],
  ["recursive", 10_000, (n) => solve({ n, solver: "recursive", order: "largest-first" }), solves(squares)],
  [
    "counting recursive calls",
    10_000,
    (n) => cost({ n, solver: "recursive" }),
    ({ calls }, n) => assert.equal(BigInt(calls), recursiveCalls(n)),
  ],
  ["a trace", 1e6, (n) => trace({ n, solver: "sieve" }), (result, n) => assertFills(result, loser(squares(n), n))],
  [
    "a cost",
    1e6,
    (n) => cost({ n, solver: "sieve" }),
    (result, n) => {
      const losing = range(0, n).filter(loser(squares(n), n));
      const strikes = losing.reduce((sum, pile) => sum + Math.floor(Math.sqrt(n - pile)), 0);
      has({ firstPlayerWins: true, movesTried: String(strikes) })(result);
    },
  ],
  [
    "a trace of parity",
    LARGEST,
    (n) => trace({ game: "divisor", n, solver: "parity" }),
    (result, n) => {
      assertFills(result, (pile) => pile % 2 === 1);
      has({ kind: "return", position: n, wins: false })(result.steps.at(-1));
    },
  ],
  [
    "the cost of parity",
    LARGEST,
    (n) => cost({ game: "divisor", n, solver: "parity" }),
    has({ firstPlayerWins: false }),
  ],
  [
    "an opening",
    9_999,
    (count) => solve({ game: "1", n: 20_000, opening: new Array(count).fill(1) }),
    has({ firstPlayerWins: false, line: range(10_001, 20_000).reverse() }),
  ],
  [
    "a checked n of primes",
    200_000,
    (from) => check({ game: "prime", answers: "true", from }),
    judges((n) => Number(!loser(primes(n), n)(n))),
  ],
  [
    "the moves in a list",
    1_000,
    (count) => moves({ game: range(2, count + 1), n: 5 }),
    (all) =>
      assert.deepEqual(
        all.map(({ take, wins }) => `${take} ${wins}`),
        ["2 false", "3 false", "4 true", "5 true"],
      ),
  ],
  [
    "the size of a listed move",
    1e6,
    (move) => moves({ game: [move], n: move }),
    (all, move) => assert.deepEqual(all, [{ take: move, to: 0, wins: true, length: 1, reply: null }]),
  ],
  [
    "the number of piles",
    200_000,
    (count) => decide({ game: "1,2,3", piles: range(1, count) }),
    has({ nimValues: range(1, 200_000).map((pile) => pile % 4), firstPlayerWins: false }),
  ],
  [
    "the digits of an octal code",
    32,
    (count) => solve({ game: `0.${"3".repeat(count)}`, n: 100 }),
    has({ nimValues: [100 % 33] }),
  ],
  [
    "the steps of a table of splits",
    2_000,
    (n) => cost({ game: "flip-game", n }),
    // Each pile from 2 has a move for each pair of parts, mirror images apart.
    has({ movesTried: String(1000 * 1000) }),
  ],
  ["Nim", LARGEST, (n) => solve({ game: "nim", n }), winsBy(LARGEST)],
  [
    "one of several piles of Nim",
    LARGEST,
    (pile) => solve({ game: "nim", piles: [pile, 5] }),
    winsBy({ pile: 0, take: LARGEST - 5 }),
  ],
  ["a long range", LARGEST, (n) => solve({ game: "1..5000", n }), winsBy(LARGEST % 5001)],
  [
    "one of several piles of a long range",
    LARGEST,
    (pile) => solve({ game: "1..5000", piles: [pile, 5] }),
    hasNimValues(LARGEST % 5001, 5),
  ],
  ["a range's largest move", LARGEST, (move) => solve({ game: `1..${move}`, n: 5 }), winsBy(5)],
  [
    "one of several piles of a list",
    LARGEST,
    (pile) => solve({ game: "1,2,3", piles: [pile, 5] }),
    hasNimValues(LARGEST % 4, 1),
  ],
  ["a formula's length as typed", 500, (length) => solve({ game: `x<${"n".padStart(length - 2)}`, n: 5 }), winsBy(4)],
  [
    "a formula's length in standard spelling",
    500,
    (length) => solve({ game: `x${"+1".repeat(122)}<${"9".repeat(length - 492)}`, n: 5 }),
    winsBy(5),
  ],
  [
    "a formula's nesting",
    20,
    (depth) => solve({ game: `${"abs(".repeat(depth)}x${")".repeat(depth)} < n`, n: 5 }),
    winsBy(4),
  ],
];

export const SLOW_LIMITS = [
  [
    "the square game",
    2 ** 32,
    (n) => solve({ n }),
    async (result, n) => {
      // No plain table reaches this far, so the engine's own is held to the rule at a sample of piles.
      const [losing, takes] = [new Set(await sequence({ upTo: n })), squares(n)];
      const loses = (pile) => losing.has(pile);
      for (const pile of [...samplePiles(n), ...[...losing].slice(-200)])
        assert.equal(loses(pile), !after(pile, takes).some(loses), `at ${pile}`);
      assertSolved(result, n, takes, loses);
    },
  ],
  // Straight after it, to use the same table. 2^32 is a square, so it wins.
  ["a checked n of the square game", 2 ** 32, (from) => check({ answers: "true", from }), judges(() => 1)],
  ["the misère square game", 1e8, (n) => solve({ n, misere: true }), solves(squares, true)],
  // Only taking 1 from a power of 2 leaves an odd pile, and in misère play too every odd pile from 5 loses.
  ["bottom-up on the divisor game", 2 ** 24, (n) => solve({ game: "divisor", n, solver: "bottom-up" }), winsBy(1)],
  ["the misère divisor game", 2 ** 24, (n) => solve({ game: "divisor", n, misere: true }), winsBy(1)],
  ["primes", 200_000, (n) => solve({ game: "prime", n }), solves(primes)],
  ["the nim-values of primes", 200_000, (upTo) => sequence({ game: "prime", upTo, of: "nim" }), follows(primes, mex)],
  [
    "the game lengths of primes",
    200_000,
    (upTo) => sequence({ game: "prime", upTo, of: "length" }),
    follows(primes, gameLength),
  ],
  [
    "a guess at primes",
    200_000,
    (upTo) => check({ game: "prime", guess: "n > 1", upTo }),
    (result, n) => has({ checked: n, wrong: range(2, n).filter(loser(primes(n), n)).length, firstWrong: 9 })(result),
  ],
  ["a list without a period", 2 ** 24, (n) => solve({ game: WITHOUT_A_PERIOD, n }), solves(() => WITHOUT_A_PERIOD)],
  [
    "one of several piles without a period",
    2 ** 24,
    (pile) => solve({ game: WITHOUT_A_PERIOD, piles: [pile, 5] }),
    (result, n) => {
      const values = new Uint8Array(n + 1);
      for (let pile = 0; pile <= n; pile++)
        values[pile] = mex(after(pile, WITHOUT_A_PERIOD).map((left) => values[left]));
      hasNimValues(values[n], 0)(result);
    },
  ],
  ["cubes", 2 ** 24, (n) => solve({ game: "cube", n }), solves((n) => amounts((k) => k ** 3, n))],
  [
    "triangular numbers",
    2 ** 24,
    (n) => solve({ game: "triangular", n }),
    solves((n) => amounts((k) => (k * (k + 1)) / 2, n)),
  ],
  ["Fibonacci numbers", 2 ** 24, (n) => solve({ game: "fibonacci", n }), solves((n) => amounts(fibonacci, n))],
  ["powers", 2 ** 24, (n) => solve({ game: "powers-of-3", n }), solves((n) => amounts((k) => 3 ** (k - 1), n))],
  ["nim-values", 2 ** 24, (upTo) => sequence({ upTo, of: "nim" }), follows(squares, mex)],
  [
    "one of several piles",
    2 ** 24,
    (pile) => solve({ piles: [pile, 5] }),
    // The row above holds this sequence to its rule.
    async (result, n) => hasNimValues((await sequence({ upTo: n, of: "nim" }))[n], 0)(result),
  ],
  ["game lengths", 2 ** 24, (upTo) => sequence({ upTo, of: "length" }), follows(squares, gameLength)],
  [
    "a checked nim-value",
    2 ** 24,
    (from) => check({ game: "1,2", answers: "1", from, of: "nim" }),
    judges((n) => n % 3),
  ],
  [
    "a checked game length",
    2 ** 24,
    (from) => check({ game: "1,2", answers: "1", from, of: "length" }),
    // The winner takes the remainder, and each two moves after that take 3.
    judges((n) => 1 + 2 * Math.floor(n / 3)),
  ],
  // Taking at most half, the losing piles are one below a power of 2, and an even pile's nim-value is its half.
  ["a formula with a shape", 1_000_000, (n) => solve({ game: "x <= n/2", n }), winsBy(1_000_000 - (2 ** 19 - 1))],
  [
    "any other formula with n",
    30_000,
    (n) => solve({ game: "x <= n/2 and gcd(x, n) > 0", n }),
    winsBy(30_000 - (2 ** 14 - 1)),
  ],
  [
    "one of several piles of a formula with n",
    30_000,
    (pile) => solve({ game: "x <= n/2", piles: [pile, 5] }),
    hasNimValues(15_000, 1),
  ],
  [
    "a formula without n",
    2 ** 24,
    (n) => solve({ game: "power(x, 3)", n }),
    solves((n) => amounts((k) => 3 ** (k - 1), n)),
  ],
  [
    "the moves that a formula allows",
    1e6,
    (upTo) => sequence({ game: "x > 0", upTo }),
    (losing) => assert.deepEqual(losing, [0]),
  ],
  ["the sieve on Nim", 1e6, (n) => solve({ game: "nim", n, solver: "sieve" }), winsBy(1e6)],
  ["bottom-up on a long range", 1e6, (n) => solve({ game: "1..1001", n, solver: "bottom-up" }), winsBy(1e6 % 1002)],
  ["the moves in a result", 1e6, (n) => moves({ game: "nim", n }), assertOnlyTheLastWins],
  [
    "the moves in a result with 100 piles",
    100_000,
    (count) => moves({ game: "nim", piles: [count, ...new Array(99).fill(0)] }),
    assertOnlyTheLastWins,
  ],
  [
    "a guess",
    2 ** 24,
    (upTo) => check({ game: "1,2", guess: "n % 3 > 0", upTo }),
    has({ checked: 2 ** 24, wrong: 0, holdsForAll: true }),
  ],
];

/** Checks the moves from one pile of Nim. */
function assertOnlyTheLastWins(all, n) {
  assert.equal(all.length, n);
  assert.ok(all.every(({ take, wins }, index) => take === index + 1 && wins === (take === n)));
}

/** This takes minutes at the limit, so it is only started there. */
export const SLOWEST_LIMITS = [
  ["bottom-up on the square game", 1e8, (n, options) => solve({ n, solver: "bottom-up" }, options)],
];
