import assert from "node:assert/strict";
import test from "node:test";
import { newPage, shows, site } from "../support/browser.js";

test("nothing jumps as a line or a trace plays", async (t) => {
  const page = await newPage(t);
  for (const width of [320, 520, 768, 1280]) {
    await page.setViewportSize({ width, height: 2000 });
    for (const query of [
      "n=7",
      "game=divisor&n=100",
      "n=100000",
      "game=divisor&n=1e8",
      "piles=5,12,100",
      "view=solvers&solver=top-down",
      "view=solvers&game=divisor&n=99&solver=parity",
    ]) {
      await page.goto(`${site.address}/?${query}`);
      await shows(page, "playback", /./);
      const places = await page.locator("takeaway-game").evaluate(async (game) => {
        const tops = new Set();
        for (let step = 0; step < 30; step++) {
          game.goTo(step);
          await new Promise((resolve) => setTimeout(resolve));
          tops.add(game.shadowRoot.querySelector("[part=playback]").getBoundingClientRect().top);
        }
        return [...tops];
      });
      assert.equal(places.length, 1, `${query} at ${width} px: ${places}`);
    }
  }
});
