// Attributes that between them show every panel and kind of rule, and the product's lists to hold that against.

import { readFileSync } from "node:fs";
import { SHIPPED } from "../../scripts/languages.js";

export const LANGUAGES = ["en", ...SHIPPED];

/** The registry imports the built engine, so its tables are read as text. */
const registry = readFileSync(new URL("../../www/panels/registry.ts", import.meta.url), "utf8");
const namesIn = (text) => Array.from(text.matchAll(/^ {2}"?([a-z-]+)"?: \{/gm), ([, name]) => name).sort();
export const PANELS = namesIn(registry);
export const PUBLIC_PANELS = namesIn(registry.split("const INTERNAL_PANELS")[0]);

/** The panels that have something to show. `withheld` is only ever a notice. */
export const DRAWN = ".panel:not(.empty), .panel.withheld";

/** Every other one gives its verdict at once. */
export const LAYOUTS = [
  { view: "watch" },
  { view: "play" },
  { view: "solvers", solver: "top-down", step: 5 },
  { view: "solvers", solver: "bottom-up", quiz: "" },
  { view: "pattern", guess: "n % 2 == 0" },
  { show: "rule question" },
  { show: "rule verdict game-tree positions nim-values" },
  { "hide-answer": "" },
  { tool: "moves" },
  { tool: "ideas" },
  { view: "pattern" },
  { show: "verdict compare chart myths check statistics" },
];

/** `tests/wide/samples.test.js` fails where a kind of rule is missing. */
export const RULES = {
  squares: { game: "square", n: 18 },
  divisors: { game: "divisor", n: 12 },
  cubes: { game: "cube", n: 30 },
  "triangular numbers": { game: "triangular", n: 16 },
  primes: { game: "prime", n: 25 },
  "Fibonacci numbers": { game: "fibonacci", n: 20 },
  powers: { game: "powers-of-3", n: 28 },
  Nim: { game: "nim", n: 9 },
  "a list": { game: "1,3,4", n: 14 },
  "a long list": { game: "1-8,10", n: 23 },
  "a range": { game: "1..9", n: 21 },
  "a range too long to list": { game: "1..5000", n: 15 },
  "a formula with n": { game: "x <= n/2", n: 20 },
  "a formula without n": { game: "x % 3 == 1", n: 13 },
  misère: { game: "square", n: 17, misere: "" },
  "several piles": { game: "square", piles: "5,12" },
  "several piles in misère play": { game: "nim", piles: "3,4,5", misere: "" },
};

/** The same where piles split or are tied together. */
export const SPLIT_AND_TIED_RULES = {
  Kayles: { game: "kayles", n: 11 },
  "Dawson's chess": { game: "dawson", n: 10 },
  "a board of signs": { game: "flip-game", piles: "++++-++++++" },
  "unequal piles": { game: "grundy", n: 8 },
  "every octal digit": { game: "4.1234567", n: 7 },
  "a code with no move": { game: "0.0", n: 3 },
  "Kayles in misère play": { game: "kayles", n: 6, misere: "" },
  "Wythoff's game": { game: "wythoff", piles: "9,7" },
  "Fibonacci Nim": { game: "fibonacci-nim", n: 20 },
  stairs: { game: "staircase", piles: "1,2,3,1,2" },
  "one from each": { game: "one-from-each", piles: "2,3,4,1" },
};

/** The same for the games on a row, which have no pattern and may end in a tie. */
export const ROW_RULES = {
  "either end": { game: "predict-the-winner", row: "3,9,1,2,7" },
  "a growing run": { game: "stone-game-ii", row: "2,7,9,4,4" },
  "a tie": { game: "stone-game-iii", row: "1,2,3,6" },
  cuts: { game: "stone-game-v", row: "6,2,3,4,5,5" },
  "two rows": { game: "stone-game-vi", row: "6,4,2,5", "second-row": "1,7,3,2" },
  "large values": { game: "stone-game-vii", row: "1000000000,-999999999,123456789,7" },
  merges: { game: "stone-game-viii", row: "-1,2,-3,4,-5" },
  remainders: { game: "stone-game-ix", row: "5,1,2,4" },
  "a total to reach": { game: "can-i-win", row: "1..4", n: 8 },
};
