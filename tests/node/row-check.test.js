// Checking a program's answers for a game on a row: the driver's rows, and pastes as people have them.

import assert from "node:assert/strict";
import test from "node:test";
import { freshInstance } from "../../benches/instance.js";
import { check } from "../../dist/takeaway.mjs";

const engine = await freshInstance();
const GAMES = engine.ask("catalogue", {}).flatMap(({ game, group }) => (group === "rows" ? game : []));

/** The driver's rows, each as a question with its input, its right answer and its margin. */
function driverCases(game) {
  return engine.ask("driverRows", { game }).map(({ row, secondRow, target: n }) => {
    const question = { game, row, secondRow, n };
    const input = n === undefined ? [row, ...(secondRow ? [secondRow] : [])] : [row.length, n];
    const { answer, margin } = engine.ask("decide", question);
    return { question, row, input: input.map((one) => JSON.stringify(one)).join(" "), answer, margin };
  });
}

const CASES = new Map(GAMES.map((game) => [game, driverCases(game)]));
const casesOf = (game) => CASES.get(game);

const printed = (cases, answerOf = ({ answer }) => answer) =>
  cases.map((one) => `Input: ${one.input}\nOutput: ${answerOf(one)}\n`).join("");

async function counts(game, answers) {
  const { checked, wrong } = await check({ game, answers });
  return [checked, wrong];
}

test("a driver's rows differ, grow, and could be set by the judge, and their right answers pass in any form", async () => {
  assert.equal(GAMES.length, 12);
  for (const game of GAMES) {
    const cases = casesOf(game);
    const lengths = cases.map(({ row }) => row.length);
    assert.equal(new Set(cases.map(({ input }) => input)).size, 40, game);
    assert.deepEqual(
      lengths,
      lengths.toSorted((one, other) => one - other),
      game,
    );
    assert.ok(lengths[0] <= 2 && lengths[39] <= 12, game);
    for (const { question } of cases) assert.ok(engine.ask("describe", question).rowGame.isJudged, game);
    const bare = cases.map(({ answer }) => answer);
    const own = cases.map(({ input, answer }) => `${input} ${answer}`).join("\n");
    const others = /iii$|deque|win$/.test(game) ? [bare.join("\r\n"), bare.join(" "), JSON.stringify(bare)] : [];
    for (const answers of [printed(cases), own, bare, ...others])
      assert.deepEqual(await counts(game, answers), [40, 0], `${game}: ${answers}`);
  }
});

test("the rows have ties, losses, negative values, answers past 32 bits, and the edges of Can I Win", () => {
  const has = (game, isSuch) => assert.ok(casesOf(game).some(isSuch), `${game}: ${isSuch}`);
  for (const game of ["predict-the-winner", "stone-game-iii", "stone-game-vi", "deque"])
    for (const sign of [-1, 0, 1]) has(game, ({ margin }) => Math.sign(margin) === sign);
  for (const game of ["removal-game", "stone-game-iii", "stone-game-viii"])
    has(game, ({ row }) => Math.min(...row) < 0);
  for (const game of ["removal-game", "deque"]) has(game, ({ answer }) => answer > 2 ** 31);
  has("can-i-win", ({ question }) => question.n === 0);
  for (const parity of [0, 1])
    for (const past of [0, 1])
      has(
        "can-i-win",
        ({ row: { length }, question }) => length % 2 === parity && question.n === (length * (length + 1)) / 2 + past,
      );
});

test("greedy play and the other player's answers are named, with the shortest row that fails", async () => {
  const greedy = ({ row }) => {
    const [left, totals] = [[...row], [0, 0]];
    for (let turn = 0; left.length > 0; turn++) totals[turn % 2] += left[0] >= left.at(-1) ? left.shift() : left.pop();
    return totals;
  };
  const judged = {
    "stone-game": ([first, second]) => first > second,
    "predict-the-winner": ([first, second]) => first >= second,
    "removal-game": ([first]) => first,
    deque: ([first, second]) => first - second,
  };
  for (const [game, judge] of Object.entries(judged)) {
    const [cases, said] = [casesOf(game), (one) => judge(greedy(one))];
    const failing = cases.filter((one) => said(one) !== one.answer);
    const { idea, wrong, firstWrong, wrongRow } = await check({ game, answers: printed(cases.toReversed(), said) });
    assert.deepEqual([idea, wrong, firstWrong], ["greedy", failing.length, failing[0].row.length], game);
    const shown = failing.findLast(({ row }) => row.length === firstWrong);
    assert.deepEqual([wrongRow.position.row, wrongRow.said, wrongRow.truth], [shown.row, said(shown), shown.answer]);
  }
  const ideaOf = async (game, said) => (await check({ game, answers: printed(casesOf(game), said) })).idea;
  assert.equal(await ideaOf("deque", ({ answer }) => -answer), "swapped-players");
  assert.equal(await ideaOf("stone-game-ix", ({ answer }) => !answer), "swapped-players");
  assert.equal(await ideaOf("deque", ({ answer }) => answer + 1), null);
});

test("rows of one's own are read as people print them", async () => {
  for (const [game, answers] of [
    ["removal-game", "[4, 5, 1, 3] 8.0"],
    ["removal-game", "\ufeffPS C:\\> python a.py\r\n[4,5,1,3] -> '8'\r\nPS C:\\>"],
    ["removal-game", 'row,answer\n"[4, 5, 1, 3]",8'],
    ["removal-game", "removalGame({4, 5, 1, 3}) = 8"],
    ["removal-game", "[4 5 1 3]\n8"],
    ["removal-game", "dp[0][1] = 5\n[4, 5, 1, 3] → 8"],
    ["removal-game", [[[4, 5, 1, 3], 8]]],
    ["removal-game", [{ row: [4, 5, 1, 3], answer: 8 }]],
    ["deque", "| [10, 100, 10] | −80 |"],
    ["stone-game", "Input: piles = [5,3,4,5]\nOutput: True\nExplanation: the row becomes\n"],
    ["stone-game", "In [3]: %run a.py\nInput: [5, 3, 4, 5]\n[0, 1] 7\nfalse\ndebugOutput: 1"],
    ["stone-game-iii", '[1,2,3,6]: "tie"'],
    ["stone-game-vi", "aliceValues = [1,3], bobValues = [2,1], result = 1"],
    ["can-i-win", "canIWin(10, 11) = False"],
    ["can-i-win", "Input: maxChoosableInteger = 10, desiredTotal = 0\nOutput: true"],
  ])
    assert.deepEqual(await counts(game, answers), [1, 0], String(answers));
  const { wrongRow } = await check({ game: "stone-game", answers: "[3, 9, 1, 2] true\n[1, 5, 2] true" });
  const position = { row: [1, 5, 2], count: 3, first: 0, end: 3 };
  assert.deepEqual(wrongRow, { position, said: true, truth: false, line: 2, isJudged: false });
});

test("a row with no answer fails, and a line in doubt gets no verdict", async () => {
  const right = "Input: [1, 2]\nOutput: 2\n";
  for (const rest of ["", "Segmentation fault\n", "Output: None\n", "Output: 8.5\n", `8\n${right}`]) {
    const { wrong, wrongRow } = await check({ game: "removal-game", answers: `${right}Input: [4, 5, 1, 3]\n${rest}` });
    assert.deepEqual([wrong, wrongRow.said, wrongRow.truth], [1, null, 8], rest);
  }
  for (const [answers, line, message] of [
    ["[1, 2] 2\n[4, 5, 1, 3]", 2, /not one input with one answer/],
    ["[4, 5, 1, 3] 8 9", 1, /not one input/],
    ["Input: [4, 5, 1, 3]\nOutput: 8.000", 2, /not one input/],
    ["[4, 5, 1, 3] 1,008", 1, /not one input/],
    [`Output: 8\n${right}`, 1, /not one input/],
    [`${right}Input: [4, 5,`, 3, /not one input/],
    ["[1, 2] 2\nTraceback (most recent call last):", 2, /like a crash/],
    ["[1, 2] 2\n[1.5, 2] 2", 2, /1\.5.*See line 2/],
    ["8\n".repeat(39), undefined, /all 40 inputs/],
    ["4 5 1 3 8\n".repeat(8), undefined, /all 40 inputs/],
    ["", undefined, /no answers/],
  ]) {
    const error = await check({ game: "removal-game", answers }).then(assert.fail, (refusal) => refusal);
    assert.deepEqual([error.key, error.line], ["answers", line], answers);
    assert.match(error.message, message);
  }
  await assert.rejects(check({ game: "stone-game-vi", answers: "[1, 2] 1" }), { line: 1, message: /second row/ });
  await assert.rejects(check({ game: "can-i-win", answers: "2 1 true\n10 11 None" }), { line: 2 });
  await assert.rejects(check({ game: "can-i-win", answers: "30 100 true" }), { line: 1, code: "too-large" });
});

test("keys for piles are refused, and a check of piles has no wrongRow", async () => {
  for (const keys of [{ from: 0 }, { of: "nim" }, { win: "W" }, { loss: "L" }, { column: 2 }, { misere: true }])
    await assert.rejects(check({ game: "deque", answers: "[1] 1", ...keys }), {
      code: "unsupported",
      key: Object.keys(keys)[0],
    });
  await assert.rejects(check({ game: "deque", guess: "n > 1" }), { code: "unsupported" });
  assert.ok(!("wrongRow" in (await check({ answers: "L W" }))));
});

test("a row that follows a judge's code is checked too", async () => {
  const panel = (said) => `Input\npiles =\n[5,3,4,5]\nOutput\n${said}\nExpected\ntrue\n`;
  const answers = `${panel(true)}class Solution:\n${panel(false)}`;
  const { checked, wrong } = await check({ game: "stone-game", answers });
  assert.deepEqual([checked, wrong], [2, 1]);
});

test("LeetCode's result panel is read, and what it expects is no answer", async () => {
  const panels = {
    "stone-game-iii": ['stoneValue =\n[1,2,3,7]\nStdout\n5\nOutput\n"Alice"\nExpected\n"Bob"', "Alice", "Bob"],
    "stone-game-vi": ["aliceValues =\n[1,3]\nbobValues =\n[2,1]\nOutput\n0\nExpected\n1", 0, 1],
    "can-i-win": ["maxChoosableInteger =\n10\ndesiredTotal =\n11\nOutput\ntrue\nExpected\nfalse", true, false],
  };
  for (const [game, [panel, said, truth]] of Object.entries(panels)) {
    for (const ending of ["\n", "\r\n"]) {
      const answers = `Wrong Answer\nInput\n${panel}\n`.replaceAll("\n", ending);
      const { checked, wrongRow } = await check({ game, answers });
      assert.deepEqual([checked, wrongRow.said, wrongRow.truth], [1, said, truth], game);
    }
  }
});
