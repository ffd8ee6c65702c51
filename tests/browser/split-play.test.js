import assert from "node:assert/strict";
import test from "node:test";
import { enter, openHost, showInstead, shows } from "../support/browser.js";

const figure = (question, more = 'view="play" computer="none" show="stage caption moves"') =>
  `<takeaway-game ${question} ${more}></takeaway-game>`;
const TYPED = "Or type pile, amount, stones on the left";
const stones = (page) => page.locator(".mark.stone:not(.leaving)");
const played = (page) => page.locator("takeaway-game").getAttribute("played");

/** The middle of a stone, counted from 0, or with a half more, the place after it. */
async function spotOf(page, place) {
  const { x, y, width, height } = await stones(page).nth(Math.floor(place)).boundingBox();
  return [x + width * (0.5 + (place % 1)), y + height / 2];
}

test("the gap stays, and each part carries its nim-value", async (t) => {
  const page = await openHost(t, figure('game="kayles" n="11"', 'show="stage caption" speed="100"'));
  await shows(page, "stage", "nim-value 6");
  const lefts = () => stones(page).evaluateAll((all) => all.map((one) => Math.round(one.getBoundingClientRect().x)));
  const before = await lefts();
  await page.locator("takeaway-game").evaluate((game) => game.next());
  await shows(page, "caption", "Alice takes 2 from 11, leaving 1 and 8");
  await shows(page, "stage", "Nim-values: 1 XOR 1 = 0");
  assert.deepEqual([await lefts(), await page.locator(".mark.place").count()], [before, 2]);

  await showInstead(page, figure('game="kayles" n="9007199254740991"', 'show="stage caption" step="60"'));
  await shows(page, "stage", /Piles \d+ to \d+ of \d+/);
  await showInstead(page, figure('game="kayles" n="11" misere', 'show="stage caption" step="1"'));
  await shows(page, "caption", "leaving");
  assert.doesNotMatch(await page.locator("[part=stage]").textContent(), /nim-value/i);
});

test("a move is made by its first and last stone, by its middle or by the place to cut", async (t) => {
  const page = await openHost(t, "");
  for (const [question, places, move] of [
    ['game="kayles" n="7"', [3, 2], "0:2:2"],
    ['game="kayles" n="7"', [0, 5, 5], "0:1:5"],
    ['game="dawson" piles="2,7"', [5], "1:3:2"],
    ['game="grundy" n="8"', [2.5], "0:0:3"],
  ]) {
    await showInstead(page, figure(question));
    await shows(page, "stage", "touch");
    for (const place of places) await page.mouse.click(...(await spotOf(page, place)), { delay: 20 });
    await shows(page, "caption", /leaving|cuts/);
    assert.equal(await played(page), move, question);
  }
});

test("a row that is too long to touch takes a typed move, and says why another is none", async (t) => {
  const page = await openHost(t, figure('game="flip-game" n="1000000"'));
  await enter(page, TYPED, "1 3 10");
  await shows(page, "moves", "Taking 3 from 1,000,000, with 10 staying on the left, is not a move.");
  await enter(page, TYPED, "1 2 10");
  await shows(page, "caption", "Alice takes 2 from 1,000,000, leaving 10 and 999,988");
});
