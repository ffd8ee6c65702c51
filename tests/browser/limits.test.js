// The limits in docs/limits.md that belong to the page, at the limit and one past it.

import assert from "node:assert/strict";
import test from "node:test";
import { downloaded, enter, openSite, press, shows, site } from "../support/browser.js";

/** On a slow machine, work at a limit may wait for a click. */
function startWhenAsked(page) {
  page.setDefaultTimeout(120_000);
  return page.addLocatorHandler(page.getByRole("button", { name: "Start", exact: true }), (start) => start.click());
}

/** [name, attributes, the limit of n, the part that shows the result, what that says] */
const FIGURES = [
  ["the square game's verdict", "show=verdict", 10 ** 12, "verdict", "Alice wins"],
  ["the game tree", "show=game-tree", 1_000, "game-tree", /from 1,000/],
  ["the call tree of recursive", "show=call-tree&solver=recursive", 10_000, "call-tree", "10,001 calls deep"],
  ["the call tree of top-down", "show=call-tree&solver=top-down&game=1", 1_000_000, "call-tree", "1,000,001 calls"],
  ["a solver's table", "show=table&solver=sieve", 1_000_000, "table", /\d/],
];

for (const [name, query, limit, part, text] of FIGURES) {
  test(name, async (t) => {
    const page = await openSite(t, `${query}&n=${limit + 1}`);
    await shows(page, "error", `goes up to ${limit.toLocaleString("en-US")}`);
    await startWhenAsked(page);
    await page.goto(`${site.address}/?${query}&n=${limit}`);
    await page.locator(`[part=${part}]:not(.empty)`).filter({ hasText: text }).waitFor();
  });
}

test("the moves that a call tree tries", async (t) => {
  // Every pile tries all its moves, which makes n(n + 1) / 2 of them.
  const largest = Math.floor((Math.sqrt(8 * 2 ** 24 + 1) - 1) / 2);
  const query = (n) => new URLSearchParams({ show: "call-tree", solver: "top-down", game: "x <= n", n });
  const page = await openSite(t, query(largest));
  await startWhenAsked(page);
  await shows(page, "call-tree", `shrink to ${((largest * (largest + 1)) / 2 + 1).toLocaleString("en-US")}`);
  await page.goto(`${site.address}/?${query(largest + 1)}`);
  await shows(page, "error", "at most 16,777,216 moves");
});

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
