import assert from "node:assert/strict";
import test from "node:test";
import { enter, openSite, press, shows } from "../support/browser.js";

const lineIs = (page, text) => shows(page, "line", new RegExp(`^${text.replace(/[()]/g, "\\$&")}$`));

test("a thrown-away win is named with the move that kept it, and undo takes it back", async (t) => {
  const page = await openSite(t, "game=divisor&n=4&view=play&speed=10");
  await press(page, "Take 2");
  await shows(page, "caption", "You cannot move, so Bob wins");
  await shows(page, "moves", "At 4, taking 2 was your mistake. Taking 1 would have kept the win.");
  await press(page, "Undo");
  await lineIs(page, "4");
  await press(page, "Take 1");
  await lineIs(page, "4 → 3 → 2");
  await press(page, "Take 1");
  await shows(page, "caption", "Bob cannot move, so you win");
  await press(page, "Restart");
  await lineIs(page, "4");
});

test("a mistake's own Undo goes back to before it, however many moves ago", async (t) => {
  const page = await openSite(t, "n=8&view=play&computer=none&played=4,1,1");
  await shows(page, "moves", "At 4, taking 1 was Bob’s mistake");
  await press(page, "Undo that move");
  await lineIs(page, "8 → 4");
});

test("hints are off until asked for, and say for whom", async (t) => {
  const page = await openSite(t, "n=8&view=play");
  await shows(page, "moves", "Take 4");
  assert.equal(await page.locator(".options .badge").count(), 0);
  await page.getByLabel("Hints").click();
  await shows(page, "moves", /Take 1\s*You win\s*Take 4\s*You lose/);
});

test("an illegal move is refused with its reason, and the game stays", async (t) => {
  const page = await openSite(t, "n=20&view=play&computer=none");
  for (const [amount, reason] of [
    ["3", /not a move.*square/],
    ["25", /25 from 20/],
    ["0", /0/],
    ["x", /x/],
  ]) {
    await enter(page, "Or type an amount", amount);
    await page.getByRole("alert").filter({ hasText: reason }).waitFor();
    await lineIs(page, "20");
  }
  await enter(page, "Or type an amount", "3^2");
  await lineIs(page, "20 → 11");
  await press(page, "Take 4");
  await lineIs(page, "20 → 11 → 7");
});

test("the computer can move first, and starts again on a restart", async (t) => {
  const page = await openSite(t, "n=8&view=play&computer=first&speed=10");
  await lineIs(page, "8 → 7");
  await press(page, "Take 1");
  await lineIs(page, "8 → 7 → 6 → 2");
  await press(page, "Restart");
  await lineIs(page, "8 → 7");
});

test("an opening that was watched is not forced on the player", async (t) => {
  const page = await openSite(t, "n=8&opening=4&computer=none");
  await lineIs(page, "8 → 4 → 0");
  await page.getByRole("tab", { name: "Play" }).click();
  await press(page, "Take 1");
  await lineIs(page, "8 → 7");
});

test("a new solver keeps the game", async (t) => {
  for (const [query, line] of [
    ["opening=4", "8 → 4 → 0"],
    ["view=play&computer=none&played=1", "8 → 7"],
  ]) {
    const page = await openSite(t, `n=8&show=form+line&${query}`);
    await lineIs(page, line);
    await page.getByLabel("Solver", { exact: true }).selectOption("top-down");
    await page.waitForURL(/solver=top-down/);
    await lineIs(page, line);
  }
});

test("several piles can be played", async (t) => {
  const page = await openSite(t, "piles=1,4&view=play&computer=none");
  await press(page, "Pile 2");
  await press(page, "Take 4");
  await lineIs(page, "(1, 4) → (1, 0)");
  await enter(page, "Or type an amount", "1");
  await shows(page, "caption", "Bob wins");
});

test("hide-answer tells nothing, in any view, until the reader finishes or asks", async (t) => {
  const page = await openSite(t, "n=8&hide-answer&computer=none");
  const assertSilent = async () => {
    const everything = await page
      .locator("takeaway-game")
      .evaluate(
        ({ shadowRoot }) =>
          shadowRoot.querySelector(".body").textContent + shadowRoot.querySelector("[role=status]").textContent,
      );
    assert.doesNotMatch(everything, /(Alice|Bob) (wins|loses)|winning|losing|true|false|mistake|8 → 7/);
  };
  for (const [name, text] of [
    ["Watch", "Play it to find out"],
    ["Solvers", "give the answer away"],
    ["Pattern", "give the answer away"],
    ["Play", "Alice’s move"],
  ]) {
    await page.getByRole("tab", { name }).click();
    await page.getByRole("tabpanel").getByText(text).waitFor();
    await assertSilent();
  }
  await press(page, "Take 4");
  await lineIs(page, "8 → 4");
  await assertSilent();
  await press(page, "Take 4");
  await shows(page, "moves", "Alice’s mistake");
  await enter(page, "Stones (n)", "7");
  await press(page, "Show the answer");
  await shows(page, "verdict", "Bob wins");
});

test("the reason for an illegal move comes into view", async (t) => {
  const page = await openSite(t, "n=18&view=play", { viewport: { width: 360, height: 500 } });
  const field = page.getByLabel("Or type an amount");
  await field.fill("3");
  await field.evaluate((input) => input.scrollIntoView({ block: "end" }));
  await field.press("Enter");
  const { y, height } = await page.getByRole("alert").filter({ hasText: "3" }).boundingBox();
  assert.ok(y + height <= 501);
});

test("a move's refusal goes when another pile is chosen, and its text stays", async (t) => {
  const page = await openSite(t, "piles=3,5,7&view=play");
  const amount = page.locator("[part=moves] input[type=text], [part=moves] input:not([type])");
  await amount.fill("4");
  await amount.press("Enter");
  const refusal = page.getByRole("alert").filter({ hasText: "more than the pile holds" });
  await refusal.waitFor();
  await press(page, "Pile 3");
  await refusal.waitFor({ state: "detached" });
  assert.equal(await amount.inputValue(), "4");
});
