import assert from "node:assert/strict";
import test from "node:test";
import { enter, eventsOf, openHost, press, showInstead, shows } from "../support/browser.js";

const PLAY = 'view="play" show="stage caption moves playback" speed="16"';
const figure = (game, row, more = PLAY) => `<takeaway-game game="${game}" row="${row}" ${more}></takeaway-game>`;
const longRow = (length) => Array.from({ length }, (_, stone) => 1 + ((stone * 7) % 97));
const stone = (page, value) => page.locator(".valued.stone").filter({ hasText: new RegExp(`^${value}$`) });

test("each game's move is told as its rule makes it, and the stage says how things stand", async (t) => {
  const page = await openHost(t, "");
  for (const [game, row, more, caption, stage] of [
    ["stone-game", "3,9,1,2,7,4", "", "Alice takes 4 from the right", "Best play from here: Alice 15, Bob 11"],
    ["stone-game-ii", "2,7,9,4,4", "", "Alice takes 1 stone, scoring 2", "at most 2 stones"],
    ["stone-game-iii", "1,2,3,6", "", "Both can force a tie", "Alice 6, Bob 6"],
    ["stone-game-v", "6,2,3,4,5,5", "", "Alice keeps 3 stones on the left, scoring 11", "ends at 18"],
    ["stone-game-vi", "1,3", 'second-row="2,1"', "Alice takes a stone worth 3", "Alice’s value above"],
    ["stone-game-vii", "5,3,1,4,2", "", "Alice removes 2 from the right, scoring 13", "Alice 18, Bob 12"],
    ["stone-game-viii", "-1,2,-3,4,-5", "", "Alice merges 4 stones into one, scoring 2", "Alice 2, Bob −3"],
    ["stone-game-ix", "2,1", "", "Alice removes 1, making the total 1", "1 divided by 3 leaves 1"],
    ["can-i-win", "1..10", 'n="10"', "has been reached. Alice wins", "10 is reached"],
    ["removal-game", "1000000000,5,123456789", "", "takes 1,000,000,000 from the left", /≈\s*123M/],
  ]) {
    await showInstead(page, figure(game, row, `show="stage caption" step="1" ${more}`));
    await shows(page, "caption", caption);
    await shows(page, "stage", stage);
  }
});

test("a click takes a stone, a mistake is named by its cost, and the end reports the scores", async (t) => {
  const page = await openHost(t, figure("stone-game", "3,9,1,2"));
  await stone(page, 3).click();
  await shows(
    page,
    "moves",
    "“Take 3 from the left” cost Alice 12 points of lead. The best move was “Take 2 from the right”.",
  );
  await shows(page, "stage", "Bob leads by 6");
  await press(page, "Take 2 from the right");
  await shows(page, "caption", "Bob wins, 10 to 5.");
  const [{ winner, scores, readerWon, mistakes }] = await eventsOf(page, "gameover");
  assert.deepEqual([winner, scores, readerWon], ["Bob", [5, 10], false]);
  assert.deepEqual(mistakes, [
    { step: 0, player: "Alice", position: [3, 9, 1, 2], move: "left", better: "right", cost: 12 },
  ]);
  assert.deepEqual((await eventsOf(page, "step")).at(-1).position, []);
});

test("hints count the lead so far, the keys move, and a tie has no winner", async (t) => {
  const page = await openHost(t, figure("predict-the-winner", "1,3,2", `${PLAY} computer="none" played="left" hints`));
  await shows(page, "moves", /Take 3 from the left\s*A tie\s*Take 2 from the right\s*Bob loses by 2/);
  await page.getByRole("application").press("ArrowRight");
  await shows(page, "stage", "Take 2 from the right");
  await page.keyboard.press("ArrowLeft");
  await shows(page, "stage", "Take 3 from the left");
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "Take 2 from the left" }).click();
  await shows(page, "caption", "It is a tie, 3 to 3.");
  const [{ winner, firstPlayerWon }] = await eventsOf(page, "gameover");
  assert.deepEqual([winner, firstPlayerWon], [null, false]);
});

test("a lone player makes every move, and Undo takes back one", async (t) => {
  const page = await openHost(t, figure("stone-game-v", "6,2,3,4,5,5"), { hasTouch: true });
  const { x, y, width } = await stone(page, 3).boundingBox();
  await page.touchscreen.tap(x + width, y + width / 2);
  await shows(page, "stage", "Keep 3 stones on the left? Touch again");
  await press(page, "Keep 3 stones on the left (+11)");
  await press(page, "Keep 2 stones on the right (+5)");
  await shows(page, "stage", "Score so far: 16");
  await press(page, "Undo");
  await shows(page, "stage", "Score so far: 11");
});

test("in a long row, a stone that is not listed can be typed or clicked", async (t) => {
  const row = longRow(3000);
  const page = await openHost(t, figure("stone-game-vi", row, `${PLAY} computer="none" second-row="${row}"`));
  await enter(page, "Or type a stone’s place", "1500");
  await shows(page, "caption", `Alice takes a stone worth ${row[1499]}`);
  await enter(page, "Or type a stone’s place", "1500");
  await shows(page, "moves", "No stone is left at that place.");
  await stone(page, `${row[1500]}${row[1500]}`).click();
  await shows(page, "caption", "Bob takes a stone");
  assert.equal(await page.locator("takeaway-game").getAttribute("played"), "stone:1499,stone:1500");
});

test("a stone that cannot be taken makes no move", async (t) => {
  const page = await openHost(t, figure("stone-game", "3,9,1,2,4,8", `${PLAY} computer="none"`));
  await shows(page, "stage", "touch the stone at either end");
  await stone(page, "9").click();
  await stone(page, "8").click();
  await shows(page, "caption", "Alice takes 8 from the right");
  assert.equal(await page.locator("takeaway-game").getAttribute("played"), "right");
});

test("the rows of a long line reach a listener unwritten", async (t) => {
  const page = await openHost(t, "");
  await showInstead(page, figure("deque", longRow(1000), 'show="stage"'));
  await page.waitForFunction(() => events.some(({ name }) => name === "solved"));
  const found = await page.evaluate(() => {
    const { line } = events.find(({ name }) => name === "solved");
    return [line.length, line[400].length, "get" in Object.getOwnPropertyDescriptor(line, 400)];
  });
  assert.deepEqual(found, [1001, 600, true]);
});

test("a hidden answer keeps the end off the stage", async (t) => {
  const page = await openHost(t, figure("stone-game", "3,9,1,2", 'show="stage caption" hide-answer'));
  await shows(page, "stage", "The scores are level");
  await shows(page, "caption", "Alice is to move.");
});
