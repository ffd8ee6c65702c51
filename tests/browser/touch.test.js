// The stones as the control of the reader's own game.

import assert from "node:assert/strict";
import test from "node:test";
import { enter, letTimePass, openSite, shows } from "../support/browser.js";

const lineIs = (page, text) => shows(page, "line", new RegExp(`^${text}$`));

/** The middle of the stone that bears this number. */
async function stone(page, take) {
  const { x, y, width, height } = await page
    .locator('.labels [fill="var(--paper)"]', { hasText: new RegExp(`^${take}$`) })
    .boundingBox();
  return [x + width / 2, y + height / 2];
}

test("pointing at the stones or at a button previews a take, and a click makes it", async (t) => {
  const page = await openSite(t, "n=13&view=play&computer=none");
  await page.mouse.move(...(await stone(page, 4)));
  await shows(page, "stage", /Take 4\s*leaving 9/);
  assert.equal(await page.locator(".mark.stone.first").count(), 4);
  await lineIs(page, "13");
  await page.getByRole("button", { name: "Take 9" }).hover();
  await shows(page, "stage", /Take 9\s*leaving 4/);
  await page.mouse.click(...(await stone(page, 4)));
  await lineIs(page, "13 → 9");
});

test("a tap makes a move, and so do the keys, which keep their place while the computer plays", async (t) => {
  const page = await openSite(t, "n=18&view=play&speed=10&show=stage+line", {
    hasTouch: true,
    viewport: { width: 390, height: 720 },
  });
  await page.touchscreen.tap(...(await stone(page, 1)));
  await lineIs(page, "18 → 17 → 13");
  await page.getByRole("application").focus();
  for (const key of ["ArrowLeft", "ArrowLeft"]) await page.keyboard.press(key);
  await page.getByRole("status").filter({ hasText: "Take 4, leaving 9" }).waitFor();
  await page.keyboard.press("Enter");
  await lineIs(page, "18 → 17 → 13 → 9 → 0");
});

test("a double click or tap is one move, and does not start the next game", async (t) => {
  const page = await openSite(t, "n=30&view=play&computer=none", { hasTouch: true, hasClock: true });
  const takeOne = page.getByRole("button", { name: "Take 1", exact: true });
  await takeOne.dblclick({ delay: 80 });
  await page.mouse.dblclick(...(await stone(page, 9)), { delay: 80 });
  await letTimePass(page);
  await lineIs(page, "30 → 29 → 20");
  // Made together, the two taps have the same time however long the first takes to draw.
  const taps = await page.evaluateHandle(() =>
    [1, 2].map(() => new PointerEvent("click", { pointerType: "touch", detail: 1 })),
  );
  const tap = () => takeOne.evaluate((button, taps) => button.dispatchEvent(taps.shift()), taps);
  await tap();
  await lineIs(page, "30 → 29 → 20 → 19");
  await tap();
  await letTimePass(page);
  await lineIs(page, "30 → 29 → 20 → 19");

  const last = await openSite(t, "n=1&view=play", { hasClock: true });
  await last.getByRole("button", { name: "Take 1" }).dblclick({ delay: 80 });
  await letTimePass(last);
  await lineIs(last, "1 → 0");
});

test("on a phone, hundreds of moves are counted, show that they go on, and can each be reached", async (t) => {
  const page = await openSite(t, "n=100000&view=play&computer=none", { viewport: { width: 390, height: 720 } });
  await shows(page, "moves", "316 choices");
  assert.equal(await page.locator(".options").getAttribute("data-more"), "bottom");
  await page.getByRole("button", { name: "Take 40,000" }).click();
  await lineIs(page, "100,000 → 60,000");
  await enter(page, "Or type an amount", "100^2");
  await lineIs(page, "100,000 → 60,000 → 50,000");
  await page.getByRole("application").press("End");
  await shows(page, "stage", "49,729");
  await page.keyboard.press("Enter");
  await shows(page, "line", /50,000 → 271$/);
});

test("with reduced motion nothing on the stage is animated", async (t) => {
  for (const [reducedMotion, moves] of [
    ["reduce", false],
    ["no-preference", true],
  ]) {
    const page = await openSite(t, "n=99999&step=1&speed=0.1", { reducedMotion });
    await shows(page, "caption", "leaving 5,135");
    await page.getByLabel("Next step").click();
    await shows(page, "caption", "leaving 4,294");
    const count = await page
      .locator("takeaway-game")
      .evaluate(
        ({ shadowRoot }) => shadowRoot.getAnimations().filter(({ effect }) => effect.target.closest(".stones")).length,
      );
    assert.equal(count > 0, moves);
  }
});

test("the count of choices is of all the piles", async (t) => {
  await shows(await openSite(t, "piles=3,5,200&view=play"), "moves", "17 choices");
});
