// The stage, caption and map of games whose piles are tied together, as `render` draws them.

import assert from "node:assert/strict";
import test from "node:test";
import { render } from "takeaway-games/render";

const WYTHOFF = { game: "wythoff", piles: [9, 7] };
const FIBONACCI = { game: "fibonacci-nim", n: 20 };
const STAIRS = { game: "staircase", piles: [1, 2, 3, 4] };
const EACH = { game: "one-from-each", piles: [3, 4, 7] };

/** All that is written in a figure, with a space between its pieces. */
async function wordsOf(figure) {
  const svg = await render({ show: "stage caption", ...figure });
  return svg
    .replace(/<(title|style|desc)[\s\S]*?<\/\1>/g, "")
    .replace(/<[^>]*>/g, " ")
    .replace(/\s+/g, " ");
}

async function says(figure, ...phrases) {
  const words = await wordsOf(figure);
  for (const phrase of phrases) assert.ok(words.includes(phrase), `“${phrase}” is not in “${words}”`);
}

test("each game says why its position wins or loses", async () => {
  await says(WYTHOFF, "The losing pair 2 apart is (5, 3).");
  await says(FIBONACCI, "20 = 13 + 5 + 2", "take at most 19", "The smallest term, 2, is within reach.");
  await says({ ...FIBONACCI, step: 1 }, "18 = 13 + 5", "take at most 4", "The smallest term, 5, is out of reach.");
  await says(STAIRS, "2 XOR 4 = 6", "The marked stairs XOR to 6.");
  await says(EACH, "2 piles are odd.");
});

test("the caption says each kind of move", async () => {
  await says({ ...WYTHOFF, piles: [8, 6], step: 1 }, "Alice takes 3 from both, leaving (5, 3)");
  await says({ ...FIBONACCI, step: 1 }, "Alice takes 2, leaving 18");
  await says({ ...STAIRS, opening: "3:2", step: 1 }, "Alice moves 2 from stair 4 to stair 3");
  await says({ ...EACH, step: 1 }, "Alice takes 1 from each of piles 1, 3", "Every pile is even.");
});

test("no reason is given in misère play, or while the answer is hidden", async () => {
  for (const game of [WYTHOFF, FIBONACCI, STAIRS, EACH])
    for (const more of [{ misere: true }, { "hide-answer": true }, { view: "play" }])
      assert.doesNotMatch(
        await wordsOf({ ...game, ...more }),
        /lose only|term|=|XOR|odd/,
        JSON.stringify([game, more]),
      );
});

test("of very many piles, those round the move are drawn", async () => {
  const figure = { game: "staircase", piles: Array(2000).fill(1), opening: "1500:1", step: 1 };
  const [from, to] = /Piles (\S+) to (\S+) of 2,000/.exec(await wordsOf(figure)).slice(1);
  assert.ok(from <= "1,500" && to >= "1,501", `${from} to ${to}`);
});

test("the largest piles are written in full", async () => {
  const piles = [Number.MAX_SAFE_INTEGER, 5];
  for (const game of ["wythoff", "staircase", "one-from-each"]) await says({ game, piles }, "9,007,199,254,740,991");
  await says({ ...FIBONACCI, n: piles[0] }, "9,007,199,254,740,991 = … +");
});

test("Wythoff's map is its board, and follows the step", async () => {
  await says({ ...WYTHOFF, show: "map" }, "two lines", "This is a winning position for Alice.");
  await says({ ...WYTHOFF, piles: [8, 6], show: "map line", step: 1 }, "This is a losing position for Bob.");
  assert.match(await render({ ...WYTHOFF, show: "map" }, { format: "markdown" }), /two lines/);
  await assert.rejects(render({ ...STAIRS, show: "map" }));
});
