// A reader's guess at the pattern, and the page's own account of it, against plain tables.

import assert from "node:assert/strict";
import test from "node:test";
import { freshInstance } from "../../benches/instance.js";
import { check } from "../../dist/takeaway.mjs";
import {
  beyondDoubt,
  evaluate,
  Fault,
  listMoves,
  randomCondition,
  randomList,
  range,
  spell,
  tablesOf,
} from "../support/formulas.js";
import { seeded } from "../support/random.js";

const engine = await freshInstance();
const random = seeded(292);
const { below, pick } = random;

/** Who wins each pile, where `isMove(n, x)` is the rule. */
function winners(isMove, last, misere) {
  const wins = [];
  for (let n = 0; n <= last; n++) {
    let [isStuck, canWin] = [true, false];
    for (let x = 1; x <= n && !canWin; x++) if (isMove(n, x)) [isStuck, canWin] = [false, !wins[n - x]];
    wins.push(isStuck ? misere : canWin);
  }
  return wins;
}

/** The guess at n, or undefined where it has no value. */
function said(tree, n) {
  try {
    return evaluate(tree, n);
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
  }
}

/** Checks everything that the result claims against `wins`, which reaches far past `upTo`. */
function assertChecked(question, tree, wins) {
  const guess = spell(tree, random);
  const label = JSON.stringify({ ...question, guess });
  const asked = range(1, question.upTo);
  const faulty = asked.find((n) => said(tree, n) === undefined);
  if (faulty)
    return assert.throws(() => engine.ask("check", { ...question, guess }), new RegExp(`n = ${faulty}\\.`), label);
  const result = engine.ask("check", { ...question, guess });
  const wrong = asked.filter((n) => said(tree, n) !== wins[n]);
  assert.deepEqual(
    [result.checked, result.wrong, result.firstWrong],
    [question.upTo, wrong.length, wrong[0] ?? null],
    label,
  );
  if (result.holdsForAll || result.laterWrong !== null) {
    // A proof for all n is about whole numbers, so it passes over an overflow.
    const first = wins.findIndex((truth, n) => n > 0 && said(tree, n) === !truth);
    assert.equal(first, result.holdsForAll ? -1 : result.laterWrong, label);
  }
  return result;
}

test("random guesses about random lists", () => {
  for (let round = 0; round < 600; round++) {
    const [game, misere] = [randomList(random, 4, 10), below(3) === 0];
    const { wins } = tablesOf(listMoves(game, 1_000), misere);
    assertChecked({ game, misere, upTo: pick([1, 2, 5, 300]) }, randomCondition(random, ["n"], 2 + below(3)), wins);
  }
});

/** A term that repeats, or nearly: what a proof for all n has to reason about. */
function rhythmic(depth) {
  const small = () => BigInt(2 + below(7));
  const inner = () => rhythmic(depth - 1);
  if (depth === 0) return below(4) ? "n" : small();
  return pick([
    () => beyondDoubt([pick(["/", "/", "%", "gcd"]), inner(), below(6) ? small() : ["negative", small()]]),
    () => beyondDoubt([pick(["+", "-", "*"]), inner(), inner()]),
    () => ["^", inner(), 2n],
    () => [pick(["min", "max"]), inner(), BigInt(below(60))],
    () => ["abs", beyondDoubt(["-", inner(), BigInt(below(60))])],
  ])();
}

/** A condition that is false at first, and may or may not hold later. */
function rare() {
  const number = (bound) => BigInt(below(bound));
  const repeating = () => ["%", rhythmic(1 + below(3)), 2n + number(9)];
  const tree = pick([
    () => ["chain", repeating(), "==", number(9)],
    () => ["and", ["chain", repeating(), "==", number(5)], ["chain", repeating(), ">", repeating()]],
    () => ["and", ["chain", "n", pick([">", ">=", "=="]), number(700)], ["chain", repeating(), "==", number(5)]],
    () => ["chain", number(700), pick(["<", "<="]), "n", "<", number(700)],
    () => ["in", "n", number(700), ["negative", number(900)]],
    () => ["in", repeating(), "n", number(12)],
    () => ["chain", rhythmic(2), pick(["==", ">"]), number(700)],
    () => ["digits", repeating(), pick(["n", number(700)])],
    () => [pick(["prime", "square"]), repeating()],
  ])();
  return [1, 2, 3].every((n) => said(tree, n) === false) ? tree : rare();
}

test("a guess that is right at first is settled for all n only if it stays right", () => {
  const counts = { proved: 0, refuted: 0, open: 0 };
  for (let round = 0; round < 60; round++) {
    const [game, misere] = [randomList(random, 4, 12), below(3) === 0];
    const { wins } = tablesOf(listMoves(game, 2_500), misere);
    const length = range(1, 300).find((shift) => wins.every((truth, n) => n < 1_000 || truth === wins[n - shift]));
    const late = (n) => wins[(n % length) + length * Math.ceil(1_000 / length)];
    const among = (member, items) => ["in", member, ["negative", 1n], ...items.map(BigInt)];
    const differing = (a, b) => ["or", ["and", a, ["not", b]], ["and", b, ["not", a]]];
    const repeats = among(["%", "n", BigInt(length)], range(0, length - 1).filter(late));
    const exceptions = range(1, 1_000).filter((n) => wins[n] !== late(n));
    const right = exceptions.length ? differing(repeats, among("n", exceptions)) : repeats;
    if (spell(right).length > 130) continue;
    assert.equal(assertChecked({ game, misere, upTo: 3 }, right, wins).holdsForAll, true, `${game}`);
    for (const tree of [repeats, ...range(1, 25).map(() => differing(right, rare()))]) {
      if (spell(tree).length > 400) continue;
      const { holdsForAll, laterWrong } = assertChecked({ game, misere, upTo: 3 }, tree, wins);
      counts[holdsForAll ? "proved" : laterWrong ? "refuted" : "open"]++;
    }
  }
  assert.ok(
    Object.values(counts).every((count) => count > 50),
    JSON.stringify(counts),
  );
});

test("what is settled, and what is only seen", async () => {
  for (const [game, guess, firstWrong, holdsForAll, laterWrong] of [
    ["1,2,6", "n % 7 not in {0, 3}", null, true, null],
    ["1,2,3", "n % 4 != 0 or n == 1000000", null, false, 1_000_000],
    ["1,2,3", "n % 4 != 0 or n == 10^15", null, false, null],
    ["1,2,3", "n % 4 != 0 or power(n - 1, 1003)", null, false, null],
    ["1,2", "n != 0 mod 3", null, true, null],
    ["1,2,6", "n ≢ 0, 3 (mod 7)", null, true, null],
    ["1,2", "n = 1 mod 3 or n = -1 mod 3", null, true, null],
    ["1..5000", "n % 5001 != 0", null, true, null],
    ["1..5000", "n > 0", null, false, 5001],
    ["1..10^12", "n > 0", null, false, null],
    ["x <= n/2", "not power(n + 1, 2)", null, false, null],
    ["square", "n % 2 == 1", 4, false, null],
  ]) {
    const result = await check({ game, guess, upTo: 100 });
    assert.deepEqual(
      [result.firstWrong, result.holdsForAll, result.laterWrong],
      [firstWrong, holdsForAll, laterWrong],
      guess,
    );
  }
});

test("a guess is refused under its own key", async () => {
  for (const [guess, message] of [
    ["x > 1", /n was expected/],
    ["n % 2", /A comparison .* was expected/],
    ["", /was expected/],
    ["n % 4 in {1-3}", /range as 1 <= n <= 3/],
    ["n != 0 and n != 3 mod 7", /what “mod” applies to/],
    ["10 / (n - 4) > 0", /divides by zero.*n = 4\./],
  ])
    await assert.rejects(check({ guess, upTo: 10 }), { key: "guess", message });
  await assert.rejects(check({ guess: "n > 1", upTo: 10, answers: "WL" }), { code: "invalid-input" });
});

/** How each sentence about a series gets a term from the one before. */
const NEXT_TERM = {
  powers: (term, { factor }) => term * factor,
  times: (term, { factor }) => term * factor,
  belowPowers: (term, { factor }) => (term + 1) * factor - 1,
  timesMore: (term, { factor, step }) => term * factor + step,
  timesLess: (term, { factor, step }) => term * factor - step,
};

/** Asserts that a reader who follows the sentences gets `wins`, and gives their kinds. */
function assertTrueOf(wins, { sentences }, label) {
  const said = sentences.map(({ kind, values }) => ({
    ...values,
    kind: kind.split(".")[1],
    extent: kind.split(".")[2],
  }));
  const [{ kind, extent, start, modulus, remainders, count }] = said;
  if (kind === "long") {
    assert.ok(
      wins.every((truth, n) => n < start + modulus || truth === wins[n - modulus]),
      label,
    );
    assert.equal(wins.slice(start, start + modulus).filter((truth) => !truth).length, count, label);
    return [kind];
  }
  const series = said.find(({ kind }) => kind in NEXT_TERM);
  const spelledOut = (positions) => {
    const numbers = positions.filter((text) => text !== "…").map(Number);
    if (numbers.length === positions.length) return numbers;
    const terms = [series.first];
    while (terms.at(-1) < wins.length) terms.push(NEXT_TERM[series.kind](terms.at(-1), series));
    const shown = numbers.filter((number) => number >= series.first);
    assert.deepEqual(shown, terms.slice(0, shown.length), label);
    const power = { powers: series.first, belowPowers: series.first + 1 }[series.kind] ?? 1;
    assert.ok(evaluate(["power", BigInt(power), BigInt(series.factor)]), label);
    return [...numbers, ...terms];
  };
  const listedBy = (...kinds) =>
    new Set(said.filter(({ kind }) => kinds.includes(kind)).flatMap(({ positions }) => spelledOut(positions)));
  const [losing, winning] = [listedBy("never", "alsoLoses"), listedBy("always", "butWins")];
  const loses = {
    never: () => false,
    always: () => true,
    even: (n) => n % 2 === 0,
    odd: (n) => n % 2 === 1,
    remainders: (n) => remainders.includes(n % modulus),
    others: (n) => !remainders.includes(n % modulus),
  }[kind];
  assert.equal(losing.size + winning.size > 0, extent === "mostly", label);
  const told = (n) => winning.has(n) || !(losing.has(n) || loses(n));
  assert.equal(
    wins.findIndex((truth, n) => (extent !== "from" || n >= start) && told(n) !== truth),
    -1,
    label,
  );
  return [extent, ...said.map(({ kind }) => kind)];
}

/** Asserts that the pattern passes as a guess up to `upTo`, and says whether it has that form. */
function assertPassesAsGuess({ guess }, question, upTo, label) {
  if (guess !== null) assert.equal(engine.ask("check", { ...question, guess, upTo }).wrong, 0, label);
  return guess !== null;
}

test("the pattern of 1,2,6 is proved: n mod 7 is 0 or 3", () => {
  const { sentences, seen, period } = engine.ask("finding", { game: "1,2,6", upTo: 100 });
  const [{ kind, values }] = sentences;
  assert.deepEqual(
    [kind, values.modulus, values.remainders, seen, period],
    ["pattern.remainders.exactly", 7, [0, 3], null, 7],
  );
});

test("what is said of a list is proved, and true of its table", () => {
  const kinds = range(1, 400).flatMap(() => {
    const [game, misere] = [randomList(random, 5, pick([6, 14, 30])), below(3) === 0];
    const finding = engine.ask("finding", { game, misere, upTo: 100 });
    assert.equal(finding.seen, null);
    const { wins } = tablesOf(listMoves(game, 600 + 3 * finding.period), misere);
    const label = JSON.stringify({ game, misere, finding });
    const hasGuess = assertPassesAsGuess(finding, { game, misere }, wins.length, label);
    const kinds = assertTrueOf(wins, finding, label);
    assert.ok(hasGuess || kinds.includes("long") || kinds.includes("from"), label);
    return kinds;
  });
  for (const kind of "exactly from mostly long odd even remainders alsoLoses butWins".split(" "))
    assert.ok(kinds.includes(kind), kind);
});

test("what is said of a formula is true as far as it is said to be seen", () => {
  const families = [
    (a, b) => [`x <= (n - ${b})/${a}`, (n, x) => x <= (n - b) / a],
    (a, b) => [`${a}x <= ${a - 1}n + ${b % 3} - 1`, (n, x) => a * x <= (a - 1) * n + (b % 3) - 1],
    (a, b) => [`2x <= n + ${b} - ${a}`, (n, x) => 2 * x <= n + b - a],
    (a, b) => [`n % x == ${b % 3} and ${a - 2} < x < n`, (n, x) => n % x === b % 3 && a - 2 < x && x < n],
    (a, b) => [`x <= n % ${a} + ${b}`, (n, x) => x <= (n % a) + b],
    (a, b) => [`x % ${a} == ${b % a}`, (_, x) => x % a === b % a],
    (a, b) => [`n % ${a + b + 2} == 0`, (n) => n % (a + b + 2) === 0],
    (a, b) => [`x < ${a} and n < ${9 * b}`, (n, x) => x < a && n < 9 * b],
    (a, b) => [`x < ${a} or n == ${200 * b}`, (n, x) => x < a || n === 200 * b],
  ];
  const kinds = range(0, 179).flatMap((round) => {
    const [[game, isMove], misere] = [families[round % families.length](2 + below(3), below(5)), below(3) === 0];
    const finding = engine.ask("finding", { game, misere, upTo: 1_000 });
    const label = JSON.stringify({ game, misere, finding });
    assert.equal(finding.seen, 1_000, label);
    assert.equal(assertPassesAsGuess(finding, { game, misere }, 1_000, label), finding.sentences.length > 0, label);
    return finding.sentences.length ? assertTrueOf(winners(isMove, finding.seen, misere), finding, label) : "none";
  });
  for (const kind of ["none", "never", "always", "others", ...Object.keys(NEXT_TERM)])
    assert.ok(kinds.includes(kind), kind);
});
