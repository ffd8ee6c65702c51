// Up to 100 piles, and rules with about as many moves as stones.

import assert from "node:assert/strict";
import test from "node:test";
import { enter, openHost, press, settled, shows, tags } from "../support/browser.js";

const piles = (count, least = 1) => Array.from({ length: count }, (_, pile) => least + pile).join();

test("a long position is told by the pile that changed", async (t) => {
  const page = await openHost(t, tags(`game="nim" piles="${piles(100)}" opening="41:2" step="1"`));
  await shows(page, "caption", "Alice takes 2 from pile 42, leaving 40 there");
  await shows(page, "line", "100 piles → (pile 42: 40, …)");
  await shows(page, "graph", "(pile 42: 40, …)");
  await press(page, "First moves");
  await shows(page, "moves", "Take 2 from pile 42, leaving 40 there");
});

test("among many piles, a move is made on a bar, or by the menu and the field", async (t) => {
  const page = await openHost(t, tags(`game="nim" piles="${piles(30)}" view="play" computer="none"`));
  const bar = page.locator("[part=stage] .mark.block.stone").last();
  await shows(page, "moves", "465 choices");
  const { height } = await bar.boundingBox();
  await bar.click({ position: { x: 2, y: height - 1 }, force: true });
  await shows(page, "caption", /Alice takes (\d+) from pile \1, leaving 0 there/);
  await page.getByLabel("Pile", { exact: true }).selectOption("20, with 20 stones");
  await enter(page, "Or type an amount", "17");
  await shows(page, "caption", "Bob takes 17 from pile 20, leaving 3 there");
});

test("a line of 10,000 positions of 100 piles shows the part round its step", async (t) => {
  const page = await openHost(t, tags(`game="1,2,3" piles="${piles(100, 1e9)}" step="9999"`));
  await shows(page, "line", "The game goes on past these 10,000 positions.");
  await page.locator('[data-step="9999"][aria-current]').waitFor();
  assert.ok((await page.locator("[data-step]").count()) <= 150);
  await shows(page, "line", /^… →/);
});

test("no panel outgrows its room or the page", async (t) => {
  const questions = [
    `game="nim" piles="${piles(12)}"`,
    `game="nim" piles="${piles(100, 1e15)}"`,
    'game="nim" n="7"',
    'game="x <= n/2" n="100"',
    'game="1 < 0"',
  ];
  const figures = questions.flatMap((question) => [`${question} step="1"`, `${question} view="play"`]);
  for (const width of [336, 700]) {
    const page = await openHost(t, tags(...figures), { viewport: { width, height: 20_000 } });
    await settled(page);
    const outgrown = await page
      .locator("[data-panel]:not(.form, .tabs, .own-rule)")
      .evaluateAll((panels) =>
        panels
          .filter(
            (panel) => Number.parseFloat(getComputedStyle(panel).height) > Number.parseFloat(panel.style.minHeight) + 1,
          )
          .map((panel) => `${panel.dataset.panel}: ${panel.textContent.slice(0, 60)}`),
      );
    assert.deepEqual(outgrown, [], `at ${width} px`);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
  }
});
