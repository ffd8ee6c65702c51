// Choosing a game.

import assert from "node:assert/strict";
import test from "node:test";
import { openSite, pickGame, press, shows } from "../support/browser.js";

const open = (page) => page.locator("button#game").click();
const search = (page) => page.getByLabel("Search by name or number");

test("a game is found by its number, its name or its rule, and opens at its example", async (t) => {
  const page = await openSite(t, "n=100&misere");
  await open(page);
  for (const [text, found] of [
    ["292", ["Nim Game"]],
    ["EULER squares", ["Nim Square"]],
    ["chess", ["Dawson’s chess"]],
    ["poker", []],
  ]) {
    await search(page).fill(text);
    await page.waitForFunction(
      (count) => document.querySelector("takeaway-game").shadowRoot.querySelectorAll(".games button").length === count,
      found.length,
    );
    for (const name of found) await page.locator(".games button", { hasText: name }).waitFor();
  }
  await search(page).fill("nim");
  await page.locator(".games button", { hasText: "CSES 1730" }).waitFor();
  await page.keyboard.press("Enter");
  await shows(page, "caption", "Alice starts with (3, 4, 5)");
  assert.equal(new URL(page.url()).search, "?game=nim&piles=3,4,5");
  await page.locator("button#game:focus", { hasText: "Nim CSES 1730" }).waitFor();
});

test("the keys move through the list, Escape changes nothing, and a number just typed is kept", async (t) => {
  const page = await openSite(t);
  await open(page);
  await search(page).press("ArrowDown");
  await page.locator(".games [aria-current]:focus", { hasText: "Stone Game IV" }).waitFor();
  await page.keyboard.press("Escape");
  await page.locator("button#game:focus").waitFor();
  assert.equal(new URL(page.url()).search, "");
  await page.getByLabel("Stones (n)").fill("30");
  await pickGame(page, "Cubes");
  await page.waitForURL(/game=cube&n=30$/);
});

test("on a phone, the list leads to the field for one's own rule", async (t) => {
  const page = await openSite(t, "", { viewport: { width: 320, height: 720 } });
  await open(page);
  await press(page, "Write your own rule");
  await page.locator("#moves:focus").waitFor();
});
