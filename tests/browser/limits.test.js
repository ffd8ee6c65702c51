// The limits in docs/limits.md that belong to the page, at the limit and one past it.

import assert from "node:assert/strict";
import test from "node:test";
import { downloaded, enter, openSite, press, shows } from "../support/browser.js";

test("the row width and the modulus", async (t) => {
  const page = await openSite(t, "view=pattern");
  for (const [label, limit] of [
    ["Row width", 250],
    ["Modulus", 2000],
  ]) {
    const alert = page
      .getByRole("alert")
      .filter({ hasText: `${label} must be a whole number from 1 to ${limit.toLocaleString("en-US")}` });
    await enter(page, label, String(limit + 1));
    await alert.waitFor();
    await enter(page, label, String(limit));
    await alert.waitFor({ state: "detached" });
  }
  await shows(page, "chart", "n mod 2000");
});

test("the extent of the map", async (t) => {
  const page = await openSite(t, "view=pattern");
  await enter(page, "Positions up to", "2^24 + 1");
  await page.getByRole("alert").filter({ hasText: "16,777,216" }).waitFor();
  await enter(page, "Positions up to", "2^24");
  await shows(page, "chart", "up to 16,777,216");
});

test("a player's name", async (t) => {
  await shows(await openSite(t, `players=A,${"b".repeat(40)}`), "verdict", `${"b".repeat(40)} wins`);
  await shows(await openSite(t, `players=A,${"b".repeat(41)}`), "error", "up to 40 characters");
});

test("the moves in an animated SVG", async (t) => {
  for (const [n, isCut] of [
    [60, false],
    [61, true],
  ]) {
    const page = await openSite(t, `game=1&n=${n}`);
    await press(page, "Embed");
    assert.equal((await downloaded(page, "Download animated SVG")).includes("The first 60 moves"), isCut);
  }
});
