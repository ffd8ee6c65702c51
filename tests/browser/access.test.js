// Use without a pointer, and in forced colours.

import assert from "node:assert/strict";
import test from "node:test";
import { openSite, shows } from "../support/browser.js";

test("a whole game is solved, watched and played by keyboard, and announced", async (t) => {
  const page = await openSite(t, "speed=10");
  const focused = () =>
    page.evaluate(() => {
      const control = document.activeElement.shadowRoot?.activeElement ?? document.activeElement;
      return {
        name: (control.ariaLabel ?? control.labels?.[0]?.textContent ?? control.textContent).trim(),
        outline: getComputedStyle(control).outlineStyle,
      };
    });
  const tabTo = async (name, key = "Tab") => {
    for (let presses = 0; (await focused()).name !== name; presses++) {
      assert.ok(presses < 20, `${name} is out of reach`);
      await page.keyboard.press(key);
    }
    assert.equal((await focused()).outline, "solid");
  };
  const hears = (text) => page.getByRole("status").filter({ hasText: text }).waitFor();
  await shows(page, "verdict", "Bob wins");
  await tabTo("Stones (n)");
  await page.keyboard.type("8\n");
  await hears("Alice wins with best play. From 8, Alice takes 1");
  await tabTo("Next step");
  await page.keyboard.press("Enter");
  await hears("Alice takes 1 = 1², leaving 7");
  await tabTo("Watch", "Shift+Tab");
  await page.keyboard.press("ArrowRight");
  await shows(page, "moves", "Your move");
  await tabTo("Take 1");
  for (const line of ["8 → 7 → 3", "8 → 7 → 3 → 2 → 1", "1 → 0"]) {
    await page.keyboard.press("Enter");
    await shows(page, "line", line);
  }
  await hears("Bob cannot move, so you win.");
  assert.equal((await focused()).name, "Play again");
});

test("in forced colours the stones and the chosen controls stay visible", async (t) => {
  const page = await openSite(t, "step=2", { forcedColors: "active" });
  await shows(page, "caption", "leaving 2");
  const fills = await page
    .locator(".mark.stone:not(.place)")
    .evaluateAll((marks) => marks.map((mark) => getComputedStyle(mark.children[1]).fill));
  assert.equal(new Set(fills).size, 3);
  // Otherwise the browser would lay a plate of the text's own colour behind it.
  assert.equal(
    await page.getByRole("button", { name: "Solve" }).evaluate((button) => getComputedStyle(button).forcedColorAdjust),
    "none",
  );
  await page.getByRole("tab", { name: "Solvers" }).click();
  assert.equal(
    await page.getByRole("button", { name: "Recursive" }).evaluate((chip) => getComputedStyle(chip).outlineStyle),
    "solid",
  );
});
