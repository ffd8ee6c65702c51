// The listings for piles that split or are tied together, run against the engine's answers and its steps.

import assert from "node:assert/strict";
import test from "node:test";
import { importSource } from "../../scripts/source.js";
import {
  argumentsOf,
  caseOf,
  complexity,
  engine,
  markedLine,
  markedMoveLine,
  pilesListing,
  VARIANTS,
} from "../support/pile-listings.js";
import { answersOf } from "../support/row-listings.js";

const { shownListing } = await importSource("listings/shown.ts");

for (const language of ["javascript", "python"]) {
  test(`each listing for split or tied piles agrees with the engine in ${language}`, (t) => {
    const cases = VARIANTS.map((variant) => caseOf(variant, language));
    for (const [index, answers] of answersOf(t, language, cases).entries())
      assert.deepEqual(answers, cases[index].answers, `${cases[index].label}\n${cases[index].source}`);
  });
}

/** What a line with a role is about: the position that it asks for, or the parts, the cell or the pile that it reads. */
function subjectOf({ text, roles }) {
  if (text.includes("seen.add")) return "size, left, right";
  if (roles.includes("mex")) return "size";
  if (roles.includes("xor")) return "pile";
  return /if \(!(?:wins\((.*)\)|dp\[(.*)\])\)/.exec(text)?.slice(1).join("").replace("][", ", ") ?? "";
}

/** Each line with a role that runs, in order, and what it is about. The outermost function's own lines are left out. */
function runOf(lines, given) {
  const source = lines.map((line, index) => {
    const { text, roles = [] } = line;
    if (roles.length === 0 || /enter|answer/.test(roles)) return text;
    const note = `run.push([${index}, String([${subjectOf(line)}])]);`;
    return /if \(.*\) return/.test(text) ? text.replace(/return .*/, `{ ${note} $& }`) : note + text;
  });
  return new Function("given", `const run = [];\n${source.join("\n")}\ncanWin(...given);\nreturn run;`)(given);
}

/** The same for a step. */
function subjectOfStep(step, positions) {
  if (step.kind === "split") return [step.position, step.left, step.right];
  if (!positions) return step.position;
  const position = positions[step.kind === "read" ? step.to : step.position];
  return /call|read/.test(step.kind) ? Object.values(position) : "";
}

test("the steps mark the very lines that run, in their order and at the same positions", () => {
  for (const { description, solver, questions } of VARIANTS) {
    const lines = pilesListing(solver, description, "javascript");
    for (const question of questions.slice(0, 6)) {
      const trace = engine.ask("steps", question);
      const { steps, positions, moves } = trace;
      const label = JSON.stringify(question);
      const marks = steps.map((step, index) =>
        moves ? markedMoveLine(lines, trace, index) : markedLine(lines, solver, step, steps[index + 1]),
      );
      assert.ok(!marks.includes(undefined), label);
      assert.match(lines[marks[0]].text, /^function canWin/, label);
      assert.match(lines[marks.at(-1)].text, /return/, label);
      if (solver === "closed-form") continue;
      const marked = steps
        .map((step, index) => [marks[index], String(subjectOfStep(step, positions))])
        .filter(([line]) => !/enter|answer/.test(lines[line].roles));
      const run = runOf(lines, argumentsOf(description.game, question));
      if (description.kind === "zeckendorf" && solver === "bottom-up") {
        // The listing fills the whole table, and the steps only the cells that a game can come to.
        for (const one of marked) assert.ok(run.map(String).includes(String(one)), label);
      } else assert.deepEqual(run, marked, label);
    }
  }
});

test("each solver has a complexity, and where there is no table the panel says what it shows", () => {
  for (const { label, description, solver } of VARIANTS)
    assert.match(complexity(solver, description), /O\(.* time|exponential/, label);
  const shown = (game, solver) =>
    shownListing({ solver, description: engine.ask("describe", { game, piles: [3, 4] }) }, { "code-language": "java" });
  assert.deepEqual(shown("kayles", "bottom-up").lines, shown("kayles", "top-down").lines);
  assert.match(shown("kayles", "bottom-up").warning, /no plain table/);
  assert.equal(shown("wythoff", "bottom-up").warning, undefined);
});
