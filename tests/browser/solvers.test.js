import assert from "node:assert/strict";
import test from "node:test";
import { openHost, openSite, press, settled, shows, tags } from "../support/browser.js";
import { openHostedDialog } from "../support/dialog.js";

const STEPS = [
  ["solver=recursive&step=21", "Take 4 from 7 and ask about 3, all over again.", "if not self.winnerSquareGame"],
  ["solver=recursive&step=20", "6 can leave the losing 5, so it is winning and skips 1 more move.", "return True"],
  ["solver=top-down&step=13", "The memo already holds 0 as losing", "return memo[n]"],
  ["solver=bottom-up&step=2", "Taking 1 from 1 leaves 0, which the table holds as losing.", "if not wins[i - take]"],
  ["solver=sieve&step=3", "4 can take 4 and leave the losing 0, so it is winning.", "wins[i + take] = True"],
  ["game=divisor&n=9&solver=parity&step=10", "Every divisor of the odd 9 is odd, so any move, such as 3", "n % 2 == 0"],
  ["game=2,3&misere&solver=bottom-up&step=1", "There is no move from 0, so it is winning.", "wins[i] = True"],
  ["n=0&solver=bottom-up&step=1", "There is no move from 0, so it is losing.", "for k in range"],
];

for (const [query, sentence, code] of STEPS) {
  test(`a step has its sentence and its line of code: ${query}`, async (t) => {
    const page = await openSite(t, `view=solvers&${query}`);
    await shows(page, "caption", sentence);
    assert.ok((await page.locator(".code-line[aria-current]").textContent()).includes(code));
  });
}

test("the finished tree has every call, with repeats and skipped moves marked", async (t) => {
  const page = await openSite(t, "view=solvers&step=29");
  await shows(page, "diagram", /1 skipped/);
  assert.equal(await page.locator(".token").count(), 15);
  assert.equal(await page.locator(".remark", { hasText: "again" }).count(), 7);
  await page.getByLabel("Try first").selectOption("largest-first");
  await page.getByRole("slider").fill("17");
  await page.waitForURL(/largest-first.*step=17/);
  await page.locator(".token").nth(8).waitFor();
  assert.equal(await page.locator(".token").count(), 9);
});

test("a long table draws only what is visible, pans, and counts the steps left out", async (t) => {
  const page = await openSite(t, "view=solvers&n=9000&solver=bottom-up&step=99999");
  await page.getByText("These are the first 100,000 steps.").waitFor();
  assert.ok((await page.locator(".token").count()) < 200);
  const picture = page.getByRole("img", { name: /^Table/ });
  const seen = new Set([await picture.getAttribute("viewBox")]);
  for (const act of [
    () => picture.press("ArrowUp"),
    () => press(page, "Table: up"),
    () => press(page, "Table: zoom out"),
  ]) {
    await act();
    seen.add(await picture.getAttribute("viewBox"));
  }
  assert.equal(seen.size, 4);
  assert.equal(await page.getByLabel("Table: follow").getAttribute("aria-pressed"), "false");
});

test("the quiz stops before a value and asks for it", async (t) => {
  const page = await openSite(t, "view=solvers&solver=bottom-up&speed=50");
  await page.getByLabel("Quiz me").click();
  await press(page, "Play");
  const quiz = page.locator(".quiz");
  await quiz.getByText("Is 0 winning or losing").waitFor();
  await press(page, "Winning");
  await quiz.getByText("No: 0 is losing.").waitFor();
  await press(page, "Next question");
  await quiz.getByText("Is 1 winning or losing").waitFor();
  await press(page, "Winning");
  await quiz.getByText("1 of 2 right").waitFor();
});

test("the comparison is exact, and other rows outlast the recursive one", async (t) => {
  const page = await openSite(t, "view=solvers&n=100&tool=costs");
  await page.getByRole("row", { name: /Recursive true 71,865,832,581,252 .* too long to run/ }).waitFor();
  await page.goto(page.url().replace("100", "20000"));
  await page.getByRole("row", { name: /Recursive .*10,000/ }).waitFor();
  await page.getByRole("row", { name: /Top-down (true|false) / }).waitFor();
});

test("the code can be copied, and only plain recursion has a warning", async (t) => {
  const page = await openSite(t, "view=solvers&solver=top-down", {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await shows(page, "code", "sys.setrecursionlimit");
  assert.equal(await page.locator(".warning").count(), 0);
  await press(page, "Java");
  await press(page, "Copy");
  await page.getByRole("button", { name: "Copied" }).waitFor();
  assert.match(await page.evaluate(() => navigator.clipboard.readText()), /public boolean winnerSquareGame\(int n\)/);
  await press(page, "Recursive");
  await shows(page, "code", "would time out");
  await page.getByLabel("Try first").selectOption("largest-first");
  await shows(page, "code", /would time out: n = \d,\d{3} /);
});

test("in any figure the warning stands under Copy, and the code keeps its room", async (t) => {
  const figures = [320, 680].flatMap((width) =>
    ['solver="recursive" show="code"', 'game="divisor" show="call-tree code"'].map(
      (attributes) => `${attributes} style="width: ${width}px"`,
    ),
  );
  const page = await openHost(t, tags(...figures), { viewport: { width: 720, height: 3000 } });
  await settled(page);
  assert.equal(await page.locator(".bar + .warning", { hasText: "This would time out" }).count(), figures.length);
  const hidden = await page
    .locator("[show=code] pre")
    .evaluateAll((all) => all.map((pre) => pre.scrollHeight - pre.clientHeight));
  assert.deepEqual(hidden, [0, 0]);
});

test("the Markdown of a listing has its warning", async (t) => {
  const { copy } = await openHostedDialog(t, "solver=recursive&show=code");
  assert.match(await copy("text"), /```\n\nThis would time out: .* up to 100,000\.\n$/);
});

test("the Markdown of several piles has their listing", async (t) => {
  const { copy } = await openHostedDialog(t, "game=nim&piles=3,4,5&show=code");
  assert.match(await copy("text"), /total \^= pile/);
});

test("a wrong idea is one click from its counterexample", async (t) => {
  const page = await openSite(t, "view=solvers&tool=ideas");
  await page.getByRole("button", { name: "Watch 25" }).waitFor();
  await press(page, "Watch 8");
  await shows(page, "line", "8 → 4 → 0");
});

test("an n too large for the view gets its limit and an offer, while the verdict shows", async (t) => {
  const page = await openSite(t, "view=solvers&n=2000000");
  await shows(page, "verdict", "wins");
  await press(page, "Show n = 1,000,000");
  await shows(page, "caption", "whether 1,000,000 is winning or losing");
});

test("at the judge's own n, recursion keeps its code and the reason that it times out", async (t) => {
  const page = await openSite(t, "view=solvers&solver=recursive&n=100000");
  await shows(page, "error", "10,000");
  await shows(page, "code", /This would time out.*winnerSquareGame/s);
});

test("past every solver's limit, the comparison names its own", async (t) => {
  const page = await openSite(t, "n=1e9&view=solvers&solver=recursive");
  await page.getByText("this solver step by step goes up to 10,000.").waitFor();
  await press(page, "Costs");
  await page.getByText("The table that compares the solvers goes up to n = 1,000,000.").waitFor();
});
