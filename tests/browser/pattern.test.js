import assert from "node:assert/strict";
import test from "node:test";
import { downloaded, enter, openSite, shows } from "../support/browser.js";
import { published, sha256 } from "../support/published.js";

test("the map reads, by pointer and key, the cell that it then solves", async (t) => {
  const page = await openSite(t, "view=pattern&up-to=59");
  const map = page.getByRole("application");
  await shows(page, "caption", "7 is losing");
  await map.getByText("25", { exact: true }).hover();
  await shows(page, "caption", "25 is winning");
  await map.press("ArrowUp");
  await page.keyboard.press("Enter");
  await shows(page, "verdict", "winnerSquareGame(20): false");
  await map.getByText("1", { exact: true }).click();
  await shows(page, "verdict", "winnerSquareGame(1): true");
  await page.getByText("The map as text").click();
  await page.getByText("losing positions: 0, 2, 5, 7, 10, 12").waitFor();
});

test("the statistics of ten million positions", async (t) => {
  const page = await openSite(t, "view=pattern&n=1e7");
  await shows(page, "chart", /up to 10,000,000.*power 0\.[67]\d/s);
  await enter(page, "Modulus", "13");
  await shows(page, "chart", "n mod 13");
  await enter(page, "Row width", "0");
  await page.getByRole("alert").filter({ hasText: "from 1 to 250" }).waitFor();
  await shows(page, "caption", "to 10,000,000 in steps of 5");
});

test("a list shows its period, and a pile past the map's limit still gets its verdict", async (t) => {
  const page = await openSite(t, "view=pattern&game=1,3,4&n=1e12");
  await shows(page, "verdict", "Alice wins");
  await shows(page, "map", "0 to 1,000");
  await page.getByText("Export up to 1,000").waitFor();
  await page.locator(".in-words", { hasText: "loses exactly when n mod 7 is 0 or 2" }).waitFor();
  await enter(page, "Stones (n)", "10");
  await shows(page, "map", "in rows of 7");
});

test("a b-file numbers its terms as the OEIS entry does", async (t) => {
  for (const [query, offset, terms] of [
    ["game=prime", 1, published.primeLosing.terms],
    ["game=triangular&colour-by=nim", 0, published.triangularNim.terms],
    // A001581 starts with a(1) = 4.
    ["game=fibonacci", 0, [0, 4, 10, 14, 20]],
    // A025043 is neither of these.
    ["game=prime&misere", 0, [2, 3]],
    ["game=prime&colour-by=nim", 0, [0, 0, 1, 1]],
  ]) {
    const page = await openSite(t, `view=pattern&up-to=1000&${query}`);
    const lines = String(await downloaded(page, "OEIS b-file")).split("\n");
    const expected = terms.map((term, index) => `${index + offset} ${term}`);
    assert.deepEqual(lines.slice(0, terms.length), expected, query);
    await page.close();
  }
});

test("the exports", async (t) => {
  const page = await openSite(t, "view=pattern&n=10000");
  const text = async (button) => String(await downloaded(page, button));
  assert.match(await text("CSV"), /^n,first_player_wins\n0,false\n1,true\n2,false\n/);
  assert.match(await text("W and L"), /^from n = 0: LWLWWLWLWWL[WL]{9990}$/);
  assert.match(await text("OEIS b-file"), /^0 0\n1 2\n2 5\n/);
  assert.equal((await downloaded(page, "PNG")).subarray(1, 4).toString(), "PNG");
  for (const [of, reading, { bFile }] of [
    ["nim", "nim-value", published.squareNim],
    ["length", "game length", published.squareLength],
  ]) {
    await page.getByLabel("Colour by").selectOption(of);
    await shows(page, "caption", reading);
    assert.equal(sha256(await text("OEIS b-file")), bFile.sha256);
  }
});

test("a nim-value of 0 is marked under the axis, and two charts fill the room of a pattern without a period", async (t) => {
  for (const width of [360, 900]) {
    const page = await openSite(t, "show=statistics&game=x<=n/2", { viewport: { width, height: 1200 } });
    await shows(page, "chart", "moves in a game with best play");
    const box = (selector) => page.locator(selector).last().boundingBox();
    const [zero, bar] = [await box(".values:first-child .zero"), await box(".values:first-child .bucket:not(.zero)")];
    assert.ok(zero.y >= bar.y + bar.height - 0.5);
    const [charts, panel] = [await box(".charts"), await box("[part=statistics]")];
    const blank = panel.y + panel.height - charts.y - charts.height;
    assert.ok(blank < 120, `${blank} px blank at ${width}`);
  }
});
