// Handling the first moves, the game tree and `positions` of a game on a row.

import assert from "node:assert/strict";
import test from "node:test";
import { assertAccessible } from "../support/axe.js";
import { attribute, openHost, settled, shows, tags } from "../support/browser.js";

async function open(t, attributes) {
  const page = await openHost(t, tags(attributes), { viewport: { width: 720, height: 1400 } });
  await settled(page);
  return page;
}

const current = (page, panel, text) => page.locator(`.${panel} [aria-current]`).filter({ hasText: text }).waitFor();

test("choosing a first move, or a node of the tree, plays it out", async (t) => {
  const page = await open(t, 'game="stone-game" row="3,9,1,2" show="line moves game-tree"');
  await shows(page, "line", "Result: Alice wins by 7");
  await page.getByRole("radio", { name: /Take 3 from the left/ }).check();
  await shows(page, "line", "Result: Bob wins by 5");
  await page.getByRole("treeitem", { name: /Take 2 from the right, leaving 9 1\./ }).click();
  await shows(page, "line", "Result: Alice wins by 9");
  assert.equal(await attribute(page, "opening"), "left,right");
  await assertAccessible(page, "body");
});

test("of two stretches with the same values, the game is at its own", async (t) => {
  const page = await open(t, 'game="stone-game" row="1,1,1" show="positions playback" opening="left" step="1"');
  const at = () => page.locator(".spot[aria-current]").getAttribute("id");
  const afterLeft = await at();
  await page.locator("takeaway-game").evaluate((figure) => figure.setAttribute("opening", "right"));
  await page.locator(`.spot[aria-current]:not(#${afterLeft})`).filter({ hasText: "(1 1): margin 0" }).waitFor();
  assert.equal(await page.locator(".token.loses").count(), 0, "a tie is no loss");
  await assertAccessible(page, "body");
});

test("in Play no margin is given away, and both diagrams take a move by keyboard", async (t) => {
  for (const panel of ["positions", "game-tree"]) {
    const page = await open(t, `game="stone-game-v" row="2,1,1,4" view="play" show="${panel} line"`);
    assert.equal(await page.locator(".token:not(.unknown), .bold[d*=C], .branch.bold, .line-result").count(), 0);
    assert.doesNotMatch(await page.locator(`.${panel}`).textContent(), /still to score|scores/);
    await page.locator(`.${panel} [tabindex="0"]`).focus();
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("Enter");
    await page.locator(".line [data-step='1']").waitFor();
    await current(page, panel, /./);
    assert.match(await attribute(page, "played"), /^(left|right):\d$/);
  }
});
