// The graph: what it says at a glance, and under a pointer or a key.

import assert from "node:assert/strict";
import test from "node:test";
import { openHost, settled, shows, tags } from "../support/browser.js";

const COLUMN = "<style>body { width: 680px }</style>";
const token = (page, text) => page.locator("[part=graph] .token", { hasText: new RegExp(`^${text}$`) }).first();
const amounts = (page, kind) => page.locator(`.hop.${kind} text`).allTextContents();

test("the game from 7 is hops on a row of every pile, Alice's above and Bob's below", async (t) => {
  const page = await openHost(t, COLUMN + tags('show="graph"'));
  await shows(page, "graph", "Bob always leaves Alice a losing position");
  assert.deepEqual(await page.locator(".token.loses").allTextContents(), ["7", "5", "2", "0"]);
  assert.deepEqual(await page.locator(".token.wins").allTextContents(), ["6", "4", "3", "1"]);
  assert.deepEqual(
    [await amounts(page, "first"), await amounts(page, "second")],
    [
      ["Alice −4", "−1"],
      ["Bob −1", "−1"],
    ],
  );
  const { y } = await token(page, 7).boundingBox();
  for (const [side, isAbove] of [
    ["first", true],
    ["second", false],
  ])
    for (const hop of await page.locator(`.hop.${side}`).all()) assert.equal((await hop.boundingBox()).y < y, isAbove);
  await page.getByRole("img", { name: "Alice takes 4, leaving 3. Bob takes 1, leaving 2." }).waitFor();
});

test("a pointer, a tap and the keys each show a position's moves and the reply to each", async (t) => {
  const page = await openHost(t, COLUMN + tags('n="17" show="graph"'), { hasTouch: true });
  await token(page, 17).hover();
  await shows(page, "graph", "17 is losing: every move lands on a winning position");
  assert.deepEqual(await amounts(page, "first"), ["−1", "−4", "−9", "−16"]);
  assert.deepEqual(await amounts(page, "second"), ["−16", "−1", "−1", "−1"]);
  await page.mouse.move(0, 600);
  await shows(page, "graph", "Bob always leaves");
  await token(page, 9).tap();
  await shows(page, "graph", "9 is winning: 2 moves land on losing positions");
  const colours = (all) => new Set(all.map((hop) => getComputedStyle(hop).color)).size;
  assert.equal(await page.locator(".hop").evaluateAll(colours), 1, "off the line, a move is neither player's");
  await page.keyboard.press("ArrowRight");
  await page
    .getByRole("status")
    .filter({ hasText: "8 is winning: 1 move" })
    .filter({ hasText: "Taking 4 leaves 4, and the reply is 4." })
    .waitFor();
  await page.keyboard.press("End");
  await shows(page, "graph", "0 is losing: there is no move");
  await page.keyboard.press("Escape");
  await shows(page, "graph", "Bob always leaves");
});

test("a long game shows the line's own positions, follows the step, and says how many moves it leaves out", async (t) => {
  const page = await openHost(t, COLUMN + tags('id="game" n="99999" show="graph"'));
  await token(page, "5,135").hover();
  await shows(page, "graph", /5,135 is losing.*of its 71 moves are shown/s);
  assert.ok((await amounts(page, "second")).includes("−841"), "the line's own move is among them");
  assert.equal(await token(page, "99,999").count(), 0, "the row makes way for them");
  await page.mouse.move(0, 600);
  await page.locator(".more").click();
  await token(page, "99,999").waitFor({ state: "detached" });
  await page.evaluate(() => game.goTo(41));
  await page.locator(".token:has(.ring)", { hasText: /^0$/ }).waitFor();
  assert.equal(await page.locator(".more").count(), 1);
});

test("replies are right past the limit of optimal play", async (t) => {
  const page = await openHost(t, COLUMN + tags('game="divisor" n="1000000005" show="graph"'));
  await token(page, "1,000,000,005").hover();
  await shows(page, "graph", "every move lands on a winning position");
  const parities = async (kind) => {
    const texts = await page.locator(`svg > .token.${kind}`).allTextContents();
    return [...new Set(texts.map((text) => Number(text.at(-1)) % 2))];
  };
  assert.deepEqual([await parities("wins"), await parities("loses")], [[0], [1]]);
});

test("in the reader's own game it tells nothing until hints are on, and a hidden answer stays hidden", async (t) => {
  const page = await openHost(
    t,
    COLUMN + tags('n="8" view="play" show="graph playback"', 'id="hidden" n="8" hide-answer show="graph"'),
  );
  await token(page, 8).hover();
  await shows(page, "graph", "8 has 2 moves");
  assert.equal(await page.locator(".token:not(.unknown), .hop.bold, .hop.second, #hidden svg").count(), 0);
  await page.getByLabel("Hints").click();
  await page.locator(".token.loses", { hasText: "7" }).waitFor();
});

test("no label of a game leaves the picture or touches another", async (t) => {
  const questions = ["square", "divisor", "1,3,4"].flatMap((game) =>
    [7, 12, 30, 1000, 99_999].map((n) => `game="${game}" n="${n}" players="Wilhelmina,Bob" show="graph"`),
  );
  for (const width of [288, 680]) {
    const page = await openHost(t, `<style>body { width: ${width}px }</style>${tags(...questions)}`, {
      viewport: { width: 720, height: 4000 },
    });
    await settled(page);
    const faults = await page.locator("svg").evaluateAll((pictures) =>
      pictures.flatMap((picture) => {
        const frame = picture.getBoundingClientRect();
        const boxes = [...picture.querySelectorAll(".hop text, .face")].map((one) => one.getBoundingClientRect());
        const meets = (one, other) =>
          one.left < other.right - 1 && other.left < one.right - 1 && one.top < other.bottom && other.top < one.bottom;
        const isAtFault = (box, index) =>
          box.left < frame.left - 1 ||
          box.right > frame.right + 1 ||
          boxes.slice(0, index).some((other) => meets(box, other));
        return boxes.some(isAtFault) ? picture.ariaLabel : [];
      }),
    );
    assert.deepEqual(faults, []);
  }
});
