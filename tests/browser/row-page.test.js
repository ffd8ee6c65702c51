// Asking about a game on a row: the form, the verdict, the question, the wrong ideas and the address.

import assert from "node:assert/strict";
import test from "node:test";
import {
  enter,
  eventsOf,
  field,
  openHost,
  openOwnRule,
  openSite,
  pickGame,
  press,
  showInstead,
  shows,
  tags,
} from "../support/browser.js";
import { openHostedDialog, sendTo, setting } from "../support/dialog.js";

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
const at = (page, query) =>
  page
    .waitForURL(({ search }) => search === `?${query}`)
    .catch(() => assert.fail(`${page.url()} should be at ${query}`));
const attribute = (page, name) => page.locator("takeaway-game").first().getAttribute(name);

async function paste(page, label, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await field(page, label).focus();
  for (const key of ["ControlOrMeta+a", "ControlOrMeta+v", "Enter"]) await page.keyboard.press(key);
}

test("the picker swaps the fields, keeps the reader's row where it fits, and leaves the pattern", async (t) => {
  const page = await openSite(t, "n=20&misere&view=pattern");
  await pickGame(page, "Stone Game");
  await at(page, "game=stone-game&row=3,9,1,2,4,2");
  await page.getByRole("tab", { name: "Pattern" }).waitFor({ state: "detached" });
  assert.deepEqual(await page.getByRole("tab").allTextContents(), ["Watch", "Play", "Solvers"]);
  await pickGame(page, "Deque");
  await at(page, "game=deque&row=10,80,90,30");
  await enter(page, "Row", "piles = [100,200,−300]");
  await at(page, "game=deque&row=100,200,-300");
  await pickGame(page, "Stone Game III");
  await at(page, "game=stone-game-iii&row=100,200,-300");
  await pickGame(page, "Stone Game VI");
  await at(page, "game=stone-game-vi&row=6,4,2,5&second-row=1,7,3,2");
  await pickGame(page, "Can I Win");
  await at(page, "game=can-i-win&n=8&row=1,2,3,4");
  await shows(page, "rule", "The target is 8.");
  await page.goBack();
  await shows(page, "verdict", "stoneGameVI");
  assert.equal(await field(page, "Second row").inputValue(), "1, 7, 3, 2");
  await pickGame(page, "Stone Game IV");
  await at(page, "game=square&n=7");
});

test("a refusal marks its field and loses nothing, and Random gives another row", async (t) => {
  const page = await openSite(t, "game=stone-game-vi&row=1,3&secondRow=2,1");
  await enter(page, "Row", "1 2 3");
  await shows(page, "form", "their lengths are 3 and 2. Still showing 1 3");
  assert.equal(await page.locator("[aria-invalid]").getAttribute("id"), "values-second-row");
  await enter(page, "Row", "");
  await shows(page, "form", "The row is empty");
  await enter(page, "Row", "aliceValues = [2,4,3], bobValues = [1,6,7]");
  await at(page, "game=stone-game-vi&row=2,4,3&second-row=1,6,7");
  await press(page, "Random");
  await page.waitForURL(/row=(\d,){5}\d&second-row=(\d,){5}\d$/);
  await field(page, "Row").fill("1.5, 2");
  await pickGame(page, "Deque");
  await shows(page, "form", "“1.5” is not a whole number.");
  assert.equal(await field(page, "Row").inputValue(), "1.5, 2");
});

test("a link without a row, a game's name as a rule, and a rule typed beside a row all lead on", async (t) => {
  const page = await openSite(t, "game=Stone+Game+V");
  await press(page, "Show 6 2 3 4 5 5");
  await shows(page, "verdict", "Alice scores 18 with best play");
  await openOwnRule(page);
  await enter(page, "What a move may take", "1, 3");
  await at(page, "game=1,3&n=7");
  await enter(page, "What a move may take", "predict the winner");
  await at(page, "game=predict-the-winner&row=1,5,2");
});

test("a paste keeps its lines, and a row too long for an address survives Back and a reload", async (t) => {
  const page = await openSite(t, "game=stone-game-viii&row=1,2", CLIPBOARD);
  await shows(page, "verdict", "stoneGameVIII");
  await paste(page, "Row", "4\n4 5 1 3\n");
  await at(page, "game=stone-game-viii&row=4,5,1,3");
  const values = Array.from({ length: 100_000 }, (_, place) => ((place * 7919) % 20_001) - 10_000);
  await paste(page, "Row", values.join("\r\n"));
  await at(page, "game=stone-game-viii");
  await page.getByText("a link to this page leaves it out").waitFor();
  await page.reload();
  assert.ok((await attribute(page, "row")) === values.join());
  await page.goBack();
  await page.locator("#long-row").waitFor({ state: "hidden" });
  assert.equal(await attribute(page, "row"), "4,5,1,3");
});

test("the verdict gives the winner or a tie, the score and the judge's answer", async (t) => {
  const page = await openHost(t, "");
  for (const [question, text] of [
    [
      "game=stone-game row=3,9,1,2",
      /Alice wins with best play, 11 to 4.*stoneGame\(piles\): true.*7 ahead.*Take 2 from/,
    ],
    ["game=stone-game-iii row=1,2,3,6", /A tie with best play, 6 to 6.*: "Tie"/],
    ["game=deque row=10,100,10", /Bob wins with best play, 100 to 20.*output: -80/],
    ["game=can-i-win row=1,2 n=9", /Bob wins with best play.*false.*fall short of 9/],
  ]) {
    await showInstead(page, tags(`${question} show=verdict`));
    await shows(page, "verdict", text);
  }
});

test("a wrong idea says what it costs, and is watched beside best play", async (t) => {
  const page = await openSite(t, "game=stone-game&row=5,3,4,5&view=solvers&tool=ideas");
  await shows(page, "myths", "It first fails at 2 3 1 1. “Take 2 from the left” costs 2");
  await press(page, "Watch it");
  await at(page, "game=stone-game&row=2,3,1,1&opening=left&view=watch&tool=ideas");
  await shows(page, "verdict", /Bob wins in this game, 4 to 3.*Alice wins with best play, 4 to 3/);
  await page.locator(".refuted", { hasText: "Always take the larger end." }).waitFor();
});

test("the question takes a tie for an answer, wants the best move, and goes on to another row", async (t) => {
  const page = await openHost(t, tags("game=stone-game-iii row=1,2,3,6 show=question"));
  await press(page, "A tie");
  await press(page, "Take the first 3 stones");
  await shows(page, "question", "Right: it is a tie from 1 2 3 6.");
  const [{ n, said }] = await eventsOf(page, "answer");
  assert.deepEqual({ n, said }, { n: [1, 2, 3, 6], said: { firstPlayerWins: false, move: 3, tie: true } });
  await press(page, "Another");
  await shows(page, "question", "Who wins from");
  assert.notEqual(await attribute(page, "row"), "1,2,3,6");

  await showInstead(page, tags("game=stone-game-v row=5,2,2,2 show=question"));
  await press(page, "Keep 1 stone on the left");
  await shows(page, "question", /There is a better first move.*Alice scores 5, not 6/);
});

test("the Embed dialog has a row's fields and panels, and no link for a row that is too long", async (t) => {
  const { dialog, copy } = await openHostedDialog(t, "game=stone-game-vi&row=1,3&second-row=2,1&show=verdict");
  assert.equal(await dialog.getByText(/^(Map|Graph|Nim-values)$/).count(), 0);
  await setting(dialog, "Row").fill("1..3000");
  await dialog.getByText("their lengths are 3,000 and 2").waitFor();
  await setting(dialog, "Second row").fill("1..3000");
  await dialog.getByText("Fix the problem above first.").waitFor({ state: "detached" });
  assert.match(await copy("tag"), / row="1,2,3,[\d,]+,3000" second-row="1,2,3,[\d,]+,3000"/);
  await sendTo(dialog, "A site with frames");
  await dialog.getByText("a link or an iframe cannot hold it").waitFor();
  assert.equal(await dialog.getByRole("button", { name: "Copy the link" }).count(), 0);
});
