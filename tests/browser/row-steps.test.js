// Stepping through the solvers on a row: the table with its cards, the shortcuts, the call tree and the quiz.

import assert from "node:assert/strict";
import test from "node:test";
import { eventsOf, openHost, press, showInstead, shows, tags, texts } from "../support/browser.js";

const TABLE = 'show="caption table"';
const LONG = Array.from({ length: 60 }, (_, place) => ((place * 37) % 23) + 1);

/** Shows another tag, and waits for its sentence. */
async function turnTo(page, attributes, sentence) {
  await showInstead(page, tags(attributes));
  await shows(page, "caption", sentence);
}

test("a cell with two indices has a card and an arrow for each move, and the best is marked", async (t) => {
  const page = await openHost(t, tags(`game=stone-game row=3,9,1,2,7,4 step=39 ${TABLE}`));
  await shows(page, "caption", "From 9 1 2 7, the player to move ends 3 ahead.");
  assert.deepEqual(await texts(page, ".cards-head code"), ["dp[1][4] = max(+3, −1) = +3"]);
  assert.deepEqual(await texts(page, ".card code"), ["dp[2][4]", "dp[1][3]"]);
  assert.deepEqual(await texts(page, ".card p"), ["9 now − 6 for the other +3", "7 now − 8 for the other −1"]);
  assert.deepEqual(await texts(page, ".card.best .lit"), ["9"]);
  assert.equal(await page.locator(".arrow").count(), 2);
  assert.deepEqual((await eventsOf(page, "step")).at(-1).position, [9, 1, 2, 7]);
});

test("a still table is finished, whatever its layout, and a tie neither wins nor loses", async (t) => {
  const page = await openHost(t, tags(`game=stone-game-iii row=1,2,3,6 ${TABLE}`));
  await shows(page, "caption", "From 1 2 3 6, the players end level.");
  assert.deepEqual(await texts(page, ".token text"), ["0", "+11", "+9", "+6", "0"]);
  assert.deepEqual(await texts(page, ".token.neutral text"), ["0", "0"]);
  for (const [attributes, sentence, working] of [
    ["game=stone-game-ii row=2,7,9,4,4", "ends 6 behind", "dp[0][1] = max(−6, −8) = −6"],
    ["game=stone-game-v row=6,2,3,4,5,5", "the most that can be scored is 18", "dp[0][5] = "],
    ["game=stone-game-vi row=1,3 second-row=2,1 solver=top-down", "From 1/2 3/1", "memo[0] = max(0, +1) = +1"],
    ["game=stone-game-viii row=-1,2,-3,4,-5 solver=shortcut", "ends 5 ahead", "best = max(best, sum − best)"],
    ["game=stone-game-ix row=5,1,2,4,3", "5 1 2 4 3 is losing", "count = [1, 2, 2]"],
    ["game=can-i-win row=1..3 n=4", "so it is losing", "memo[0] = false"],
  ]) {
    await turnTo(page, `${attributes} ${TABLE}`, sentence);
    await shows(page, "table", working);
    assert.equal(await page.locator(".token.unknown").count(), 0, attributes);
    assert.equal(await page.locator(".card.best").count(), Number(!attributes.includes("can-i-win")), attributes);
  }
});

test("the sort gives each stone to a player in turn", async (t) => {
  const page = await openHost(t, tags(`game=stone-game-vi row=1,3,7 second-row=2,1,9 step=2 ${TABLE}`));
  await shows(page, "caption", "The largest sum left is 4, so Bob takes that stone for 1.");
  assert.deepEqual(await texts(page, ".pebble.lit"), ["7", "1"]);
  assert.deepEqual(await texts(page, ".token:not(.unknown) text"), ["+7", "+6"]);
});

test("a large table draws only what is in view, and a row that is too long offers its first stones", async (t) => {
  const page = await openHost(t, tags(`game=stone-game row=${LONG} step=3000 ${TABLE}`));
  await shows(page, "table", "dp[");
  assert.ok((await page.locator(".token").count()) < 400, "of 1,830 cells");
  assert.equal(await page.locator(".ring").count(), 1);
  await showInstead(page, tags(`game=stone-game row=${[...LONG, ...LONG, ...LONG]} ${TABLE}`));
  await press(page, `Show ${LONG.slice(0, 8).join(" ")}`);
  await shows(page, "caption", `From ${LONG.slice(0, 8).join(" ")}, the player`);
});

test("a call tree has rows and margins in its nodes, and points on its edges", async (t) => {
  const page = await openHost(t, tags('game=stone-game row=3,9 show="call-tree"'));
  await shows(page, "call-tree", "+6");
  assert.deepEqual(await texts(page, ".token text"), ["3 9", "+6", "9", "+9", "3", "+3"]);
  assert.deepEqual(await texts(page, ".amount"), ["+3", "+9"]);
});

test("the quiz asks for a margin, and the cards do not give it away", async (t) => {
  const page = await openHost(t, tags("game=stone-game row=3,9,1 quiz show=table"));
  await page.getByText("From 3 9, how far ahead does the player to move end?").first().waitFor();
  assert.deepEqual(await texts(page, ".card b"), ["?", "?"]);
  assert.deepEqual(await texts(page, ".answers button"), ["−6", "+3", "+6", "+12"]);
  await press(page, "+6");
  const [{ n, correct }] = await eventsOf(page, "answer");
  assert.deepEqual([n, correct], [[3, 9], true]);
});

test("a solver goes by the name of its method, and the comparison has the judge's answer", async (t) => {
  const page = await openHost(t, tags("game=can-i-win row=1..3 n=4 view=solvers"));
  await page.getByRole("button", { name: "Bit mask", pressed: true }).waitFor();
  await showInstead(page, tags("game=stone-game-viii row=-1,2,-3,4,-5 show=compare"));
  await page.getByRole("row", { name: /^Running best 5 / }).waitFor();
});
