// Stepping through nim-values, closed forms and several piles, and the nim-values of a game as it goes.

import assert from "node:assert/strict";
import test from "node:test";
import { sequence } from "../../dist/takeaway.mjs";
import { eventsOf, openHost, openSite, press, showInstead, shows, tags, texts } from "../support/browser.js";

function says(page, words) {
  return page.locator(".quiz").filter({ hasText: words }).waitFor();
}

/** Goes to a step, and waits for its sentence. */
async function stepTo(page, step, sentence) {
  await page.locator("takeaway-game").evaluate((figure, step) => figure.setAttribute("step", step), step);
  await shows(page, "caption", sentence);
}

test("a cell reads every move, and is filled with the smallest value that is missing", async (t) => {
  const page = await openHost(t, tags('game=1,3,4 n=10 solver=nim-values show="caption table" step=18'));
  await shows(page, "caption", "Taking 3 from 6 leaves 3, whose nim-value is 1.");
  assert.deepEqual(await texts(page, ".nearby li:not(.missing)"), ["1", "3"]);
  assert.deepEqual(await texts(page, ".least"), []);
  await stepTo(page, 20, "Nim-values one move from 6: 0, 1, 3. The smallest missing is 2.");
  assert.deepEqual(await texts(page, ".least"), ["2"]);
  assert.equal(await page.locator(".arrow").count(), 3);
  assert.deepEqual(await texts(page, ".token:not(.unknown) text"), [..."0101232"]);
  assert.deepEqual(await texts(page, ".token.loses text"), ["0", "0"]);
  await page.getByRole("img", { name: "Nim-values from 0 on: 0, 1, 0, 1, 2, 3, 2" }).waitFor();
  await stepTo(page, 99, "The nim-value is 1, not 0, so 10 is winning for the player to move.");
});

test("the piles are added one by one, and a move cancels the sum, in a box that keeps its height", async (t) => {
  const page = await openHost(t, tags('game=1,3,4 piles=5,6,9 solver=nim-values show="caption table" step=0'));
  await shows(page, "caption", "whether (5, 6, 9) is winning");
  const height = async () => (await page.locator("takeaway-game").boundingBox()).height;
  const before = await height();
  await stepTo(page, 34, "Pile 2 has nim-value 2, so the XOR so far is 1.");
  assert.deepEqual(await texts(page, ".bits"), ["11", "10", "", "01"]);
  await stepTo(page, 36, "Taking 1 from pile 1 changes its nim-value to 2, and the XOR to 0.");
  assert.deepEqual(await texts(page, ".bits"), ["11", "10", "00", "01", "10"]);
  await stepTo(page, 37, "(5, 6, 9) has the XOR 1, not 0, so it is winning");
  assert.equal(await height(), before);
  assert.deepEqual((await eventsOf(page, "step")).at(-1).position, [5, 6, 9]);
});

test("a closed form tells its remainder or its XOR, and misère play is not told as if 0 lost", async (t) => {
  const page = await openHost(t, "");
  for (const [attributes, sentence] of [
    ["game=1..3 n=7 step=1", "Taking 3 wins: it leaves 4, whose nim-value is 0."],
    ["game=1..3 n=7 step=2", "The nim-value is 7 % 4 = 3, not 0, so 7 is winning"],
    ["game=1..3 n=1e12 step=1", "1,000,000,000,000 % 4 = 0, so 1,000,000,000,000 is losing"],
    ["game=1..3 piles=6,9 step=2", "Pile 2 has nim-value 9 % 4 = 1, so the XOR so far is 3."],
    ["game=1..3 n=6 misere step=1", "6 can leave the losing 5, so it is winning."],
    ["game=nim n=1 misere step=1", "The answer: 1 is losing"],
    ["game=nim piles=1,2,3 step=4", "The XOR is 0, so (1, 2, 3) is losing"],
    ["game=nim piles=1,1,4 misere step=4", "Taking 3 from pile 3 leaves an odd number of single stones."],
    ["game=1..3 n=9 misere step=1", "In misère play the losing remainder is 1. Since 9 % 4 = 1, the pile is losing."],
    ["game=nim piles=1,1,1 misere step=4", "(1, 1, 1) is an odd number of single stones, so it is losing."],
  ]) {
    await showInstead(page, tags(`${attributes} solver=closed-form view=solvers controls=none`));
    await shows(page, "caption", sentence);
  }
  await showInstead(page, tags("game=1..3 n=7 solver=closed-form show=table"));
  await page.getByText("For one pile the closed form has no table.").waitFor();
});

test("a search of several piles names whole positions in its sentences, memo, quiz and events", async (t) => {
  const page = await openHost(t, tags('game=nim piles=2,1 solver=top-down show="caption table" step=1'));
  await shows(page, "caption", "Take 1 from (2, 1) and ask about (1, 1).");
  assert.deepEqual((await eventsOf(page, "step")).at(-1).position, [1, 1]);
  await stepTo(page, 11, "(2, 1) can leave the losing (1, 1)");
  assert.deepEqual(await texts(page, ".token.loses text"), ["0, 0", "1, 1"]);
  await showInstead(page, tags("game=nim piles=2,1 solver=top-down show=table quiz"));
  await says(page, "Is (0, 0) winning or losing");
  await press(page, "Losing");
  const [{ n, correct }] = await eventsOf(page, "answer");
  assert.deepEqual([n, correct], [[0, 0], true]);
});

test("the quiz asks for each nim-value before it is shown, and then for the winner, by keyboard", async (t) => {
  const page = await openHost(t, tags("game=nim piles=6,2 solver=nim-values show=table quiz"));
  for (const [n, value] of (await sequence({ game: "nim", upTo: 6, of: "nim" })).entries()) {
    await says(page, `What is the nim-value of ${n}?`);
    assert.equal(await page.locator(".token:not(.unknown)").count(), n);
    assert.deepEqual(await texts(page, ".least"), []);
    await page.getByRole("button", { name: String(n === 2 ? 0 : value), exact: true }).press("Enter");
    if (n !== 2) continue;
    await says(page, "No: 2 has value 2.");
    await page.keyboard.press("Enter");
  }
  await says(page, "Is (6, 2) winning or losing");
  assert.deepEqual(await texts(page, ".bits"), ["110", "010", ""]);
  await press(page, "Winning");
  const last = (await eventsOf(page, "answer", 8)).at(-1);
  const score = { right: 7, asked: 8, done: true };
  assert.deepEqual(last, { panel: "quiz", n: [6, 2], correct: true, ...score, helped: false, repeat: false });
});

test("the Solvers tab offers several piles their solvers and costs, and a link keeps the choice", async (t) => {
  const page = await openSite(t, "game=nim&piles=3,4,5&view=solvers");
  await shows(page, "caption", "whether (3, 4, 5) is winning");
  assert.deepEqual(await texts(page, ".solver-options .chips button"), [
    "Recursive",
    "Top-down",
    "Nim-values",
    "Closed form",
  ]);
  await page.locator(".solver-options").getByRole("button", { name: "Nim-values" }).click();
  await page.waitForURL(/solver=nim-values/);
  await page.getByText("Costs", { exact: true }).click();
  await shows(page, "compare", "The solvers at (3, 4, 5)");
  await page.locator(".compare tbody:nth-of-type(4) .timed").waitFor();
  await page.locator(".compare tbody:nth-of-type(1) .timed").waitFor();
  assert.deepEqual(await texts(page, ".compare tbody td:nth-child(4)"), ["25,771", "213", "15", "0"]);
  await shows(page, "chart", "n stones in each of 3 piles");
  await shows(page, "chart", "Top-down 585, Nim-values 45");
});

test("the nim-values follow a game that is watched, and name the player to move", async (t) => {
  const page = await openHost(t, tags('game=nim piles=3,4,5 show="nim-values playback"'));
  await shows(page, "nim-values", "Alice wins: taking 2 from pile 1");
  await press(page, "Next step");
  await shows(page, "nim-values", "a losing position for Bob");
  assert.deepEqual(await texts(page, ".bits"), ["001", "100", "101", "000"]);
  await showInstead(page, tags('game=1,3,4 n=10 show="nim-values table" step=5'));
  await shows(page, "nim-values", "The nim-value of 10 is 1, not 0, so Alice wins by taking");
});

test("in play the nim-values are a hint, and a hidden answer hides them too", async (t) => {
  const game = 'game=1,3,4 n=10 show="stage nim-values" view=play computer=none played=4';
  const page = await openHost(t, tags(game));
  await shows(page, "nim-values", "hidden while hints are off");
  await showInstead(page, tags(`${game} hints`));
  await shows(page, "nim-values", "The nim-value of 6 is 2, not 0, so Bob wins by taking 4");
  await showInstead(page, tags(`${game} hints hide-answer`));
  await page.getByRole("button", { name: "Show the answer" }).waitFor();
  assert.deepEqual(await texts(page, ".nearby"), []);
});
