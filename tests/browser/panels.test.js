// What `show` draws, and what it refuses.

import assert from "node:assert/strict";
import test from "node:test";
import { letTimePass, openHost, panelsOf, press, settled, showInstead, shows, tags } from "../support/browser.js";
import { panelNames } from "../support/pictures.js";

const TALL = { viewport: { width: 700, height: 9000 } };

/** Each panel, something that it shows for the default question, and the operations that this takes. */
const PANELS = {
  form: ["Stones (n)", []],
  rule: ["square number of stones", []],
  verdict: ["Bob wins", ["watch"]],
  question: ["Who wins from 7?", ["watch"]],
  stage: ["Alice", ["watch"]],
  caption: ["Alice starts with 7 stones", ["watch"]],
  graph: ["Bob always leaves Alice a losing position", ["survey", "watch"]],
  line: ["7 → 3 → 2 → 1 → 0", ["watch"]],
  playback: ["0 / 4", ["watch"]],
  moves: ["Take 4, leaving 3", ["options", "watch"]],
  "game-tree": ["Every game from 7", ["survey", "watch"]],
  positions: ["Every position from 7, once", ["positions", "watch"]],
  "nim-values": ["The nim-value of 7 is 0", ["nimValues"]],
  "call-tree": ["1 skipped", ["calls", "cost", "steps"]],
  table: ["01234567", ["steps"]],
  code: ["wins[i] = True", []],
  compare: ["exponential", ["measure"]],
  chart: ["Recursive 7,965,187", ["growth"]],
  myths: ["fails at 25", ["myths"]],
  pattern: ["No simple pattern", ["finding"]],
  map: ["7 is losing", ["finding", "sequence"]],
  guess: ["Test my guess", []],
  statistics: ["115 losing positions", ["finding", "sequence"]],
  check: ["Check my program", []],
};

test("each panel stands alone, and asks only for what it shows", async (t) => {
  const page = await openHost(t, "");
  for (const [name, [text, operations]] of Object.entries(PANELS)) {
    await showInstead(page, tags(`show="${name}"`));
    await shows(page, name, text);
    await settled(page);
    assert.deepEqual(await panelsOf(page), [name]);
    assert.equal(await page.locator("[part=frame]").evaluate(({ clientTop }) => clientTop), 0, name);
    const asked = await page.evaluate(() => workers[0].asked.flatMap(({ operation }) => operation ?? []));
    assert.deepEqual([name, ...[...new Set(asked)].sort()], [name, ...["describe", ...operations].sort()]);
  }
});

test("panels come in the order given, however the list is written, and share one cursor", async (t) => {
  const page = await openHost(t, tags('id="game" show=" Playback,line  caption,, line"'));
  await press(page, "Next step");
  await shows(page, "caption", "leaving 3");
  assert.equal(await page.locator("[aria-current]").textContent(), "3");
  assert.deepEqual(await panelsOf(page), ["playback", "line", "caption"]);
  await page.evaluate(() => Object.assign(game, { show: ["rule", "verdict"] }));
  await shows(page, "verdict", "Bob wins");
  assert.deepEqual(await panelsOf(page), ["rule", "verdict"]);
});

test("a still figure has the whole line or the finished run, with nothing marked, until it is stepped", async (t) => {
  const page = await openHost(
    t,
    tags('show="line"', 'id="run" game="divisor" n="11" solver="top-down" show="table code"'),
  );
  await settled(page);
  assert.equal(await page.locator("[aria-current], .ring, .token.unknown").count(), 0);
  assert.deepEqual(await page.locator(".token.loses").allTextContents(), ["1", "3", "5", "7", "9", "11"]);
  await page.evaluate(() => run.goTo(11));
  await page.locator(".code-line[aria-current]", { hasText: "return False" }).waitFor();
  assert.equal(await page.locator(".token.unknown").count(), 10);
});

test("without a solver, a solver's panel picks one that has something to show", async (t) => {
  const page = await openHost(t, "");
  for (const [attributes, code, mark = ".token"] of [
    ['show="call-tree code"', "self.winnerSquareGame(n - take)"],
    ['show="call-tree code" n="500"', "memo[n]", "svg .first-calls"],
    ['show="table code" game="divisor"', "wins[i] = True"],
    ['show="call-tree table code" solver="auto"', "memo[n]"],
    ['show="table code" game="divisor" n="10^12"', "n % 2 == 0"],
  ]) {
    await showInstead(page, tags(attributes));
    await shows(page, "code", code);
    await page.locator(mark).first().waitFor();
  }
});

test("what cannot be drawn is named in the figure's place, with the choices or the reason", async (t) => {
  const page = await openHost(t, "");
  for (const [attributes, key, message] of [
    ['show="stage tabel"', "show", /“tabel”.*form, rule, verdict, question, stage, .* statistics or check/],
    ['show="constructor"', "show", /“constructor”/],
    ['show="tabs"', "show", /“tabs”/],
    ['show="stage table"', "show", /stage follows the game, table follows a solver’s run/],
    ['show="call-tree" solver="sieve"', "solver", /sieve solver does not call itself/],
    ['show="table" solver="recursive"', "solver", /remembers nothing/],
    ['show="table" game="1..3" solver="closed-form"', "solver", /closed form has no table/],
    ['show="code" code-language="cobol"', "code-language", /python, java, cpp or javascript, not “cobol”/],
    ['show="map" color-by="size"', "color-by", /outcome, nim or length, not “size”/],
    ['show="map" up-to="many"', "up-to", /“many” is not a number.*16,777,216/],
    ['show="map" row-width="251"', "row-width", /251 is out of range.*1 to 250/],
    ['show="statistics" modulus="0"', "modulus", /1 to 2,000/],
    ['show="line" view="play" played="4,2"', "played", /Taking 2 from 3/],
  ]) {
    await showInstead(page, tags(attributes));
    await shows(page, "error", message);
    assert.equal(await page.locator("[part=error]").count(), 1);
    const errors = await page.evaluate(() => events.filter(({ name }) => name === "error"));
    assert.deepEqual(
      errors.map((error) => [error.key, "sentences" in error]),
      [[key, false]],
      attributes,
    );
  }
});

test("the map's numbers are read as n is, and up-to draws no further", async (t) => {
  const page = await openHost(
    t,
    tags('show="map" n="100" up-to="3e1" row-width="2*5^1"', 'show="statistics" up-to="10^4" modulus="2^3"'),
    TALL,
  );
  await page.getByLabel("Map of positions 0 to 30.").press("ArrowUp");
  await shows(page, "map", "20 is losing");
  await shows(page, "statistics", /up to 10,000\..*n mod 8/s);
});

test("under hide-answer no panel tells, and each figure has a way to the answer", async (t) => {
  const telling = [
    "line",
    "stage caption playback",
    "moves",
    "table",
    "call-tree",
    "code",
    "caption playback call-tree table code",
    "compare",
    "myths",
    "pattern",
    "map",
    "statistics",
  ];
  const page = await openHost(t, tags(...telling.map((show) => `n="8" hide-answer show="${show}"`)), TALL);
  await settled(page);
  for (const figure of await page.locator("takeaway-game").all()) {
    const text = () => figure.locator("[part=frame]").textContent();
    assert.doesNotMatch(await text(), /(Alice|Bob) wins|winning|losing|true|return|→/);
    const [outer, cover] = [await figure.boundingBox(), await figure.locator(".notice").boundingBox()];
    assert.ok(cover.y + cover.height <= outer.y + outer.height + 1);
    await press(figure, "Show the answer");
    await figure
      .getByText(/(Alice|Bob) wins|winning|losing|true|return|→/)
      .first()
      .waitFor();
  }
});

test("a wrong idea has a button only where there is a game to play it in", async (t) => {
  const page = await openHost(t, tags('id="alone" show="myths"', 'show="line myths"'));
  await press(page, "Watch 8");
  await shows(page, "line", "8 → 4 → 0");
  assert.equal(await page.locator("#alone").getByRole("button").count(), 0);
});

test("a reader who switches to Java gets it in every figure, later ones too, and the page stays under the pointer", async (t) => {
  const page = await openHost(
    t,
    tags('show="code" solver="top-down"', 'id="lower" show="code" code-language="C++"', 'id="other" show="line"') +
      '<p style="height:900px">',
  );
  await settled(page);
  const button = page.locator("#lower").getByRole("button", { name: "Java", exact: true });
  const before = await button.boundingBox();
  await button.click();
  await page.evaluate(() =>
    document.body.append(Object.assign(document.createElement("takeaway-game"), { show: "code" })),
  );
  await page.locator("[part=code]", { hasText: "public boolean" }).nth(2).waitFor();
  assert.ok(Math.abs((await button.boundingBox()).y - before.y) <= 1);
  assert.equal(await page.locator("#other").getAttribute("code-language"), null);
});

test("redrawing makes no move: the computer replies once, and not while the figure is off screen", async (t) => {
  const figure = tags('id="game" n="8" view="play" computer="first" speed="100" show="line moves"');
  const page = await openHost(t, `<p style="height:4000px"></p>${figure}`, { hasClock: true });
  await shows(page, "line", "8");
  for (const theme of ["dark", "light", "dark"])
    await page.evaluate((value) => game.setAttribute("theme", value), theme);
  await letTimePass(page);
  assert.equal(await page.evaluate(() => game.played), null);
  await page.evaluate(() => game.scrollIntoView());
  await shows(page, "moves", "Bob’s move");
  assert.equal(await page.evaluate(() => game.played), "1");
});

test("a page that asks a new question starts it afresh, wherever the reader was", async (t) => {
  const page = await openHost(
    t,
    tags('id="watched" step="1" show="caption playback"', 'id="played" view="play" computer="none" show="line moves"'),
  );
  await press(page, "Next step");
  await press(page, "Take 4");
  await shows(page, "line", "7 → 3");
  await page.evaluate(() => {
    watched.n = 17;
    played.n = 2;
  });
  await shows(page, "caption", "leaving 13");
  await shows(page, "line", /^2$/);
});

test("every panel is in this file's table", async () => {
  const registered = await panelNames();
  assert.deepEqual(Object.keys(PANELS).sort(), registered.toSorted());
});
