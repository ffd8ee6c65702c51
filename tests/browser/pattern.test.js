import assert from "node:assert/strict";
import test from "node:test";
import { downloaded, enter, openHost, openSite, press, settled, shows, tags } from "../support/browser.js";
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
  const page = await openSite(t, "view=pattern&tool=statistics&n=1e7");
  await shows(page, "chart", /up to 10,000,000.*power 0\.[67]\d/s);
  await enter(page, "Modulus", "13");
  await shows(page, "chart", "n mod 13");
  await press(page, "Map");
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
    ["length", "average game lasts", published.squareLength],
  ]) {
    await page.getByLabel("Colour by").selectOption(of);
    await shows(page, "caption", reading);
    assert.equal(sha256(await text("OEIS b-file")), bFile.sha256);
  }
});

test("a nim-value of 0 is marked under the axis, and two charts fill the room of a pattern without a period", async (t) => {
  for (const width of [360, 900]) {
    const page = await openSite(t, "show=statistics&game=x<=n/2", { viewport: { width, height: 1200 } });
    await shows(page, "chart", "How many moves the game");
    const box = (selector) => page.locator(selector).last().boundingBox();
    const [zero, bar] = [await box(".values:first-child .zero"), await box(".values:first-child .bucket:not(.zero)")];
    assert.ok(zero.y >= bar.y + bar.height - 0.5);
    const [charts, panel] = [await box(".charts"), await box("[part=statistics]")];
    const blank = panel.y + panel.height - charts.y - charts.height;
    assert.ok(blank < 120, `${blank} px blank at ${width}`);
  }
});

test("a CSV that a spreadsheet would cut short says so, for as long as its range is on show", async (t) => {
  const page = await openSite(t, "view=pattern&game=1,2&up-to=1048575");
  const [rows, caution] = [
    async () => String(await downloaded(page, "CSV")).match(/\n/g).length,
    page.locator(".mistake"),
  ];
  assert.equal(await rows(), 1_048_577);
  assert.match(await caution.textContent(), /has 1,048,577 rows.*first 1,048,576\..*up to 1,048,574 at most/);
  await enter(page, "Positions up to", "1,048,574");
  await page.getByText("Export up to 1,048,574", { exact: true }).waitFor();
  assert.equal(await caution.count(), 0);
  assert.equal(await rows(), 1_048_576);
  assert.equal(await caution.count(), 0);
});

test("a b-file with no terms is not saved, and says why", async (t) => {
  const page = await openSite(t, "view=pattern&game=2000&misere");
  const names = [];
  page.on("download", (file) => names.push(file.suggestedFilename()));
  await press(page, "OEIS b-file");
  await page.locator(".mistake", { hasText: "There is no losing position up to 1,000" }).waitFor();
  await downloaded(page, "CSV");
  assert.deepEqual(names, ["2000-misere-losing-1000.csv"]);
});

test("an edited guess takes its verdict, its refusal and its mark on the map with it", async (t) => {
  const page = await openSite(t, "view=pattern&tool=guess&game=divisor");
  const [label, panel] = ["Alice loses exactly when", page.locator("[part=guess]")];
  for (const [guess, reply] of [
    ["n % 2 == 1", "holds for every n"],
    ["x > 2", "A guess is about the pile alone"],
    ["n < 2", "first fails at n = 3"],
  ]) {
    await enter(page, label, guess);
    await shows(page, "guess", reply);
    await page.getByLabel(label).fill(`${guess}0`);
    await shows(page, "guess", "Write a formula in n");
    assert.doesNotMatch(await panel.textContent(), RegExp(reply));
    assert.doesNotMatch(await page.locator("[part=map]").textContent(), /The guess fails here/);
    await page.getByLabel(label).fill(` ${guess} `);
    await shows(page, "guess", reply);
  }
  await shows(page, "map", "The guess fails here");
  await page.getByLabel(label).fill("n % 4 == 0");
  await press(page, "Embed");
  await page.locator("#snippet-tag", { hasText: 'guess="loses when n % 4 == 0"' }).waitFor();
});

test("a refused number's message goes when the number is edited, or the game allows more", async (t) => {
  const page = await openSite(t, "view=pattern&game=prime(n-x)");
  await shows(page, "caption", "7 is winning");
  const refusal = page.locator(".problem", { hasText: "is out of range" });
  for (const [label, edited] of [
    ["Positions up to", "50"],
    ["Row width", ""],
  ]) {
    await enter(page, label, "0");
    await refusal.waitFor();
    await page.getByLabel(label).fill(edited);
    await refusal.waitFor({ state: "detached" });
  }
  await enter(page, "Positions up to", "1000000");
  await refusal.waitFor();
  await page.locator("takeaway-game").evaluate((figure) => figure.setAttribute("game", "square"));
  await refusal.waitFor({ state: "detached" });
  await press(page.locator(".row.ends"), "Draw");
  await page.getByText("Export up to 1,000,000").waitFor();
  await enter(page, "Positions up to", "0");
  await refusal.waitFor();
  await page.locator("takeaway-game").evaluate((figure) => figure.setAttribute("game", "prime"));
  await page.locator("#up-to-problem", { hasText: "200,000" }).waitFor();
});

test("the pattern is tested as a guess by a click, by its last words or by its whole sentence", async (t) => {
  const page = await openHost(t, tags('game="1,3,4" guess="n > 0" show="pattern guess map statistics"'));
  const [side, field] = [page.getByLabel("Guess at losses or at wins"), page.locator("#guess")];
  const stored = () => page.locator("takeaway-game").getAttribute("guess");
  await shows(page, "guess", "first fails at n = 2");
  await shows(page, "statistics", "Their remainders, most common first: 0 (143 times), 2 (143 times).");
  assert.equal(await page.locator(".in-words").count(), 1);
  assert.equal(await side.inputValue(), "wins");

  await press(page, "Test it as a guess");
  await shows(page, "guess", "holds for every n");
  assert.equal(await stored(), "loses when n % 7 in {0, 2}");
  await side.selectOption("wins");
  await shows(page, "guess", "wrong every time");
  assert.equal(await stored(), "n % 7 in {0, 2}");

  await enter(page, "Alice wins exactly when", await page.locator("[part=pattern] .picture-title").innerText());
  await shows(page, "guess", "holds for every n");
  assert.deepEqual([await side.inputValue(), await field.inputValue()], ["loses", "n % 7 in {0, 2}"]);
});

test("the pattern, a guess and the map fit a laptop's screen together", async (t) => {
  const page = await openHost(t, tags('style="width: 860px" game="1,3,4" guess="n > 0" show="pattern guess map"'));
  await settled(page);
  assert.ok((await page.locator("takeaway-game").boundingBox()).height <= 530);
});

test("the pattern's own sentence is a guess, in any language", async (t) => {
  const page = await openSite(t, "view=pattern&tool=guess&game=x<=n/2&lang=es");
  await shows(page, "pattern", "1, 3, 7");
  await page.locator("[part=guess] input").fill(await page.locator(".in-words .picture-title").innerText());
  await page.keyboard.press("Enter");
  await page.waitForURL(/guess=loses/);
  await shows(page, "guess", /hasta n = 1.?000/);
  assert.equal(await page.getByRole("alert").count(), 0);
});
