import assert from "node:assert/strict";
import test from "node:test";
import { openSite, redrawn, shows } from "../support/browser.js";

for (const query of [
  "n=7",
  "game=divisor&n=100",
  "n=100000",
  "game=divisor&n=1e8",
  "piles=5,12,100",
  "view=solvers&solver=top-down",
  "view=solvers&game=divisor&n=99&solver=parity",
]) {
  test(`nothing jumps as a line or a trace plays: ${query}`, async (t) => {
    const page = await openSite(t, query);
    await shows(page, "playback", /./);
    for (const width of [320, 520, 768, 1280]) {
      await page.setViewportSize({ width, height: 2000 });
      await redrawn(page);
      const { steps, tops } = await page.locator("takeaway-game").evaluate(async (game) => {
        const [steps, tops] = [new Set(), new Set()];
        for (let step = 0; step < 30; step++) {
          game.goTo(step);
          // A figure redraws in a microtask, so no frame need be painted.
          await Promise.resolve();
          const playback = game.shadowRoot.querySelector("[part=playback]");
          steps.add(playback.querySelector(".count").textContent);
          tops.add(playback.getBoundingClientRect().top);
        }
        return { steps: steps.size, tops: [...tops] };
      });
      assert.ok(steps > 1, "it did not move");
      assert.equal(tops.length, 1, `at ${width} px: ${tops}`);
    }
  });
}
