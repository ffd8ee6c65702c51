// The listings for rows: JavaScript's against the engine's answers and steps, and what is said of each.

import assert from "node:assert/strict";
import test from "node:test";
import { render } from "takeaway-games/render";
import { importSource } from "../../scripts/source.js";
import {
  answersOf,
  engine,
  everyCase,
  markedRowLine,
  ORDERS,
  ROW_GAMES,
  rowListing,
  rowWarning,
  seededRow,
  sourceOf,
} from "../support/row-listings.js";

const { complexity } = await importSource("listings/complexity.ts");
const named = (name) => ROW_GAMES.find(({ game }) => game === name);

test("each listing for a row agrees with the engine in JavaScript", (t) => {
  const cases = everyCase("javascript");
  assert.equal(ROW_GAMES.length, 12);
  for (const [index, answers] of answersOf(t, "javascript", cases).entries())
    assert.deepEqual(answers, cases[index].answers, `${cases[index].label}\n${cases[index].source}`);
});

/** The lines with a role, in the order in which they run, each with the index that its loop has come to. */
function linesRun(lines, { function: name }, given) {
  const source = lines.map(({ text, roles = [] }, index) => {
    const note = `run.push({ line: ${index}, i });`;
    if (roles.length === 0) return text;
    if (roles.includes("enter")) return `${text} ${note}`;
    // A return is a step once its value is known, and a call as soon as it is made.
    if (text.includes("return")) return text.replace(/return (.*);/, `{ const value = $1; ${note} return value; }`);
    return `${note} ${text}`;
  });
  const run = [];
  new Function("run", `let i;\n${source.join("\n").replace(/const input.*/s, "")}\nreturn ${name};`)(run)(...given);
  return run;
}

for (const game of ROW_GAMES) {
  test(`the steps mark the lines that run, in their order: ${game.game}`, () => {
    for (let seed = 0; seed < 15; seed++) {
      const question = seededRow(game, 1 + (seed % 5), seed, [-3, 3]);
      for (const order of ORDERS) {
        const subject = engine.ask("describe", { ...question, order });
        for (const solver of game.solvers) {
          const lines = rowListing(solver, subject, "javascript");
          const given = [lines.some(({ text }) => text.includes("maxChoos")) ? question.row.length : question.row];
          const run = linesRun(lines, game.rowGame.problem, [...given, question.secondRow ?? question.n]);
          const trace = engine.ask("steps", { ...question, order, solver });
          const marked = trace.steps.map((_, index) => markedRowLine(lines, trace, index));
          // What turns a search's score into the judge's answer is no step, nor is a start that finds no stone.
          const isSearch = solver === "recursive" || solver === "top-down";
          const idle = isSearch && trace.steps.length > 2 ? /answer|ahead|behind/ : /^$/;
          const expected = run.filter(
            ({ line }) => !idle.test(lines[line].roles) && (marked.length > 2 || marked.includes(line)),
          );
          const label = JSON.stringify({ ...question, order, solver });
          assert.deepEqual(
            marked,
            expected.map(({ line }) => line),
            label,
          );
          for (const [index, step] of trace.steps.entries()) {
            const stone =
              step.kind === "fill"
                ? trace.positions[step.position].first
                : step.kind === "visit"
                  ? step.stone
                  : undefined;
            if (stone !== undefined && expected[index].i !== undefined) assert.equal(expected[index].i, stone, label);
          }
        }
      }
    }
  });
}

test("every language has a line for each role that JavaScript has", () => {
  const rolesIn = (lines) => lines.flatMap(({ roles = [] }) => roles).sort();
  for (const game of ROW_GAMES)
    for (const solver of game.solvers)
      for (const language of ["python", "java", "cpp"])
        assert.deepEqual(rolesIn(rowListing(solver, game, language)), rolesIn(rowListing(solver, game, "javascript")));
});

test("a listing has its judge's signature, and a wider one only where the row needs it", () => {
  const heading = (language, game, keys) => {
    const subject = keys ? engine.ask("describe", { game, ...keys }) : named(game);
    return rowListing(subject.rowGame.submit, subject, language)
      .find(({ roles }) => roles?.includes("enter"))
      .text.trim();
  };
  assert.equal(heading("python", "stone-game"), "def stoneGame(self, piles: list[int]) -> bool:");
  assert.equal(heading("cpp", "stone-game-iii"), "string stoneGameIII(vector<int>& stoneValue) {");
  assert.equal(heading("java", "stone-game-vi"), "public int stoneGameVI(int[] aliceValues, int[] bobValues) {");
  assert.equal(heading("java", "stone-game-viii"), "public int stoneGameVIII(int[] stones) {");
  assert.equal(heading("java", "stone-game-viii", { row: [2e9, 2e9] }), "public long stoneGameVIII(long[] stones) {");
  assert.equal(heading("cpp", "removal-game"), "long long removalGame(vector<long long>& a) {");
  assert.equal(heading("cpp", "can-i-win"), "bool canIWin(int maxChoosableInteger, int desiredTotal) {");
  assert.equal(
    heading("cpp", "can-i-win", { row: [2, 5], n: 6 }),
    "bool canIWin(vector<int>& numbers, int desiredTotal) {",
  );
});

test("the complexity is that of the recurrence, in the comparison and at the head of the listing", () => {
  const COSTS = [
    ["stone-game", "top-down", "n²", "n²"],
    ["removal-game", "bottom-up", "n²", "n"],
    ["stone-game-ii", "bottom-up", "n³", "n²"],
    ["stone-game-iii", "bottom-up", "n", "n"],
    ["stone-game-v", "top-down", "n³", "n²"],
    ["stone-game-vi", "shortcut", "n log n", "n"],
    ["stone-game-viii", "bottom-up", "n²", "n"],
    ["stone-game-viii", "shortcut", "n", "n"],
    ["stone-game-ix", "shortcut", "n", "1"],
    ["stone-game-ix", "recursive", "n!", "n"],
    ["can-i-win", "top-down", "n × 2ⁿ", "2ⁿ"],
  ];
  for (const [game, solver, time, space] of COSTS)
    assert.equal(complexity(solver, named(game)), `O(${time}) time, O(${space}) space`);
  assert.match(
    sourceOf(rowListing("top-down", named("can-i-win"), "java")),
    /^\/\/ O\(n \* 2\^n\) time, O\(2\^n\) space\n/,
  );
});

test("a listing that the judge would reject says why, and names the one to submit", () => {
  const warning = (game, solver, language = "java") => rowWarning(solver, named(game), language);
  assert.equal(
    warning("stone-game-viii", "bottom-up"),
    "This would time out on the judge’s 100,000 values. Submit the Running best solver.",
  );
  assert.match(warning("stone-game-iii", "top-down"), /overflow the stack .* 50,000 .* Bottom-up/);
  assert.match(warning("can-i-win", "recursive"), /time out .* Bit mask/);
  assert.match(warning("removal-game", "top-down"), /time out .* Bottom-up/);
  assert.match(warning("stone-game-v", "bottom-up", "python"), /time out .* Top-down/);
  assert.equal(warning("predict-the-winner", "recursive"), undefined);
  assert.equal(warning("stone-game", "top-down"), undefined);
  for (const { game, rowGame } of ROW_GAMES) assert.equal(warning(game, rowGame.submit), undefined);
});

test("a figure's Markdown has the listing and its warning, and its picture marks the step's line", async () => {
  const figure = { game: "stone-game", row: "3,9,1,2", show: "code", solver: "recursive", codeLanguage: "java" };
  const source = sourceOf(rowListing("recursive", named("stone-game"), "java"));
  const warning = rowWarning("recursive", named("stone-game"), "java");
  const markdown = await render(figure, { format: "markdown" });
  assert.equal(markdown.slice(markdown.indexOf("```")), `\`\`\`java\n${source}\n\`\`\`\n\n${warning}\n`);
  const html = await render({ ...figure, step: 1 }, { format: "html" });
  assert.match(/aria-current="step"[^>]*>([^\n]*)/.exec(html)[1].replace(/<.*?>/g, ""), /int left = piles\[i] - lead/);
});
