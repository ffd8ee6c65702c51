// The limits in docs/limits.md that belong to the page, at the limit and one past it.
// Those that take seconds of work are in tests/slow/page-limits.test.js.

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

test("the moves in the SVG of a line", async (t) => {
  for (const n of [60, 61]) {
    const page = await openSite(t, `game=1&n=${n}&show=line`);
    await press(page, "Embed");
    const svg = String(await downloaded(page, "Download still SVG"));
    assert.deepEqual([svg.match(/>→</g).length, svg.includes(">…<")], [n, n > 60]);
  }
});

test("the positions in a Markdown table", async (t) => {
  for (const positions of [200, 201]) {
    const page = await openSite(t, `show=table&n=${positions - 1}`);
    await press(page, "Embed");
    await press(page, "Copy as Markdown");
    const table = await page.locator("#snippet-table").textContent();
    assert.deepEqual([table.match(/^\| \d/gm).length, table.includes("The first 200")], [200, positions > 200]);
  }
});
