// The game stays in view. The slow tests try every screen in every language.

import assert from "node:assert/strict";
import test from "node:test";
import { letTimePass, openSite, redrawn, shows } from "../support/browser.js";
import { SCREENS, showsTheGameAtOnce, showsWhatEachActionChanges } from "../support/in-view.js";

for (const viewport of [SCREENS[1], SCREENS[4]]) {
  test(`at ${viewport.width} px the first screen has the game, even in Russian`, (t) =>
    showsTheGameAtOnce(t, viewport, "ru"));
  test(`at ${viewport.width} px what an action changes is in view`, (t) =>
    showsWhatEachActionChanges(t, viewport, "es"));
}

test("playback waits while its stage is out of view, though the rest of the figure is not", async (t) => {
  const viewport = { width: 390, height: 400 };
  const page = await openSite(t, "step=0&speed=4", { viewport, reducedMotion: "no-preference", hasClock: true });
  await page.locator("[part=graph]").evaluate((graph) => graph.scrollIntoView());
  await redrawn(page);
  await page.locator("takeaway-game").evaluate((game) => game.play());
  await letTimePass(page);
  assert.equal(await page.locator("takeaway-game").evaluate((game) => game.step), 0);
  await page.locator("[part=stage]").evaluate((stage) => stage.scrollIntoView());
  await redrawn(page);
  await letTimePass(page);
  await shows(page, "caption", "Alice cannot move");
});

test("a finger on a large pile gets a preview, and then makes that very move", async (t) => {
  const page = await openSite(t, "n=100000&view=play&computer=none", { viewport: SCREENS[1], hasTouch: true });
  await shows(page, "stage", "touch the pile");
  const { x, y, width } = await page.locator("[part=stage]").boundingBox();
  await page.touchscreen.tap(x + width / 2, y + 80);
  await shows(page, "stage", "touch again");
  const previewed = await page.locator(".options .aimed").textContent();
  assert.doesNotMatch(page.url(), /played/);
  // Sooner would be a double tap.
  await page.waitForTimeout(350);
  await page.touchscreen.tap(x + width / 2 + 6, y + 86);
  await page.waitForURL(new RegExp(`played=${previewed.replace(/\D/g, "")}$`));
});

for (const [query, button, reached] of [
  ["solver=top-down", "Next step", /step=4/],
  ["solver=bottom-up&quiz", "Winning", /step=[1-9]/],
])
  test(`on a phone, the page scrolls to the run only once the taps on ${button} pause`, async (t) => {
    const page = await openSite(t, `n=12&view=solvers&${query}`, { viewport: SCREENS[1], hasClock: true });
    const { x, y, width } = await page.getByRole("button", { name: button, exact: true }).boundingBox();
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 1000));
    for (let tap = 0; tap < 4; tap++) {
      await page.mouse.move(x + width - 10, y + 18);
      // A browser counts quick taps on one spot, and an answer ignores all but the first.
      await page.mouse.down({ clickCount: tap + 1 });
      await page.mouse.up({ clickCount: tap + 1 });
      await page.clock.runFor(400);
      assert.equal(await page.evaluate(() => scrollY), 0, `after tap ${tap + 1}`);
    }
    await page.clock.resume();
    await page.waitForURL(reached);
    await page.waitForFunction(() => scrollY > 0);
  });
