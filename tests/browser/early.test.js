// The verdict comes first, and the other moves follow it.

import assert from "node:assert/strict";
import test from "node:test";
import { solve } from "../../dist/takeaway.mjs";
import { enter, openHost, openSite, press, redrawn, shows, tags } from "../support/browser.js";

const solvedEvents = (page) => page.evaluate(() => events.filter(({ name }) => name === "solved"));
const waitForSolved = (page) =>
  page.waitForFunction(() => events.some(({ name }) => name === "solved"), null, { timeout: 120_000 });

/** Where each panel and each listed move is on the page. */
function places(page) {
  return page.locator("[data-panel], .first-moves > *, .options > *").evaluateAll((all) =>
    all.map((one) => {
      const { left, top, height } = one.getBoundingClientRect();
      return [left, top + scrollY, height].map(Math.round).join();
    }),
  );
}

test("a billion is answered at once, and the other moves wait for a click and move nothing", async (t) => {
  const page = await openHost(t, tags('n="1e9" tool="moves"'));
  const placesAtEachWidth = async () => {
    const all = [];
    for (const width of [340, 1100]) {
      await page.setViewportSize({ width, height: 900 });
      await redrawn(page);
      all.push(await places(page));
    }
    return all;
  };
  await shows(page, "verdict", "Alice wins");
  await shows(page, "line", "1,000,000,000 → 13,097,775");
  await shows(page, "moves", /other moves take about \d+ seconds.*Not worked out/);
  await page.getByText("take 986,902,225, and perhaps smaller amounts").waitFor();
  assert.deepEqual(await solvedEvents(page), []);
  const before = await placesAtEachWidth();

  await press(page, "Start");
  await shows(page, "progress", /Working: \d+%/);
  await press(page, "Cancel");
  await press(page, "Carry on");
  await waitForSolved(page);
  await page.getByLabel(/Only the \d+ winning/).waitFor();
  assert.equal(await page.getByText(/Not worked out|perhaps/).count(), 0);
  assert.deepEqual(await placesAtEachWidth(), before);
});

test("where they are cheap the other moves follow unasked, and the event has solve's result", async (t) => {
  const page = await openHost(t, tags('n="39999999" show="verdict"'));
  await waitForSolved(page);
  const fixed = ({ name: _, milliseconds: __, reused: ___, ...rest }) => rest;
  assert.deepEqual((await solvedEvents(page)).map(fixed), [fixed(await solve({ n: 39_999_999 }))]);
});

test("a small game's event has all of solve's fields", async (t) => {
  const page = await openHost(t, tags('piles="5,13"'));
  await waitForSolved(page);
  const [[{ name: _, ...detail }], solution] = [await solvedEvents(page), await solve({ piles: [5, 13] })];
  assert.deepEqual({ ...detail, milliseconds: solution.milliseconds, reused: solution.reused }, solution);
});

test("a figure with no button for costly work fires its event after any click", async (t) => {
  const page = await openHost(t, tags('n="1e9" show="stage playback"'));
  await press(page, "Next step");
  await waitForSolved(page);
  assert.equal((await solvedEvents(page))[0].winningMoves.at(-1), 986_902_225);
});

test("past the table it answers, says what it leaves out, and reports no error", async (t) => {
  const page = await openHost(t, tags('n="10000000001" tool="moves"'));
  await shows(page, "line", "10,000,000,001 → 23,586,077");
  await shows(page, "moves", "Above 4,294,967,296 stones");
  assert.deepEqual(await page.evaluate(() => events.filter(({ name }) => name === "error")), []);
});

test("a search that a link starts pauses, and says how far it has looked", async (t) => {
  const page = await openSite(t, "n=4294967295");
  await shows(page, "caption", /No answer in the first [\d,]+ positions. The rest may take up to \d+ seconds/);
  await shows(page, "stage", "4,294,967,295");
  await press(page, "Carry on");
  await shows(page, "progress", /looked through [\d,]+ positions/);
  assert.equal(await page.getByRole("progressbar").getAttribute("value"), null);
});

test("a billion can be played, and its hint is the proof", async (t) => {
  const page = await openSite(t, "n=1e9&view=play&hints&speed=50");
  await shows(page, "moves", /Taking 986,902,225 wins.*Not worked out.*other moves take about/);
  await enter(page, "Or type an amount", "986,902,225");
  await shows(page, "line", "1,000,000,000 → 13,097,775 → 614");
});

test("a move that needs a long search stays on the board, and can be taken back", async (t) => {
  const page = await openSite(t, "n=1e12&view=play");
  await enter(page, "Or type an amount", "98051649424");
  await shows(page, "moves", /Bob’s move.*looked through/);
  await shows(page, "line", "1,000,000,000,000 → 901,948,350,576");
  await press(page, "Cancel");
  await shows(page, "moves", "Cancelled");
  await press(page, "Undo");
  await shows(page, "moves", "Your move");
});

test("a picked move gets its result, and a long search for one leaves the verdict standing", async (t) => {
  const page = await openSite(t, "n=1e9&tool=moves");
  await page.getByLabel(/Take 973,502,401.*Not worked out/).click();
  await page.getByLabel(/Take 973,502,401.*Bob wins/).waitFor();

  const long = await openSite(t, "n=1e12&tool=moves");
  await long.getByLabel(/Take 98,051,649,424/).click();
  await shows(long, "moves", "looked through");
  await shows(long, "verdict", "Alice wins");
});

test("a plain list of a large pile's moves opens at the one that wins", async (t) => {
  const page = await openHost(t, tags('n="1e9" show="moves"'));
  const [row, list] = await Promise.all(
    [page.getByText(/Take 986,902,225/), page.locator(".first-moves")].map((one) => one.boundingBox()),
  );
  assert.ok(row.y >= list.y && row.y + row.height <= list.y + list.height);
});

test("a list whose period comes early needs no click", async (t) => {
  await shows(await openSite(t, "game=1-1000&n=1e15"), "verdict", "Alice wins");
});

test("a win in one move has no caveat on its length", async (t) => {
  const page = await openSite(t, "n=4000000&show=line");
  await shows(page, "line", "4,000,000 → 0");
  assert.doesNotMatch(await page.locator("[part=line]").textContent(), /optimal/);
});

test("a line that is cut does not give its count as the game's length", async (t) => {
  const page = await openSite(t, "game=1,3,4&n=1e12&show=line");
  assert.equal(await page.locator(".goes-on").getAttribute("data-count"), "first 9,999 moves");
});
