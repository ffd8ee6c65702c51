// The JavaScript listings, run line by line against the step view's marks and the complexity labels.

import assert from "node:assert/strict";
import test from "node:test";
import { freshInstance } from "../../benches/instance.js";
import { importSource } from "../../scripts/source.js";
import { namedGames } from "../support/games.js";

const { listing, LANGUAGES, markedLine, complexity } = await importSource(
  ...["listing", "languages", "marks", "complexity"].map((name) => `listings/${name}.ts`),
);
const engine = await freshInstance();

const GAMES = [
  ...namedGames(engine),
  ...["1", "2,5,9", "1..40", "1..1001", "x <= n/2", "x == 2 or x == n", "x % 7 == 3", "prime(x + n)"],
];

/** Each solver of a game, in both orders and with both endings. */
function* variantsOf(game, position = { n: 7 }) {
  for (const misere of position.piles && game !== "nim" ? [false] : [false, true]) {
    for (const order of ["smallest-first", "largest-first"]) {
      const description = engine.ask("describe", { game, misere, order, ...position });
      for (const solver of description.solvers) yield { description, question: { game, misere, order, solver } };
    }
  }
}

function* eachOf(amounts, onTurn) {
  for (const amount of amounts) {
    onTurn();
    yield amount;
  }
  onTurn();
}

/** What a line with one of these roles is about, and the amount that it tries. */
const WATCHED = { try: "here, take", xor: "pile", cancel: "piles[p], take, p" };

/** The listing's function, which calls `ran(line, position, take, pile)` at each line. A loop's heading runs at every turn. */
function watched(lines, ran) {
  const entry = lines.map(({ text }) => text.match(/^function (?!isMove)(\w+)/)?.[1]).find(Boolean);
  const source = lines.map(({ text, roles = [] }, index) => {
    const values = WATCHED[roles.find((role) => role in WATCHED)] ?? "here";
    const call = `ran(${index}, ${values.replace("here", "i ?? n ?? piles")})`;
    if (/let n =/.test(text)) return text.replace("let ", "");
    if (/^\s*(}|\/\/|$)/.test(text)) return text;
    if (text.startsWith("function")) return `${text} ${call};`;
    if (/if \(.*\) return/.test(text)) return text.replace(/return .*/, `{ ${call}; $& }`);
    if (/for \(const/.test(text)) return text.replace(/of (.*)\) {/, `of eachOf($1, () => ${call})) {`);
    if (/(for|while) \(/.test(text)) return text.replace(/; |while \(/, `$&${call}, `);
    return `${call}; ${text}`;
  });
  return new Function("ran", "eachOf", `let i, n, take, piles;\n${source.join("\n")}\nreturn ${entry};`)(ran, eachOf);
}

function takesFrom(game, n) {
  return engine.ask("moves", { game, n }).map(({ take }) => take);
}

for (const game of GAMES) {
  test(`each step marks a line that runs then, and the moves are tried in one order: ${game}`, () => {
    for (const { description, question } of variantsOf(game)) {
      const { solver } = question;
      const lines = listing(solver, description, LANGUAGES.javascript);
      for (const n of [0, 1, 2, 9].filter((n) => n >= description.smallestPile)) {
        const run = [];
        const { sampleMoves } = description.program;
        watched(lines, (line, pile, take) => run.push({ line, pile, take }))(n, sampleMoves);
        const { steps } = engine.ask("steps", { ...question, n });
        const label = JSON.stringify({ ...question, n });
        // The parity rule is one line, and its steps are a proof.
        if (solver === "parity") {
          assert.ok(steps.every((step) => run.some(({ line }) => line === markedLine(lines, solver, step))));
          continue;
        }
        // One pile's listing only says who wins.
        const listed = steps.filter(({ kind }) => kind !== "cancel");
        for (const [index, step] of steps.entries())
          if (step.kind === "cancel")
            assert.equal(markedLine(lines, solver, step, steps[index + 1]), run.at(-1).line, label);
        let at = -1;
        for (const step of listed) {
          const [marked, pile] = [markedLine(lines, solver, step), step.position + (step.kind === "call" && step.take)];
          at = run.findIndex((ran, index) => index > at && ran.line === marked && ran.pile === pile);
          assert.ok(at >= 0, `${label} ${JSON.stringify(step)}`);
        }
        const takes = (events) => events.flatMap(({ take }) => take ?? []);
        assert.deepEqual(takes(run), takes(listed), label);
      }
    }
  });
}

const POSITIONS = [
  [1, 1, 2],
  [1, 1],
  [1, 1, 1],
  [2, 2],
  [0, 3],
  [4, 1, 3],
  [2, 6],
];

for (const game of GAMES) {
  test(`with several piles too, each step marks a line that runs then: ${game}`, () => {
    for (const { description, question } of variantsOf(game, { piles: [1, 1, 2] })) {
      const { solver } = question;
      const lines = listing(solver, description, LANGUAGES.javascript);
      for (const piles of POSITIONS.filter((piles) => Math.min(...piles) >= description.smallestPile)) {
        const run = [];
        const record = (line, position, take, pile) => run.push({ line, position: String(position), take, pile });
        watched(lines, record)(piles, description.program.sampleMoves);
        const { steps, positions } = engine.ask("steps", { ...question, piles });
        const label = JSON.stringify({ ...question, piles });
        const callers = [];
        let at = -1;
        for (const [index, step] of steps.entries()) {
          const line = markedLine(lines, solver, step, steps[index + 1]);
          // A closed form only says who wins.
          if (solver === "closed-form" && step.kind === "cancel") {
            assert.equal(line, run.at(-1).line, label);
            continue;
          }
          const own = positions?.[step.position] ?? step.position;
          const isWhole = !positions && /call|return/.test(step.kind);
          const position = String(step.kind === "call" ? (callers.at(-1) ?? own) : own);
          const isThen = (ran) =>
            ran.line === line &&
            (isWhole || ran.position === position) &&
            ran.take === (step.take ?? undefined) &&
            (step.kind !== "cancel" || ran.pile === step.pile);
          at = run.findIndex((ran, index) => index > at && isThen(ran));
          assert.ok(at >= 0, `${label} ${JSON.stringify(step)}`);
          if (step.kind === "call") callers.push(own);
          if (step.kind === "return") callers.pop();
        }
        assert.equal(at, run.length - 1, label);
        const tried = run.filter(({ line }) => lines[line].roles?.includes("try"));
        assert.equal(tried.length, steps.filter(({ kind, take }) => take && kind !== "cancel").length, label);
      }
    }
  });
}

/** The value of a label's time, such as "O(n + losing positions × √n)". */
function timeOf(label, values) {
  const time = label.startsWith("exponential") ? "n * (piles + 1) ** n" : label.match(/^O\((.*?)\) time/)[1];
  const expression = time
    .replace("n√n", "n × √n")
    .replaceAll("√n", "n ** 0.5")
    .replaceAll("²", " ** 2")
    .replace("losing positions", "losing")
    .replaceAll("×", "*");
  return new Function(...Object.keys(values), `return ${expression};`)(...Object.values(values));
}

/** About the lines in one turn of a loop. A run that stops early may take far fewer, and is still within its label. */
const ONE_TURN = 4;

for (const game of GAMES) {
  test(`each listing's steps grow no faster than its label says: ${game}`, () => {
    for (const { description, question } of variantsOf(game)) {
      const { solver, misere } = question;
      const [label, lines] = [complexity(solver, description), listing(solver, description, LANGUAGES.javascript)];
      const [small, large] = (solver === "recursive" ? [7, 15] : [63, 1007]).map((n) => {
        const moves = takesFrom(game, n);
        let steps = 0;
        watched(lines, () => steps++)(n, moves);
        const losing = engine.ask("sequence", { game, misere, upTo: n }).length;
        // The one formula with a helper divides by each number up to the root of x + n.
        return steps / timeOf(label, { n, losing, piles: 1, moves: moves.length, isMove: Math.sqrt(2 * n) });
      });
      // At 16 times the pile, a label that lacks a factor of √n would be out by 4.
      assert.ok(
        large <= Math.max(2 * small, ONE_TURN),
        `${JSON.stringify(question)}: ${small} and then ${large} lines a unit of ${label}`,
      );
    }
  });
}

for (const game of GAMES) {
  test(`with several piles too, the steps grow no faster than the label says: ${game}`, () => {
    for (const { description, question } of variantsOf(game, { piles: [1, 1, 2] })) {
      const { solver } = question;
      const [label, lines] = [complexity(solver, description), listing(solver, description, LANGUAGES.javascript)];
      const sizes = { recursive: [2, 4], "top-down": [3, 15] }[solver] ?? [63, 1007];
      const [small, large] = sizes.map((n) => {
        const [piles, moves] = [[n, n - 1, n], takesFrom(game, n)];
        let steps = 0;
        watched(lines, () => steps++)(piles, moves);
        const values = { piles: 3, positions: (n + 1) ** 3, moves: moves.length + 1, isMove: Math.sqrt(2 * n) };
        return steps / timeOf(label, { ...values, n: solver === "recursive" ? 3 * n : n });
      });
      assert.ok(
        large <= Math.max(2 * small, ONE_TURN),
        `${JSON.stringify(question)}: ${small} and then ${large} lines a unit of ${label}`,
      );
    }
  });
}
