// The line, first moves, game tree and `positions` of a game on a row, and what `render` makes of them.

import assert from "node:assert/strict";
import test from "node:test";
import { render } from "takeaway-games/render";
import { freshInstance } from "../../benches/instance.js";
import { importSource } from "../../scripts/source.js";
import { examples } from "../support/games.js";

const { fold, finalLead } = await importSource("model/game/folding.ts");
const engine = await freshInstance();

const ENDS = { game: "stone-game", row: [3, 9, 1, 2] };
const TIE = { game: "stone-game-iii", row: [1, 2, 3, 6] };
const CUTS = { game: "stone-game-v", row: [6, 2, 3, 4, 5, 5] };
const LONG = { game: "removal-game", row: Array.from({ length: 5000 }, (_, index) => ((index * 7) % 11) + 1) };

const markdown = (figure) => render(figure, { format: "markdown" });
const altOf = async (figure) => /<title[^>]*>([^<]*)/.exec(await render(figure))[1];

function treeOf(question, rows, columns) {
  const { isSolo } = engine.ask("describe", question).rowGame;
  return fold(
    { survey: engine.ask("survey", question), line: [], unfolded: [], isJudged: true, isSolo },
    rows,
    columns,
  );
}

test("each node of a tree has the mover, the outlook and the best moves of the game that opens that way", () => {
  for (const question of examples(engine).filter(({ row }) => row))
    for (const node of treeOf(question, 8, 12).nodes.slice(1)) {
      const { turns, margins, outlooks } = engine.ask("watch", { ...question, opening: node.path.join() }).record;
      const [depth, where] = [node.path.length, `${question.game} after ${node.path}`];
      assert.deepEqual([node.side, finalLead(node)], [turns[depth - 1].next, margins[depth]], where);
      assert.equal(node.isBest, outlooks[0] ? margins[depth] === margins[depth - 1] : !node.wins, where);
    }
});

test("a tree of margins that is folded still has best play to its end", () => {
  for (const question of [ENDS, TIE, CUTS]) {
    const best = engine.ask("watch", question).record.turns.map(({ move }) => move);
    assert.ok(treeOf(question, 7, 2).nodes.some(({ path }) => path.join() === best.join()));
  }
});

test("first moves say what each scores and how it ends, and which are best", async () => {
  const listed = async (question) => (await markdown({ ...question, show: "moves" })).match(/^- .*/gm);
  assert.deepEqual(await listed(ENDS), [
    "- Take 3 from the left. +3 now · Bob wins by 5.",
    "- Take 2 from the right. +2 now · Alice wins by 7 · best.",
  ]);
  assert.equal((await listed(TIE))[2], "- Take the first 3 stones. +6 now · a tie · best.");
  assert.equal((await listed(CUTS))[2], "- Keep 3 stones on the left. +11 now · Alice scores 18 · best.");
});

test("alternative text tells a margin, a tie and a lone player's score, however long the line is", async () => {
  for (const [question, result] of [
    [ENDS, "Alice wins by 7"],
    [TIE, "a tie"],
    [CUTS, "Alice scores 18"],
    [{ game: "stone-game-ix", row: [2, 1] }, "Alice wins"],
  ])
    for (const autoplay of [false, true])
      assert.match(await altOf({ ...question, show: "line", autoplay }), new RegExp(`Result: ${result}\\.`));
  assert.match(await altOf({ ...LONG, show: "line" }), /Result: Alice wins by 10\./);
  assert.match(await altOf({ ...TIE, show: "game-tree" }), /Best play from 1 2 3 6: a tie\./);
  assert.match(await altOf({ ...ENDS, show: "positions" }), /margin \+7 for the player to move/);
});

test("rows with the same values are told apart by how far a move reaches", async () => {
  const text = await markdown({ game: "stone-game-ii", row: [2, 1, 3, 4], show: "positions" });
  assert.match(text, /^- \(3 4\): margin \+7/m);
  assert.match(text, /^- \(3 4, M=2\): margin \+7/m);
});

test("a table of stretches is a Markdown table with two indices, and any other a list", async () => {
  const rows = async (question) => (await markdown({ ...question, show: "table" })).match(/^\|.*/gm).slice(2);
  assert.deepEqual(await rows({ game: "stone-game", row: [3, 9, 1], solver: "bottom-up" }), [
    "| 3 | \\+3 | \\+6 | −5 |",
    "| 9 |  | \\+9 | \\+8 |",
    "| 1 |  |  | \\+1 |",
  ]);
  assert.equal((await rows({ ...TIE, solver: "bottom-up" })).at(-1), "| 1 2 3 6 | 0 |");
  const sorted = await rows({ game: "stone-game-vi", row: [1, 3], secondRow: [2, 1], solver: "shortcut" });
  assert.deepEqual(sorted, ["| 2 | 3 | \\+3 |", "| 1 | 2 | \\+1 |"]);
});

test("a row is drawn in every format, and a long one is too long for a GIF", async () => {
  const figure = { ...ENDS, show: "line moves game-tree positions" };
  assert.match(await render(figure, { format: "html" }), /Take 2 from the right/);
  for (const [format, start] of Object.entries({ png: "PNG", gif: "GIF" }))
    assert.ok(
      Buffer.from(await render({ ...ENDS, show: "line" }, { format }))
        .subarray(0, 4)
        .includes(start),
    );
  await assert.rejects(render({ ...LONG, show: "line" }, { format: "gif" }), /5,001 frames.*shorter row/);
});
