// How a listing reads, and what is said about it. tests/wide runs the listings.

import assert from "node:assert/strict";
import test from "node:test";
import { freshInstance } from "../../benches/instance.js";
import { importSource } from "../../scripts/source.js";

const { listing, LANGUAGES, codeWarning, listed, roughly, inMilliseconds } = await importSource(
  "listings/listing.ts",
  "listings/languages.ts",
  "model/solver/code.ts",
  "words/measures.ts",
);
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

test("a closed form is one line, under the judge's signature where the pile fits it", () => {
  const printed = (question) =>
    listing("closed-form", engine.ask("describe", question), LANGUAGES.java)
      .slice(1, -2)
      .map(({ text }) => text.trim())
      .join(" ");
  for (const [question, source] of [
    [{ game: "1..3", n: 7 }, "canWinNim(int n) { return n % 4 != 0;"],
    [{ game: "1..3", n: 2 ** 31 }, "canWinNim(long n) { return n % 4 != 0;"],
    [{ game: "1..3", n: 7, misere: true }, "firstPlayerWins(long n) { return n % 4 != 1;"],
    [{ game: "1..9", n: 7 }, "firstPlayerWins(long n) { return n % 10 != 0;"],
    [{ game: "nim", n: 7 }, "firstPlayerWins(long n) { return n != 0;"],
  ])
    assert.equal(printed(question), `public boolean ${source}`);
});

test("a judge's name and warning are for one pile only", () => {
  for (const game of ["square", "divisor", "1..3"]) {
    const description = engine.ask("describe", { game, piles: [1, 1, 2] });
    for (const solver of description.solvers) {
      const { text } = listing(solver, description, LANGUAGES.javascript).find(({ text }) => /^function/.test(text));
      assert.equal(text.match(/(\w+)\(piles/)[1], solver === "nim-values" ? "winningMove" : "firstPlayerWins");
      assert.equal(codeWarning(description, solver), undefined);
    }
  }
});

test("a game without a program is refused", () => {
  const description = engine.ask("describe", { game: "nim", piles: [1, 2] });
  assert.equal(listed({ description }).state, "done");
  assert.equal(listed({ description: { ...description, program: null } }).problem.code, "unsupported");
});

test("a list of moves is whole, or else shows that it is cut and where it ends", () => {
  for (const [game, moves] of [
    ["1,3,4", "1, 3, 4"],
    ["1..7, 500", "1, 2, 3, 4, 5, 6, 7, 500"],
    ["1..8, 500", "1, 2, 3, 4, ..., 500 (9 in all)"],
    ["1..1000", "1, 2, 3, 4, ..., 1000 (1000 in all)"],
    ["cube", "1, 8, 27, 64, ... up to n"],
    ["prime", "2, 3, 5, 7, ... up to n"],
    ["powers-of-1000", "1, 1000, 1000000, 1000000000, ... up to n"],
  ])
    assert.equal(linesOf(game, "python")[0].text, `# moves, ascending: ${moves}`);
});

test("a search makes room on its stack only where it needs to", () => {
  const roomy = (question) =>
    Object.keys(LANGUAGES).filter((language) =>
      listing("top-down", engine.ask("describe", { n: 7, ...question }), LANGUAGES[language]).some(({ text }) =>
        /stack|limit/.test(text),
      ),
    );
  assert.deepEqual(roomy({}), Object.keys(LANGUAGES));
  assert.deepEqual(roomy({ order: "largest-first" }), []);
  assert.deepEqual(roomy({ game: "divisor" }), ["python"]);
  assert.deepEqual(roomy({ game: "1,3,4" }), []);
});

test("only plain recursion on a judge's problem has a warning, and its count is exact", () => {
  for (const game of ["square", "divisor"]) {
    for (const order of ["smallest-first", "largest-first"]) {
      const description = engine.ask("describe", { game, order, n: 7 });
      const { solvers, timeout, judge } = description;
      assert.deepEqual(
        solvers.filter((solver) => codeWarning(description, solver)),
        ["recursive"],
      );
      assert.ok(timeout.n <= judge.bound && timeout.calls > 1e10);
      assert.equal(engine.ask("cost", { game, order, n: timeout.n, solver: "recursive" }).calls, String(timeout.calls));
    }
    assert.equal(codeWarning(engine.ask("describe", { game, misere: true, n: 7 }), "recursive"), undefined);
  }
});

test("counts and times are rounded, not cut", () => {
  assert.deepEqual(
    ["71865832581252", "71849999999", "99950000000", "9994999", `1235${"0".repeat(400)}`].map((count) =>
      roughly(count, 6),
    ),
    ["7.19 × 10¹³", "7.18 × 10¹⁰", "1 × 10¹¹", "9.99 × 10⁶", "1.24 × 10⁴⁰³"],
  );
  assert.deepEqual(
    [0.0002, 0.0121, 0.0126, 1.2346].map((time) => inMilliseconds(time).split(/\s/)[0]),
    ["0.001", "0.012", "0.013", "1.23"],
  );
});
