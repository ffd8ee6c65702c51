// The command and the checker, where piles split, are tied together or are very many.

import assert from "node:assert/strict";
import test from "node:test";
import { check, solve } from "../../dist/takeaway.mjs";
import { takeaway } from "../support/command.js";
import { project } from "../support/workshop.js";

/** What a JavaScript solution prints under the game's driver. */
async function driven(t, game, solution) {
  const { stdout: driver } = await takeaway(project(t, {}), `check --game ${game} --driver javascript`);
  const lines = [];
  new Function("console", `${solution}\n${driver}`)({ log: (line) => lines.push(line) });
  return lines.join("\n");
}

test("a driver's output is checked, for one pile, for two apart and for a list", async (t) => {
  const solutions = {
    kayles: "const canWin = (n) => n > 0;",
    wythoff: "const canWin = (a, b) => Math.min(a, b) !== Math.floor((Math.abs(a - b) * (1 + 5 ** 0.5)) / 2);",
    "flip-game": `const canWin = (board) => [...board].some((_, at) =>
      board.startsWith("++", at) && !canWin(board.slice(0, at) + "--" + board.slice(at + 2)));`,
    "one-from-each": 'const canWin = (piles) => (piles.some((pile) => pile % 2) ? "first" : "second");',
  };
  for (const [game, solution] of Object.entries(solutions)) {
    const { checked, wrong } = await check({ game, answers: await driven(t, game, solution) });
    assert.deepEqual([checked, wrong], [game === "kayles" ? 30 : 40, 0], game);
  }
});

test("a driver that is pasted in place of its output is called code", async (t) => {
  const folder = project(t, {});
  for (const game of ["square", "stone-game", "wythoff"])
    for (const language of ["python", "java", "cpp", "javascript"]) {
      const { stdout: answers } = await takeaway(folder, `check --game ${game} --driver ${language}`);
      await assert.rejects(
        check({ game, answers }),
        { key: "answers", message: /looks like code/ },
        `${game} ${language}`,
      );
    }
});

test("a crash report that quotes the program is not called code", async () => {
  const report = "/home/me/main.js:3\nfor (const k of null) {}\n^\n\nTypeError: null is not iterable";
  await assert.rejects(check({ answers: `n=1 result=true\nn=2 result=${report}` }), /Line 2.* has no answer/);
  const { wrongRow } = await check({ game: "stone-game", answers: `Input: [1, 2]\n${report}` });
  assert.equal(wrongRow.said, null);
});

test("a rounded golden ratio is caught", async (t) => {
  for (const ratio of [1.6, 1.62, 1.618, 1.6181]) {
    const rounded = `const canWin = (a, b) => Math.min(a, b) !== Math.floor(Math.abs(a - b) * ${ratio});`;
    assert.notEqual((await check({ game: "wythoff", answers: await driven(t, "wythoff", rounded) })).wrong, 0, rounded);
  }
});

test("a driver for misère play stays within reach of the search", async (t) => {
  const answers = await driven(t, "wythoff --misere", "const canWin = () => true;");
  assert.equal((await check({ game: "wythoff", misere: true, answers })).checked, 40);
});

test("a driver reaches the largest number of a rule, and passes every move", async (t) => {
  const table = `function firstPlayerWins(n, moves) {
    const wins = [];
    for (let pile = 0; pile <= n; pile++) wins.push(moves.some((take) => wins[pile - take] === false));
    return wins[n];
  }`;
  const firstWrong = async (game, solution) =>
    (await check({ game, answers: await driven(t, game, solution) })).firstWrong;
  for (const [game, n] of [
    ["1,3,50", 50],
    ["1,3,5000", 5000],
    ["x==1||x==50", 50],
  ])
    assert.equal(await firstWrong(game, "const firstPlayerWins = (n) => n % 2 === 1;"), n, game);
  assert.equal(await firstWrong("1..1000", "const firstPlayerWins = () => true;"), 1001);
  for (const game of ["1,3,50", "1,3,5000", "powers-of-2"]) assert.equal(await firstWrong(game, table), null, game);
});

test("positions are read as people write them, and answers by n stay so", async () => {
  for (const [game, answers, checked] of [
    ["flip-game", 'Input: currentState = "++++"\nOutput: true', 1],
    ["flip-game", 'Input\ncurrentState =\n"++++"\nOutput\ntrue\nExpected\ntrue', 1],
    ["flip-game", '"++++" true\n"+" false\n++-+++ false\n- false', 4],
    ["flip-game", "+---+-------+\n| 1 | false |\n| 2 | true  |\n+---+-------+", 2],
    ["flip-game", "- false\n- true\n- true", 3],
    ["kayles", "[2, 3] true\n[4, 1] false", 2],
    ["kayles", "[1, 1, 1]", 3],
    ["wythoff", "1 2 false\n(3, 5) second\n3, 4 -> true\n[4, 7] 0", 4],
  ]) {
    const result = await check({ game, answers });
    assert.deepEqual([result.checked, result.wrong], [checked, 0], answers);
  }
});

test("the XOR of all the stairs is caught on the fewest stairs", async (t) => {
  const answers = await driven(t, "staircase", "const canWin = (piles) => piles.reduce((a, b) => a ^ b) !== 0;");
  const { status, stdout } = await takeaway(project(t, {}), "check --game staircase", answers);
  assert.equal(status, 1);
  assert.match(stdout, /^The shortest input that fails has 2 piles\./);
});

test("an empty cell among stairs is refused, and only an empty array is a finished game", async () => {
  for (const piles of ["1,,2", ",1,2", "1\t\t2", "1\n\n2\n7", "[1, , 2]"])
    await assert.rejects(solve({ game: "staircase", piles }), /A value is missing/, piles);
  for (const piles of ["0,1,2,", "[\n  0,\n  1,\n  2\n]\n", "\n0\r\n1\r\n2\r\n\r\n", "0\t1\t2"])
    assert.deepEqual((await solve({ game: "staircase", piles })).line[0], [0, 1, 2], piles);
  assert.equal((await solve({ game: "kayles", piles: [] })).firstPlayerWins, false);
  await assert.rejects(solve({ game: "kayles", piles: "" }), /empty/);
});

test("bare numbers are the piles of a tied game, and a line of Fibonacci Nim is its piles", async (t) => {
  const lineOf = async (words) => (await takeaway(project(t, {}), `solve ${words}`)).stdout.split("\n")[1];
  assert.equal(await lineOf("--game wythoff 9 7"), "(9, 7) → (5, 3) → (3, 3) → (0, 0)");
  assert.equal(await lineOf("--game fibonacci-nim 4"), "4 → 3 → 2 → 0");
  assert.equal(await lineOf("--game flip-game --piles ++-+++"), "(2, 3) → (2, 1) → (1)");
});

test("200,000 piles come through a pipe, and the line is told by its moves", async (t) => {
  const piles = `${"1000000000 ".repeat(199_999)}1000000001\n`;
  const { stdout } = await takeaway(project(t, {}), "solve --game one-from-each --piles -", piles);
  assert.match(stdout, /^Alice wins with best play\.\n200,000 piles → Take 1 from each odd pile → /);
});
