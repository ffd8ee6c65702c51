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
function* variantsOf(game) {
  for (const misere of [false, true]) {
    for (const order of ["smallest-first", "largest-first"]) {
      const description = engine.ask("describe", { game, misere, order, n: 7 });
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

/** The listing's function, which calls `ran(line, pile, take)` at each line. A loop's heading runs at every turn. */
function watched(lines, { program }, ran) {
  const source = lines.map(({ text, roles }, index) => {
    const call = `ran(${index}, i ?? n, ${roles?.includes("try") ? "take" : ""})`;
    if (/^\s*(}|\/\/|$)/.test(text)) return text;
    if (text.startsWith("function")) return `${text} ${call};`;
    if (/if \(.*\) return/.test(text)) return text.replace(/return .*/, `{ ${call}; $& }`);
    if (/for \(const/.test(text)) return text.replace(/of (.*)\) {/, `of eachOf($1, () => ${call})) {`);
    if (/(for|while) \(/.test(text)) return text.replace(/; |while \(/, `$&${call}, `);
    return `${call}; ${text}`;
  });
  return new Function("ran", "eachOf", `let i, n, take;\n${source.join("\n")}\nreturn ${program.name};`)(ran, eachOf);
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
        watched(lines, description, (line, pile, take) => run.push({ line, pile, take }))(n, sampleMoves);
        const { steps } = engine.ask("trace", { ...question, n });
        const label = JSON.stringify({ ...question, n });
        // The parity rule is one line, and its steps are a proof.
        if (solver === "parity") {
          assert.ok(steps.every((step) => run.some(({ line }) => line === markedLine(lines, solver, step))));
          continue;
        }
        let at = -1;
        for (const step of steps) {
          const [marked, pile] = [markedLine(lines, solver, step), step.position + (step.kind === "call" && step.take)];
          at = run.findIndex((ran, index) => index > at && ran.line === marked && ran.pile === pile);
          assert.ok(at >= 0, `${label} ${JSON.stringify(step)}`);
        }
        const takes = (events) => events.flatMap(({ take }) => take ?? []);
        assert.deepEqual(takes(run), takes(steps), label);
      }
    }
  });
}

/** The value of a label's time, such as "O(n + losing positions × √n)". */
function timeOf(label, values) {
  const time = label.startsWith("exponential") ? "n * 2 ** n" : label.match(/^O\((.*?)\) time/)[1];
  const expression = time
    .replace("n√n", "n × √n")
    .replace("√n", "n ** 0.5")
    .replace("²", " ** 2")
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
        watched(lines, description, () => steps++)(n, moves);
        const losing = engine.ask("sequence", { game, misere, upTo: n }).length;
        // The one formula with a helper divides by each number up to the root of x + n.
        return steps / timeOf(label, { n, losing, moves: moves.length, isMove: Math.sqrt(2 * n) });
      });
      // At 16 times the pile, a label that lacks a factor of √n would be out by 4.
      assert.ok(
        large <= Math.max(2 * small, ONE_TURN),
        `${JSON.stringify(question)}: ${small} and then ${large} lines a unit of ${label}`,
      );
    }
  });
}
