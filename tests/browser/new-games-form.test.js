// Asking about piles that split or are tied together, and about a judge's many piles.

import assert from "node:assert/strict";
import test from "node:test";
import { openHost, openSite, tags } from "../support/browser.js";

const isAt = (page, attributes) => page.locator(`takeaway-game${attributes}`).waitFor();

test("Wythoff's game without its piles offers its example, in exactly two fields", async (t) => {
  const page = await openHost(t, tags("game=wythoff show=form"));
  await page.getByRole("button", { name: "Show 9, 7" }).click();
  await isAt(page, '[piles="9,7"]');
  assert.equal(await page.locator(".piles input").count(), 2);
  assert.equal(await page.locator(".piles button, .pile-links button").count(), 0);
});

test("the picker finds a game by its octal code, and a board takes the place of all the piles", async (t) => {
  const page = await openHost(t, tags("show=form"));
  await page.locator("#game").click();
  await page.locator("#search").fill("0.07");
  await page.getByRole("button", { name: "Flip Game II" }).click();
  await page.getByLabel("Pile 2", { exact: true }).fill("++-+++");
  await page.getByRole("button", { name: "Solve" }).click();
  await isAt(page, '[game="flip-game"][piles="2,3"]');
});

test("a long list shares one field, and loses the line that counts it", async (t) => {
  const page = await openHost(t, tags("game=staircase piles=1,2 show=form"));
  const piles = Array.from({ length: 500 }, (_, pile) => pile + 1);
  await page.getByLabel("Stair 1", { exact: true }).fill(`1 ↵ 500 ↵ ${piles.join(" ")}`);
  await page.getByRole("button", { name: "Solve" }).click();
  await isAt(page, `[piles="${piles}"]`);
  assert.equal(await page.locator(".piles input").count(), 1);
});

test("piles that are too many for an address are left out of it, and survive a reload", async (t) => {
  const page = await openSite(t, "game=nim&piles=1,2");
  const piles = Array.from({ length: 3000 }, (_, pile) => pile + 1).join();
  await page.getByLabel("Pile 1", { exact: true }).fill(piles);
  await page.getByRole("button", { name: "Solve", exact: true }).click();
  await page.getByText("a link to this page leaves it out").waitFor();
  assert.equal(new URL(page.url()).search, "?game=nim");
  await page.reload();
  assert.ok((await page.locator("takeaway-game").getAttribute("piles")) === piles);
});

test("the Embed dialog offers the staircase no panel that would refuse it", async (t) => {
  const page = await openSite(t, "game=staircase&piles=1,2,3");
  await page.locator("#embed").click();
  await page.locator("#panel-stage").waitFor({ state: "attached" });
  assert.equal(await page.locator("#panel-map, #panel-pattern, #panel-nim-values, #panel-myths").count(), 0);
});
