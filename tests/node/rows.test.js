// The games on a row, through the public functions: what is read, what is refused, and the lines of long rows.

import assert from "node:assert/strict";
import test from "node:test";
import { decide, moves, solve } from "takeaway-games";
import { freshInstance } from "../../benches/instance.js";
import { ROW_CASES } from "../../benches/row-cases.js";

const engine = await freshInstance();
const read = (row) => engine.ask("describe", { game: "deque", row }).position.row;
const sum = (values) => values.reduce((total, value) => total + value, 0);
const ones = (length) => new Array(length).fill(1);

test("a result has the judge's answer, both scores, the margin and the rows that are left", async () => {
  const { answer, scores, margin, firstPlayerWins, winningMoves, line } = await solve({
    game: "Stone Game III",
    row: [1, 2, 3, 6],
  });
  assert.deepEqual([answer, scores, margin, firstPlayerWins, winningMoves], ["Tie", [6, 6], 0, false, []]);
  assert.deepEqual(line, [[1, 2, 3, 6], [6], []]);
  const pile = await solve({ n: 7 });
  assert.deepEqual([pile.answer, pile.scores, pile.margin], [false, null, null]);
});

test("an opening changes the line and its scores, and not the judge's answer", async () => {
  const { answer, scores, line } = await decide({ game: "stone-game", row: "3 9 1 2", opening: "Left, left" });
  assert.deepEqual([answer, scores, line[2]], [true, [5, 10], [1, 2]]);
  const merged = await decide({ game: "stone-game-viii", row: [-1, 2, -3, 4, -5], opening: [2, 2] });
  assert.deepEqual(merged.line.slice(1, 3), [
    [1, -3, 4, -5],
    [-2, 4, -5],
  ]);
});

test("each move of `moves` reads back as an opening", async () => {
  for (const game of ["deque", "stone-game-ii", "stone-game-v", "stone-game-viii", "stone-game-ix"]) {
    const question = { game, row: [2, 2, 1, 3] };
    for (const { move, to, margin } of await moves(question)) {
      const opened = await decide({ ...question, opening: [move] });
      assert.deepEqual([opened.line[1], opened.margin], [to, margin ?? null], `${game} ${move}`);
    }
  }
});

test("a row is read as people have it", () => {
  const spellings = [
    [5, -3, 4, 1200],
    ["5", "−3", 4n, "1,200"],
    Int16Array.of(5, -3, 4, 1200),
    "[5,-3,4,1200]",
    "piles = [5,-3,4,1200]",
    'Input: stoneValue = [5,-3,4,1200]\nOutput: "Alice"',
    "vector<int> a = {5, -3, 4, 1200};",
    "5\t-3\t4\t1,200\r\n",
    "\ufeff5\r\n−3\r\n4\r\n1,200\r\n",
    '5,-3,4,"1,200"',
    "4\n5 -3 4 1200\n",
    "4\t\t\t\n5\t-3\t4\t1,200",
    "[\n  5,\n  -3,\n  4,\n  1200\n]",
    "5、－3、4、1.2e3",
  ];
  for (const row of spellings) assert.deepEqual(read(row), [5, -3, 4, 1200], String(row));
  assert.deepEqual([read("100,200,300"), read("[100,200, 300]")].flat(), [100, 200, 300, 100, 200, 300]);
  assert.deepEqual(read("4\n1,000\n2,000"), [4, 1000, 2000]);
  assert.deepEqual(read("-1..2"), [-1, 0, 1, 2]);
  assert.equal(read(ones(200_000).join("\t")).length, 200_000);
  const race = { game: "can-i-win", row: "Input: maxChoosableInteger = 3, desiredTotal = 5\nOutput: true" };
  const { row, target } = engine.ask("describe", race).position;
  assert.deepEqual([row, target], [[1, 2, 3], 5]);
  const both = { game: "stone-game-vi", row: "Input: aliceValues = [1,3], bobValues = [2,1]" };
  assert.deepEqual(engine.ask("describe", both).position.secondRow, [2, 1]);
});

test("a row that cannot be played is refused with its key and its cause", async () => {
  const cases = [
    [{ row: [] }, "row", /is empty/],
    [{ row: "[]" }, "row", /is empty/],
    [{ row: [1, 2.5] }, "row", /“2.5” is not a whole number/],
    [{ row: [1, null] }, "row", /null does not fit/],
    [{ row: "1,5;2,5" }, "row", /could be several numbers/],
    [{ row: "5,,3" }, "row", /is missing between/],
    [{ row: "5-3" }, "row", /not a number/],
    [{ row: "3\n1\n2\n3" }, "row", /may count the numbers below/],
    [{ row: "2\n1,500" }, "row", /may count the numbers below/],
    [{ row: "5\n4 5 1 3" }, "row", /length as 5, but the row under it has 4/],
    [{ row: "1 2\n3 4" }, "row", /several lines/],
    [{ row: [2 ** 52, 2 ** 52] }, "row", /2\^53/],
    [{ game: "stone-game-vii", row: [2 ** 51, 2 ** 51, 1] }, "row", /2\^53/],
    [{ game: "stone-game-vi", row: [1, 2], secondRow: [1] }, "secondRow", /lengths are 2 and 1/],
    [{ game: "stone-game-vi", row: [1, 2] }, "secondRow", /needs a second row/],
    [{ row: [1], secondRow: [1] }, "secondRow", /no second row/],
    [{ game: "can-i-win", row: "1..3" }, "n", /needs n/],
    [{ game: "can-i-win", row: [0, 1], n: 1 }, "row", /1 or more/],
    [{ game: "can-i-win", row: "10", n: 11 }, "row", /write 1\.\.10/],
    [{ game: "can-i-win", row: "10\n40", n: 11 }, "row", /write 1\.\.10/],
    [{ row: [1], n: 1 }, "n", /takes no n/],
    [{ piles: [5, 3] }, "row", /played on a row/],
    [{ game: "square", row: [1] }, "row", /not played on a row/],
    [{ row: [1], misere: true }, "misere", /no misère/],
    [{ row: [1], solver: "sieve" }, "solver", /no sieve solver/],
    [{ row: [1, 2], opening: "2" }, "opening", /Try left or right/],
    [{ row: [1], opening: "right, left" }, "opening", /already over/],
    [{ game: "stone-game-ix", row: [1, 1, 1], opening: "stone:0 stone:0" }, "opening", /Try stone:1 or stone:2/],
  ];
  for (const [question, key, message] of cases)
    await assert.rejects(solve({ game: "deque", ...question }), { key, message });
});

test("each game is solved at its limit, and refused past it with that limit", async () => {
  for (const { game, example } of engine.ask("catalogue", {}).filter(({ group }) => group === "rows")) {
    const at = (length) => ({
      game,
      row: ones(length),
      secondRow: example.secondRow && ones(length),
      n: example.target,
    });
    const { limit, problem } = engine.ask("describe", at(2)).rowGame;
    assert.ok(limit >= problem.lengths[1], game);
    if (["deque", "predict-the-winner", "removal-game"].includes(game)) continue;
    assert.equal((await decide(at(limit))).game, game);
    await assert.rejects(decide(at(limit + 1)), { code: "too-large", key: "row", limit });
  }
});

test("the line of 5,000 stones has every row, and its stones add up to the scores", async () => {
  const question = ROW_CASES[0]();
  const { line, scores, answer } = await solve(question);
  assert.deepEqual([line.length, line[0], line[5000]], [5001, question.row, []]);
  const totals = line.map(sum);
  const alices = sum(totals.slice(1).map((total, move) => (move % 2 ? 0 : totals[move] - total)));
  assert.deepEqual([answer, scores], [alices, [alices, totals[0] - alices]]);
});

test("the wrong ideas fail on the smallest rows, and on a random one", () => {
  const found = (game) => engine.ask("myths", { game }).map(({ position, margins }) => [position.row, margins]);
  assert.deepEqual(found("stone-game"), [
    [
      [2, 3, 1, 1],
      [1, -1],
    ],
  ]);
  assert.deepEqual(found("stone-game-iii"), [
    [
      [1, 1, 1, 1, 3],
      [1, -1],
    ],
  ]);
  for (const { game, example } of engine.ask("catalogue", {}).filter(({ group }) => group === "rows")) {
    const asked = ({ row, secondRow, target }) => ({ game, row, secondRow, n: target });
    if (!engine.ask("describe", asked(example)).hasWrongIdeas) continue;
    const random = [1, 2, 3].map((seed) => engine.ask("random", { game, seed }));
    for (const position of [engine.ask("myths", { game })[0].position, ...random]) {
      const all = engine.ask("options", asked(position)).moves.map(({ act, margin, wins }) => ({
        greed: margin === undefined ? act.value : act.points,
        worth: margin ?? Number(wins),
      }));
      const greediest = all.reduce((one, other) => (other.greed > one.greed ? other : one));
      assert.ok(greediest.worth < Math.max(...all.map(({ worth }) => worth)), `${game} ${position.row}`);
    }
  }
});
