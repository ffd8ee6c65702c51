// For the hardest questions of each operation: the longest slice, and the most that was announced beside the time taken.

import { finish, freshInstance } from "./instance.js";
import { figure, heading, print, time } from "./measure.js";

/** @type {(count: number, pile: unknown) => unknown[]} */
const many = (count, pile) => new Array(count).fill(pile);
/** The number within the limit that has the most divisors, and one of the hardest to factor. */
const [RICH, SEMIPRIME] = [8_086_598_962_041_600, 94_906_249 * 94_906_247];

/** @type {[operations: string, name: string, question: object][]} */
const CASES = [
  ["solve decide watch play options branches nearby", "3 × 10^8", { n: 3e8 - 1 }],
  ["decide play options", "near 10^12", { n: 999_999_000_001 }],
  ["solve moves nimValues", "100 piles of 10^6", { piles: many(100, 1e6) }],
  ["solve moves watch play options nimValues", "divisor, 10 rich piles", { game: "divisor", piles: many(10, RICH) }],
  ["watch branches nearby", "divisor, 100 rich piles", { game: "divisor", piles: many(100, RICH) }],
  ["solve", "divisor, 10 semiprimes", { game: "divisor", piles: many(10, SEMIPRIME) }],
  ["solve moves", "divisor, 100 semiprimes", { game: "divisor", piles: many(100, SEMIPRIME) }],
  ["solve", "1-1000 at 10^15", { game: "1-1000", n: 1e15 }],
  ["solve", "1-1000 at 10^6", { game: "1-1000", n: 1e6 }],
  ["watch moves", "1-1000, 100 piles", { game: "1-1000", piles: many(100, 1e15) }],
  ["period", "1 or 10^6", { game: [1, 1e6] }],
  ["finding", "1 or 10^6", { game: [1, 1e6], upTo: 1e6 }],
  ["finding", "10^6", { upTo: 1e6 }],
  ["moves", "Nim at 10^6", { game: "nim", n: 1e6 }],
  ["survey", "Nim", { game: "nim", n: 1_000 }],
  ["survey steps calls", "Nim (15, 20, 25)", { game: "nim", piles: [15, 20, 25], solver: "top-down" }],
  ["positions", "divisor, 100 rich piles", { game: "divisor", piles: many(100, RICH) }],
  ["steps", "nim-values at 10^6", { n: 1e6, solver: "nim-values" }],
  ["solve watch", "a formula's divisors at 10^6", { game: "n % x == 0 and 1 < x < n", n: 1e6 }],
  ["solve watch options", "x <= n/2 at 10^6", { game: "x <= n/2", n: 1e6 }],
  ["solve", "gcd(x, n) == 1", { game: "gcd(x, n) == 1", n: 30_000 }],
  ["solve", "top-down, x <= n/2", { game: "x <= n/2", n: 15_000, solver: "top-down" }],
  ["solve", "top-down, Nim", { game: "nim", n: 30_000, solver: "top-down" }],
  ["sequence", "divisor nim-values to 2^24", { game: "divisor", upTo: 2 ** 24, of: "nim" }],
  ["sequence", "1-1000 lengths to 2^24", { game: "1-1000", upTo: 2 ** 24, of: "length" }],
  ["trace cost measure", "Nim at 10^6", { game: "nim", n: 1e6 }],
  ["trace calls growth", "recursive at 10,000", { n: 1e4, solver: "recursive" }],
  ["calls", "divisor at 10^6", { game: "divisor", n: 1e6, solver: "top-down" }],
  ["solve watch play options", "either end, 10^6", { game: "deque", row: many(1e6, 7) }],
  ["solve watch play", "Stone Game III, 10^6", { game: "stone-game-iii", row: many(1e6, 7) }],
  ["solve watch", "Stone Game V, 1,000", { game: "stone-game-v", row: many(1e3, 7) }],
  ["solve play", "Stone Game VI, 200,000", { game: "stone-game-vi", row: many(2e5, 7), secondRow: many(2e5, 3) }],
  ["solve play", "Stone Game VIII, 10^6", { game: "stone-game-viii", row: many(1e6, 7) }],
  ["solve", "Can I Win, 24", { game: "can-i-win", row: "1..24", n: 290 }],
  ["steps calls", "Stone Game V, 100", { game: "stone-game-v", row: many(100, 7), solver: "top-down" }],
  ["solve watch", "Grundy's game at 10^6", { game: "grundy", n: 1e6 }],
  ["solve", "0.04 at 200,000", { game: "0.04", n: 2e5 }],
  ["solve watch nimValues", "0.56 at 2^53 - 1", { game: "0.56", n: 2 ** 53 - 1 }],
  ["solve", "misère Kayles at 28", { game: "kayles", n: 28, misere: true }],
  ["solve watch options", "Kayles, 200,000 piles", { game: "kayles", piles: many(2e5 - 1, 1e9) }],
  ["solve watch", "200,000 stairs", { game: "staircase", piles: many(2e5 - 2, 1e9) }],
  ["check", "a guess to 2^24", { game: "1,2", guess: "n % 3 > 0", upTo: 2 ** 24 }],
  ["check", "16 million letters", { game: "1", answers: "WL".repeat(8e6) }],
  ["check", "a million lines", { answers: "true\n".repeat(1e6) }],
];

/** @type {(operation: string, question: object) => Promise<{ longest: number, taken: number, announced: number }>} */
async function follow(operation, question) {
  const instance = await freshInstance();
  const start = performance.now();
  const job = instance.start(operation, question);
  let [last, longest, announced] = [start, 0, 0];
  const { Err } = finish(job, undefined, () => {
    const now = performance.now();
    [last, longest] = [now, Math.max(longest, now - last)];
    // A search announces nothing.
    if (job.searched() === undefined) announced = Math.max(announced, 1000 * job.secondsLeft());
  });
  if (Err) throw new Error(Err.message);
  return { longest, taken: last - start, announced };
}

heading("Operation", "Longest slice", "Taken", "Announced", "Ratio");
for (const [operations, name, question] of CASES) {
  for (const operation of operations.split(" ")) {
    const { longest, taken, announced } = await follow(operation, question);
    print(`${operation}: ${name}`, time(longest), time(taken), time(announced), `${figure(announced / taken)}×`);
  }
}
