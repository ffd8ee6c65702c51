// The limits in docs/limits.md at which a function refuses, each as a call that takes the size to try.

import { check, cost, decide, moves, sequence, solve, trace } from "../../dist/takeaway.mjs";

const counting = (length) => Array.from({ length }, (_, index) => index + 1);
const WITHOUT_A_PERIOD = "1009,30011,500009,999983";
const BOUNDED_FORMULA = "x % 2 == 1 and x < 6";

/** [name, limit, call]. These are quick even at the limit. */
export const QUICK_LIMITS = [
  ["the divisor game", 2n ** 53n - 1n, (n) => solve({ game: "divisor", n })],
  ["one of several piles of the divisor game", 2n ** 53n - 1n, (pile) => solve({ game: "divisor", piles: [pile, 5] })],
  ["deciding the square game", 10n ** 12n, (n) => decide({ n })],
  ["a list with a period", 2n ** 53n - 1n, (n) => solve({ game: "1,3,4", n })],
  ["a bounded formula", 2n ** 53n - 1n, (n) => solve({ game: BOUNDED_FORMULA, n })],
  [
    "one of several piles of a bounded formula",
    2n ** 53n - 1n,
    (pile) => solve({ game: BOUNDED_FORMULA, piles: [pile, 5] }),
  ],
  ["top-down", 1_000_000n, (n) => solve({ n, solver: "top-down" })],
  ["recursive", 10_000n, (n) => solve({ n, solver: "recursive", order: "largest-first" })],
  ["counting recursive calls", 10_000n, (n) => cost({ n, solver: "recursive" })],
  ["a trace", 1_000_000n, (n) => trace({ n, solver: "sieve" })],
  ["a cost", 1_000_000n, (n) => cost({ n, solver: "sieve" })],
  ["a trace of parity", 2n ** 53n - 1n, (n) => trace({ game: "divisor", n, solver: "parity" })],
  ["the cost of parity", 2n ** 53n - 1n, (n) => cost({ game: "divisor", n, solver: "parity" })],
  ["an opening", 9_999n, (count) => solve({ game: "1", n: 20_000, opening: new Array(Number(count)).fill(1) })],
  ["a checked n of primes", 200_000n, (from) => check({ game: "prime", answers: "true", from })],
  ["the moves in a list", 1_000n, (count) => moves({ game: counting(Number(count)).map((move) => move + 1), n: 5 })],
  ["the size of a listed move", 1_000_000n, (move) => moves({ game: [move], n: 5 })],
  ["the number of piles", 100n, (count) => solve({ piles: counting(Number(count)) })],
  ["Nim", 2n ** 53n - 1n, (n) => solve({ game: "nim", n })],
  ["one of several piles of Nim", 2n ** 53n - 1n, (pile) => solve({ game: "nim", piles: [pile, 5] })],
  ["a long range", 2n ** 53n - 1n, (n) => solve({ game: "1..5000", n })],
  ["one of several piles of a long range", 2n ** 53n - 1n, (pile) => solve({ game: "1..5000", piles: [pile, 5] })],
  ["a range's largest move", 2n ** 53n - 1n, (move) => solve({ game: `1..${move}`, n: 5 })],
  ["one of several piles of a list", 2n ** 53n - 1n, (pile) => solve({ game: "1,2,3", piles: [pile, 5] })],
  ["a formula's length as typed", 500n, (length) => solve({ game: `x<${"n".padStart(Number(length) - 2)}`, n: 5 })],
  [
    "a formula's length in standard spelling",
    500n,
    (length) => solve({ game: `x${"+1".repeat(122)}<${"9".repeat(Number(length) - 492)}`, n: 5 }),
  ],
  [
    "a formula's nesting",
    20n,
    (depth) => solve({ game: `${"abs(".repeat(Number(depth))}x${")".repeat(Number(depth))} < n`, n: 5 }),
  ],
];

export const SLOW_LIMITS = [
  ["the square game", 2n ** 32n, (n) => solve({ n })],
  // Straight after it, to use the same table.
  ["a checked n of the square game", 2n ** 32n, (from) => check({ answers: "true", from })],
  ["the misère square game", 10n ** 8n, (n) => solve({ n, misere: true })],
  ["bottom-up on the divisor game", 2n ** 24n, (n) => solve({ game: "divisor", n, solver: "bottom-up" })],
  ["the misère divisor game", 2n ** 24n, (n) => solve({ game: "divisor", n, misere: true })],
  ["primes", 200_000n, (n) => solve({ game: "prime", n })],
  ["the nim-values of primes", 200_000n, (upTo) => sequence({ game: "prime", upTo, of: "nim" })],
  ["the game lengths of primes", 200_000n, (upTo) => sequence({ game: "prime", upTo, of: "length" })],
  ["a guess at primes", 200_000n, (upTo) => check({ game: "prime", guess: "n > 1", upTo })],
  ["a list without a period", 2n ** 24n, (n) => solve({ game: WITHOUT_A_PERIOD, n })],
  ["one of several piles without a period", 2n ** 24n, (pile) => solve({ game: WITHOUT_A_PERIOD, piles: [pile, 5] })],
  ["cubes", 2n ** 24n, (n) => solve({ game: "cube", n })],
  ["triangular numbers", 2n ** 24n, (n) => solve({ game: "triangular", n })],
  ["Fibonacci numbers", 2n ** 24n, (n) => solve({ game: "fibonacci", n })],
  ["powers", 2n ** 24n, (n) => solve({ game: "powers-of-3", n })],
  ["nim-values", 2n ** 24n, (upTo) => sequence({ upTo, of: "nim" })],
  ["one of several piles", 2n ** 24n, (pile) => solve({ piles: [pile, 5] })],
  ["game lengths", 2n ** 24n, (upTo) => sequence({ upTo, of: "length" })],
  ["a checked nim-value", 2n ** 24n, (from) => check({ game: "1,2", answers: "1", from, of: "nim" })],
  ["a checked game length", 2n ** 24n, (from) => check({ game: "1,2", answers: "1", from, of: "length" })],
  ["a formula with n", 30_000n, (n) => solve({ game: "x <= n/2", n })],
  ["one of several piles of a formula with n", 30_000n, (pile) => solve({ game: "x <= n/2", piles: [pile, 5] })],
  ["a formula without n", 2n ** 24n, (n) => solve({ game: "power(x, 3)", n })],
  ["the moves that a formula allows", 1_000_000n, (upTo) => sequence({ game: "x > 0", upTo })],
  ["the sieve on Nim", 1_000_000n, (n) => solve({ game: "nim", n, solver: "sieve" })],
  ["bottom-up on a long range", 1_000_000n, (n) => solve({ game: "1..1001", n, solver: "bottom-up" })],
  ["the moves in a result", 1_000_000n, (n) => moves({ game: "nim", n })],
  [
    "the moves in a result with 100 piles",
    100_000n,
    (count) => moves({ game: "nim", piles: [count, ...new Array(99).fill(0)] }),
  ],
  ["a guess", 2n ** 24n, (upTo) => check({ game: "1,2", guess: "n % 3 > 0", upTo })],
];

/** This takes minutes at the limit, so it is only started there. */
export const SLOWEST_LIMITS = [
  ["bottom-up on the square game", 10n ** 8n, (n, options) => solve({ n, solver: "bottom-up" }, options)],
];
