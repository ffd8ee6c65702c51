// What a visitor sees first, and that its words are true of its picture.

import assert from "node:assert/strict";
import test from "node:test";
import { openSite, press, settled, shows } from "../support/browser.js";

const PHONE = { viewport: { width: 390, height: 720 }, isMobile: true };
const headlineIs = (page, text) => page.locator(".winner", { hasText: new RegExp(`^${text}$`) }).waitFor();

async function bottomOf(page, selector) {
  const { y, height } = await page.locator(selector).first().boundingBox();
  return y + height;
}

test("a phone shows the stage, its caption and the line without scrolling, and a laptop the graph too", async (t) => {
  for (const query of [
    "",
    "n=1000",
    "n=99999",
    "game=divisor&n=30",
    "game=divisor&n=1e9",
    "n=8&opening=4",
    "piles=5,12",
  ]) {
    const page = await openSite(t, query, PHONE);
    await settled(page);
    assert.ok((await bottomOf(page, ".positions")) <= 720, query);
  }
  const page = await openSite(t, "", { viewport: { width: 1280, height: 720 } });
  await settled(page);
  assert.ok((await bottomOf(page, "[part=graph] svg")) <= 720);
  const heights = await page.locator(".panel").evaluateAll((panels) => panels.map(({ offsetHeight }) => offsetHeight));
  assert.equal((await page.locator("[part=stage]").boundingBox()).height, Math.max(...heights));
});

test("a game that the reader loses is headed by its own winner, with best play apart and one click away", async (t) => {
  const page = await openSite(t, "game=divisor&n=4&view=play&speed=10");
  await headlineIs(page, "Who wins from 4\\?");
  assert.doesNotMatch(await page.locator("[part=frame]").textContent(), /Alice wins|takes 1|winning|losing|true/);
  await press(page, "Show the answer");
  await shows(page, "verdict", "With best play, Alice wins.");
  await press(page, "Take 2");
  await headlineIs(page, "Bob wins this game");
  await shows(page, "verdict", "With best play, Alice wins.");
  await press(page, "Watch best play");
  await headlineIs(page, "Alice wins with best play");
  await shows(page, "line", "4 → 3 → 2 → 1");
});

test("so is an opening that errs, and nothing then says that the winner never errs", async (t) => {
  const page = await openSite(t, "n=8");
  await page.getByLabel(/Take 4, leaving 4/).click();
  await headlineIs(page, "Bob wins this game");
  await shows(page, "graph", "At 8, Alice could have left Bob a losing position");
  await press(page, "Watch best play");
  await headlineIs(page, "Alice wins with best play");
  assert.equal(new URL(page.url()).search, "?game=square&n=8");

  const large = await openSite(t, "game=divisor&n=1e7&opening=2");
  await headlineIs(large, "Bob wins this game");
  await shows(large, "line", "No one errs after the opening");
});

test("the solver is chosen in one place", async (t) => {
  const page = await openSite(t);
  const counts = [];
  for (const name of ["Watch", "Play", "Solvers", "Pattern"]) {
    await page.getByRole("tab", { name }).click();
    // The last view stays on show for a moment, while the next is worked out.
    await page.getByRole("tab", { name, selected: true }).waitFor();
    await settled(page);
    counts.push(await page.locator("select, [role=group]").filter({ hasText: "Top-down" }).count());
  }
  assert.deepEqual(counts, [0, 0, 1, 0]);
});

test("a long line says that it goes on, keeps the step in view, and breaks no position", async (t) => {
  const sign = (page) => page.locator(".goes-on").evaluate((one) => getComputedStyle(one, "::after").content);
  for (const query of ["n=99999&step=20", "piles=500,1200,77&show=line&step=6"]) {
    const page = await openSite(t, query, PHONE);
    const [current, box] = [
      await page.locator("[aria-current]").boundingBox(),
      await page.locator(".positions").boundingBox(),
    ];
    assert.ok(current.x >= box.x && current.x + current.width <= box.x + box.width);
    assert.ok(current.y >= box.y && current.y + current.height <= box.y + box.height + 1);
    assert.match(await sign(page), /….*\d+ moves/);
    assert.ok(
      await page.locator(".positions span").evaluateAll((all) => all.every((one) => one.getClientRects().length === 1)),
    );
  }
  assert.equal(await sign(await openSite(t, "", PHONE)), "none");
});

test("the list of first moves opens at the move being played, and keeps the focus when one is picked", async (t) => {
  const page = await openSite(t, "n=999999&opening=810000");
  const chosen = page.locator(".first-moves .chosen");
  await chosen.filter({ hasText: "Take 810,000" }).waitFor();
  const [row, list] = [await chosen.boundingBox(), await page.locator(".first-moves").boundingBox()];
  assert.ok(row.y >= list.y && row.y + row.height <= list.y + list.height);
  await chosen.getByRole("radio").focus();
  for (const take of ["811,801", "813,604"]) {
    await page.keyboard.press("ArrowDown");
    await shows(page, "line", `999,999 → ${(999_999 - Number(take.replace(",", ""))).toLocaleString("en")}`);
    await chosen
      .filter({ hasText: `Take ${take}` })
      .locator(":focus")
      .waitFor();
  }
});

test("on the smallest phone the game's name is whole, and the line's position is clear of its faded ends", async (t) => {
  const page = await openSite(t, "game=divisor&n=1e9&step=1", { viewport: { width: 320, height: 720 } });
  await settled(page);
  assert.ok((await page.getByLabel("Game", { exact: true }).boundingBox()).width >= 88);
  const middleOf = async (selector) => {
    const { x, width } = await page.locator(selector).boundingBox();
    return x + width / 2;
  };
  assert.ok(Math.abs((await middleOf(".positions")) - (await middleOf(".positions [aria-current]"))) < 2);
});

test("the game tree opens in view, under the line that it plays", async (t) => {
  const page = await openSite(t, "n=30");
  await press(page, "Show the game tree");
  await shows(page, "game-tree", "With best play");
  assert.ok((await bottomOf(page, "[part=game-tree]")) <= 901);
  assert.ok((await page.locator("[part=graph]").boundingBox()).y >= 0);
});
