// The page's limits that take seconds of work, at the limit and one past it.

import assert from "node:assert/strict";
import test from "node:test";
import { enter, openHost, openSite, shows, site } from "../support/browser.js";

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
    await shows(page, "error", new RegExp(`(goes|is solved) up to ${limit.toLocaleString("en-US")}`));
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

test("the extent of the map", async (t) => {
  const page = await openSite(t, "view=pattern&tool=statistics");
  await enter(page, "Positions up to", "2^24 + 1");
  await page.getByRole("alert").filter({ hasText: "16,777,216" }).waitFor();
  await enter(page, "Positions up to", "2^24");
  await shows(page, "chart", "up to 16,777,216");
});

test("100,000 questions at once all get their answers", async (t) => {
  const page = await openHost(t, "");
  const right = await page.evaluate(async () => {
    const ask = async (n) => (await Takeaway.solve({ n })).line[0] === n;
    return (await Promise.all(Array.from({ length: 100_000 }, (_, index) => ask(index % 100)))).filter(Boolean).length;
  });
  assert.equal(right, 100_000);
});
