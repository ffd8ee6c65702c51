// The reader's choices in the page's address and history.

import assert from "node:assert/strict";
import test from "node:test";
import { enter, letTimePass, openOwnRule, openSite, pickGame, press, shows, tab } from "../support/browser.js";
import { openHosted } from "../support/dialog.js";

test("Back returns to the last tab as it was left, and passes over steps and moves", async (t) => {
  const page = await openSite(t, "view=pattern");
  await page.getByLabel("Colour by").selectOption("length");
  await shows(page, "caption", "lasts");
  await page.getByLabel("Row width").fill("");
  await page.getByLabel("Row width").pressSequentially("65", { delay: 100 });
  await page.waitForURL(/row-width=65/);
  await tab(page, "Play");
  await press(page, "Take 4");
  await page.waitForURL(/played=4,1/);
  await page.goBack();
  await page.waitForURL(/view=pattern/);
  assert.equal(await page.getByLabel("Row width").inputValue(), "65");
  await shows(page, "caption", "lasts 4 moves");
});

test("each tab keeps its place, through a reload too, and a solver picked for stepping does not blank Watch", async (t) => {
  const page = await openSite(t, "n=99&computer=none");
  await page.getByRole("slider").fill("2");
  const watched = await page.locator("[part=caption]").textContent();
  await tab(page, "Play");
  await press(page, "Take 9");
  await tab(page, "Solvers");
  await press(page, "Top-down");
  await press(page, "Recursive");
  await page.waitForURL(/solver=recursive/);
  await shows(page, "caption", "sets out");
  await page.getByRole("slider").fill("3");
  for (const [name, part, text] of [
    ["Watch", "caption", watched],
    ["Play", "line", "99 → 90"],
    ["Solvers", "caption", "Take 1 from 97"],
    ["Watch", "caption", watched],
  ]) {
    await page.reload();
    await shows(page, "verdict", "wins");
    await tab(page, name);
    await shows(page, part, text);
  }
  const linked = await openSite(t, "n=100&view=solvers&solver=recursive");
  await tab(linked, "Watch");
  await shows(linked, "line", "100 → 0");
});

test("a new game drops the choices that belonged to the old one", async (t) => {
  const page = await openSite(t, "view=pattern&tool=map&up-to=30&row-width=7&modulus=3&colour-by=nim");
  await page.getByLabel("Map of positions 0 to 30.").press("Enter");
  await page.waitForURL(/game=square.*up-to=30/);
  await enter(page, "Stones (n)", "40");
  await page.getByLabel("Map of positions 0 to 1,000.").waitFor();
  await pickGame(page, "Divisor Game");
  await page.waitForURL((url) => url.search === "?game=divisor&n=12&view=pattern&tool=map&colour-by=nim");
  await openOwnRule(page);
  await page.getByLabel(/misère/).click();
  await shows(page, "caption", /^12 is \w+ for the player to move\.$/);
});

for (const preset of ["Game", "Whole view"]) {
  test(`a link plays by itself only if it was told to: ${preset}`, async (t) => {
    const { page, dialog, copy } = await openHosted(t, "speed=50", { reducedMotion: "no-preference", hasClock: true });
    await press(page, "Embed");
    await press(dialog, preset);
    const still = await copy("link");
    await dialog.getByLabel("Play by itself").check();
    await page.goto(await copy("link"));
    await shows(page, "caption", "cannot move");
    await page.goto(still);
    await shows(page, "caption", "Alice starts");
    await letTimePass(page);
    await shows(page, "caption", "Alice starts");
  });
}

test("a step that is picked while the next run is on its way reaches the address", async (t) => {
  const page = await openSite(t, "n=99&view=solvers&solver=top-down");
  await page.getByRole("slider").evaluate(async (slider) => {
    slider.getRootNode().host.setAttribute("solver", "recursive");
    await Promise.resolve();
    slider.value = "3";
    for (const type of ["input", "change"]) slider.dispatchEvent(new Event(type));
  });
  await shows(page, "caption", "Take 1 from 97");
  assert.match(await page.evaluate(() => location.search), /step=3/);
});
