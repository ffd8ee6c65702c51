// The pattern and the nim-values of piles that split, and figures of very many piles, as `render` draws them.

import assert from "node:assert/strict";
import test from "node:test";
import { render } from "takeaway-games/render";

const textOf = async (figure) => (await render(figure)).replace(/<[^>]*>/g, " ").replace(/\s+/g, " ");

test("Kayles is mapped by nim-value in rows of its proved period, with its exceptions", async () => {
  const text = await textOf({ game: "kayles", show: "pattern map" });
  assert.match(text, /repeat with period 12, from n = 71 on.*14 smaller piles are exceptions.*is proved/);
  assert.match(text, /in rows of 12/);
  assert.match(text, /Exception to the period/);
  const html = await render({ game: "kayles", show: "map" }, { format: "html" });
  assert.match(html, /exceptions to the period are 0, 3, 6, 9, 11, 15, 18, 21, 22, 28, 34, 39, 57, 70\./);
});

test("a tiny period is repeated along the row", async () => {
  const text = await textOf({ game: "0.5", show: "pattern map" });
  assert.match(text, /period 2, from n = 0 on.*in rows of 10/);
  assert.doesNotMatch(text, /exception/i);
});

test("without a period nothing is called proved, and the search's end is given", async () => {
  const text = await textOf({ game: "grundy", show: "pattern map" });
  assert.match(text, /No period was found in the piles up to [\d,]+\./);
  assert.doesNotMatch(text, /proved|exception/i);
});

test("the nim-values name the winning split, and the parts that reach each value", async () => {
  const text = await textOf({ game: "kayles", piles: "11,4", show: "nim-values" });
  assert.match(text, /Alice wins: “Take 1 from 11, leaving 3 and 7” makes every column cancel/);
  assert.match(text, /leave 5 \+ 5/);
  const end = await textOf({ game: "kayles", n: 2, show: "nim-values line", step: 1 });
  assert.match(end, /losing position for Bob/);
});

test("of very many piles, the stage draws those round the move and the nim-values say what they leave out", async () => {
  const piles = Array.from({ length: 350 }, (_, pile) => (pile === 230 ? 64 : 1)).join();
  const text = await textOf({ game: "nim", piles, show: "stage", step: 1 });
  assert.match(text, /pile 231.*Piles 201 to 300 of 350/);
  assert.match(await textOf({ game: "nim", piles, show: "nim-values" }), /from pile 231.*Only 16 of the 350 piles/);
});
