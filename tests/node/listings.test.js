// How a formula reads in a listing. tests/wide runs the listings.

import assert from "node:assert/strict";
import test from "node:test";
import { freshInstance } from "../../benches/instance.js";
import { importSource } from "../../scripts/source.js";

const { listing, LANGUAGES } = await importSource("listings/listing.ts", "listings/languages.ts");
const engine = await freshInstance();

function linesOf(game, language, solver = "bottom-up", misere = false) {
  return listing(solver, engine.ask("describe", { game, misere, n: 9 }), LANGUAGES[language]);
}

const sourceOf = (...question) =>
  linesOf(...question)
    .map(({ text }) => text)
    .join("\n");

/** A formula, and then its Python, Java, C++ and JavaScript. */
const SPELLINGS = [
  ["x <= n/2", "x <= n // 2", "x <= n / 2", "x <= n / 2", "x <= Math.floor(n / 2)"],
  [
    "n % x == 0 and 1 < x < n",
    "n % x == 0 and 1 < x and x < n",
    "n % x == 0 && 1 < x && x < n",
    "n % x == 0 && 1 < x && x < n",
    "n % x === 0 && 1 < x && x < n",
  ],
  ["(n - x) % 3 != 0", "(n - x) % 3 != 0", "(n - x) % 3 != 0", "(n - x) % 3 != 0", "(n - x) % 3 !== 0"],
  [
    "(x - n) % 3 > 1",
    "(x - n) % 3 > 1",
    "Math.floorMod(x - n, 3) > 1",
    "floorMod(x - n, 3) > 1",
    "floorMod(x - n, 3) > 1",
  ],
  ["x*x <= 2n", "x * x <= 2 * n", "(long) x * x <= 2 * n", "(long long) x * x <= 2 * n", "x * x <= 2 * n"],
  ["x in {1, n}", "x in {1, n}", "x == 1 || x == n", "x == 1 || x == n", "[1, n].includes(x)"],
  [
    "x < 2 or not prime(x) and x < n",
    "x < 2 or (not self.isPrime(x) and x < n)",
    "x < 2 || (!isPrime(x) && x < n)",
    "x < 2 || (!isPrime(x) && x < n)",
    "x < 2 || (!isPrime(x) && x < n)",
  ],
];

for (const [game, ...spellings] of SPELLINGS) {
  test(`${game} reads as a programmer would write it`, () => {
    const printed = Object.keys(LANGUAGES).map((language) => sourceOf(game, language).match(/return ([^;\n]*)/)[1]);
    assert.deepEqual(printed, spellings);
  });
}

test("a listing has only the helpers and headers that its formula needs", () => {
  const extras = (...question) =>
    sourceOf(...question)
      .match(/(?<=include <|import |def |^ {4}(bool|long long) )\w+/gm)
      .join(" ");
  assert.equal(extras("x <= n/2", "python"), "isMove firstPlayerWins");
  assert.equal(extras("x <= n/2", "cpp", "recursive", true), "isMove firstPlayerWins hasMove");
  assert.equal(extras("square(x)", "python"), "isqrt isMove firstPlayerWins isSquare");
  assert.equal(extras("square(x)", "cpp"), "cmath vector isMove firstPlayerWins isSquare isqrt");
});

test("a step enters the solver's own method, whatever surrounds it", () => {
  for (const language of Object.keys(LANGUAGES)) {
    for (const [solver, name] of [
      ["recursive", "firstPlayerWins"],
      ["top-down", "wins"],
    ]) {
      const entered = linesOf("prime(x + n)", language, solver, true).filter(({ roles }) => roles?.includes("enter"));
      assert.deepEqual(
        entered.map(({ text }) => text.match(/(\w+)\(/)[1]),
        [name],
      );
    }
  }
});
