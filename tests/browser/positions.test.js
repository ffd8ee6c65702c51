// The `positions` panel as the reader sees and handles it.

import assert from "node:assert/strict";
import test from "node:test";
import { assertAccessible } from "../support/axe.js";
import { attribute, openHost, press, redrawn, settled, showInstead, shows, tags } from "../support/browser.js";

const NIM = 'game="nim" piles="1,1,2"';

const column = (attributes, width) =>
  `<div style="width: ${width}px">${tags(attributes.includes("show=") ? attributes : `show="positions" ${attributes}`)}</div>`;

async function open(t, attributes) {
  const page = await openHost(t, column(attributes, 680), { viewport: { width: 720, height: 1000 } });
  await settled(page);
  return page;
}

const spot = (page, label) =>
  page.locator(".spot").filter({ has: page.locator(".token").getByText(label, { exact: true }) });
const labels = (page, look) => page.locator(`.positions ${look} text`).allTextContents();
const arrived = (page, label) => spot(page, label).and(page.locator("[aria-current]")).waitFor();
const arrows = (paths) =>
  paths.evaluateAll((all) => all.flatMap((path) => path.getAttribute("d").match(/C/g) ?? []).length);
const opacity = (page, label) =>
  spot(page, label)
    .locator("path")
    .first()
    .evaluate((path) => Number(getComputedStyle(path).opacity));

test("it has every position once and every move, bold where it leaves a losing position", async (t) => {
  const page = await open(t, NIM);
  await shows(page, "positions", "Every position from (1, 1, 2), once");
  assert.deepEqual((await labels(page, ".wins")).sort(), ["1", "1, 1, 1", "1, 1, 2", "1, 2", "2"]);
  assert.deepEqual(await labels(page, ".loses"), ["1, 1", "empty"]);
  assert.equal(await arrows(page.locator(".spot path")), 11);
  assert.equal(await arrows(page.locator(".spot .bold")), 5);
  assert.equal(await arrows(spot(page, "1, 1").locator(".bold")), 0);
  assert.equal(await page.locator("[aria-current], .ring").count(), 0);
  await assertAccessible(page, "body");
});

test("the switch adds the nim-values, and misère play has none", async (t) => {
  const page = await open(t, 'game="1,3,4" n="6"');
  await press(page, "Nim-value");
  await shows(page, "positions", "Each small number is a nim-value");
  assert.equal(await attribute(page, "colour-by"), "nim");
  assert.deepEqual(await labels(page, ".value"), ["2", "3", "2", "1", "0", "1", "0"]);
  await showInstead(page, column('game="1,3,4" n="6" misere colour-by="nim"', 680));
  await shows(page, "positions", "A thick arrow is a winning move");
  assert.deepEqual(await labels(page, ".loses"), ["3", "1"]);
  assert.equal(await page.locator(".value, .chips").count(), 0);
});

test("on a page and on a phone, labels are legible and fit their marks, and the panel keeps its height", async (t) => {
  const page = await open(t, NIM);
  const games = ["game=divisor n=9", "n=30", "game=nim n=59", "game=nim piles=1,2,3", "game=nim piles=3,4,5"];
  for (const [game, width] of games.flatMap((one) => [680, 320].map((width) => [one, width]))) {
    await showInstead(page, column(game, width));
    await shows(page, "positions", "Every position");
    const { size, overhang, growth } = await page.locator(".panel.positions").evaluate((panel) => ({
      size: 13 * panel.querySelector("svg").getScreenCTM().a,
      overhang: Math.max(
        ...[...panel.querySelectorAll(".token")].map(
          ({ children: [face, text] }) => text.getBBox().width - face.getBBox().width,
        ),
      ),
      growth: panel.offsetHeight - Number.parseFloat(getComputedStyle(panel).minHeight),
    }));
    assert.ok(size >= 9.5 && overhang < 0 && growth === 0, `${game} at ${width}: ${[size, overhang, growth]}`);
  }
});

test("pointing at a position brings out its own moves", async (t) => {
  const page = await open(t, 'game="nim" piles="3,4,5"');
  assert.ok((await opacity(page, "2, 3, 4")) < 0.25);
  await spot(page, "2, 3, 4").locator(".token").hover();
  assert.equal(await opacity(page, "2, 3, 4"), 1);
  assert.ok((await opacity(page, "3, 4, 5")) < 0.25);
});

test("it is one stop for the keyboard, whose arrows reach each position and tell its outcome and moves", async (t) => {
  const page = await open(t, 'game="divisor" n="4"');
  const told = async (key) => {
    await page.keyboard.press(key);
    await redrawn(page);
    return page
      .locator(`#${await page.locator("[role=listbox]:focus").getAttribute("aria-activedescendant")} title`)
      .textContent();
  };
  assert.match(await told("Tab"), /^4: winning\. Moves lead to (3, 2|2, 3)\. To win, move to 3\.$/);
  assert.equal(await told("ArrowRight"), "3: losing. Moves lead to 2.");
  assert.equal(await opacity(page, "3"), 1);
  assert.match(await told("ArrowDown"), /^2: winning/);
  assert.equal(await told("End"), "1: losing. It has no move.");
  assert.match(await told("ArrowUp"), /^2: winning/);
  await page.keyboard.press("Tab");
  assert.equal(await page.locator("button:focus").textContent(), "Win or lose");
});

test("beside playback it marks the step on show and the line so far", async (t) => {
  const page = await open(t, `${NIM} show="positions playback"`);
  await arrived(page, "1, 1, 2");
  assert.equal(await arrows(page.locator(".trail")), 0);
  await press(page, "Next step");
  await arrived(page, "1, 1");
  assert.equal(await arrows(page.locator(".trail")), 1);
});

test("in play the reader chooses a position one move away, and sees no outcome without hints", async (t) => {
  const page = await open(t, 'game="nim" piles="2,1,1" view="play" computer="none" colour-by="nim"');
  await shows(page, "positions", "To move, choose a highlighted position");
  assert.equal(await page.locator(".token.wins, .token.loses, .value, .chips").count(), 0);
  assert.equal(await arrows(page.locator(".bold")), 0);
  assert.doesNotMatch(await page.locator(".panel.positions").textContent(), /win|losing|nim-value/i);
  assert.deepEqual((await labels(page, ".choice")).sort(), ["1, 1", "1, 1, 1", "1, 2"]);
  await spot(page, "empty").locator(".token").click();
  await redrawn(page);
  assert.equal(await attribute(page, "played"), null);
  await spot(page, "1, 1").locator(".token").click();
  await arrived(page, "1, 1");
  assert.equal(await attribute(page, "played"), "0:2");
  for (const key of ["End", "ArrowLeft", "Enter"]) {
    await page.keyboard.press(key);
    await redrawn(page);
  }
  await arrived(page, "1");
  await assertAccessible(page, "body");
});

test("a hidden answer is not drawn", async (t) => {
  const page = await open(t, `${NIM} hide-answer`);
  await shows(page, "positions", "Who wins");
  assert.equal(await page.locator(".token").count(), 0);
});

test("past the limit it says so, and a button shows a smaller game", async (t) => {
  const page = await open(t, NIM);
  for (const [game, title] of [
    ['n="10^12"', /from 29, once/],
    ['game="nim" piles="10,20,30"', /from \(\d+, \d+, \d+\), once/],
  ]) {
    await showInstead(page, column(game, 680));
    await shows(page, "positions", "more than 60 positions");
    await page.getByRole("button", { name: /^Show (n = \d+|\([\d, ]+\))$/ }).click();
    await shows(page, "positions", title);
    assert.equal(await page.getByText("Piles are sorted").count(), Number(game.includes("piles")));
  }
});
