// Formulas, Nim, the pattern in words and a guess, as a reader meets them.

import assert from "node:assert/strict";
import test from "node:test";
import {
  downloaded,
  enter,
  openHost,
  openOwnRule,
  openSite,
  pickGame,
  press,
  settled,
  shows,
  tab,
  tags,
} from "../support/browser.js";
import { recipe } from "../support/workshop.js";

const MOVES = "What a move may take";
const GUESS = "Alice loses exactly when";
const parameter = (page, name) => new URL(page.url()).searchParams.get(name);

async function openRules(t, query) {
  const page = await openSite(t, query);
  await shows(page, "verdict", "wins");
  await openOwnRule(page);
  return page;
}

test("the field shows the moves as they are typed, and what is still missing, before anything is solved", async (t) => {
  const page = await openRules(t, "n=12");
  for (const [text, preview] of [
    ["x <=", "at character 5: “x <=▸”. A number, x, n, a function or “(” was expected."],
    ["x <= n/3", "From 12 you may take 1, 2, 3 or 4."],
    ["x > n", "From 12 there is no move."],
    ["nim", "one of 12 amounts: 1, 2, 3, 4, 5, … or 12."],
    ["x < 5/(x - 3)", "divides by zero. That happens at n = 3 and x = 3."],
  ]) {
    await page.getByLabel(MOVES).fill(text);
    await shows(page, "rules", preview);
  }
  await shows(page, "verdict", "winnerSquareGame(12)");
  assert.equal(await page.getByRole("alert").count(), 0);
});

test("a formula that fails below n is refused, and the last answer stays", async (t) => {
  const page = await openRules(t, "n=12");
  await enter(page, MOVES, "x <= 20/(n - 3)");
  await page.getByRole("alert").filter({ hasText: "n = 3 and x = 1" }).waitFor();
  assert.equal(await page.getByLabel(MOVES).inputValue(), "x <= 20/(n - 3)");
  await shows(page, "verdict", "winnerSquareGame(12)");
});

test("the form says how it read the rule, and its largest move, before Solve", async (t) => {
  const page = await openRules(t, "n=12");
  for (const [text, reading] of [
    ["up to 2,500", "Read as: Take turns removing 1, 2, 3, … or 2,500 stones. The largest move is 2,500."],
    ["2,500", "Read as: Take turns removing 2 or 500 stones. The largest move is 500."],
    ["x = 1 mod 3", "where x % 3 == 1. From 12 you may take 1, 4, 7 or 10. The largest is 10."],
    ["prime(x) and x < 100", "From 12 you may take 2, 3, 5, 7 or 11. The largest move is 97."],
    ["x <= (2/3)n", "This fraction would be rounded down"],
  ]) {
    await page.getByLabel(MOVES).fill(text);
    await shows(page, "rules", reading);
  }
  await page.getByLabel("Stones (n)").fill("many");
  await page.getByLabel(MOVES).fill("1-3, 7");
  await shows(page, "rules", "1, 2, 3 or 7 stones. The largest move is 7.");
  await shows(page, "verdict", "winnerSquareGame(12)");
});

test("a pasted line break stays one, so a judge's sizes are refused and a column is read", async (t) => {
  const page = await openRules(t, "game=nim&piles=1,2");
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const paste = async (field, text) => {
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await field.press("ControlOrMeta+a");
    await field.press("ControlOrMeta+v");
  };
  const piles = page.locator("#pile-0");
  await paste(piles, "3\r\n2 4 6\r\n");
  await piles.press("Enter");
  await press(page, "Use that list as the piles");
  await page.getByRole("alert").filter({ hasText: "The first line, “3”, may count the numbers below it" }).waitFor();
  assert.equal(await piles.inputValue(), "3 ↵ 2 4 6");
  await piles.press("ControlOrMeta+z");
  assert.equal(await piles.inputValue(), "1");
  await paste(piles, "7\n4\n6");
  await piles.press("Enter");
  await press(page, "Use that list as the piles");
  await page.waitForURL(/piles=7,4,6/);
  await paste(page.getByLabel(MOVES), "2 10\n2 3");
  await shows(page, "rules", "One of these lines may give sizes");

  const linked = await openSite(t, "game=nim&piles=3%0A2+4+6");
  await linked.getByRole("alert").waitFor();
  assert.equal(await linked.locator("#pile-0").inputValue(), "3 ↵ 2 4 6");
});

test("a refusal goes once its formula is edited", async (t) => {
  const page = await openRules(t, "n=20");
  await enter(page, MOVES, "x <= n/");
  await page.getByRole("alert").waitFor();
  await page.getByLabel(MOVES).fill("x <= n/2");
  await shows(page, "rules", "From 20 you may take");
  assert.equal(await page.getByRole("alert").count(), 0);
});

test("a judge's count of piles, pasted with them, is pointed out", async (t) => {
  const page = await openRules(t, "game=nim&piles=3,5,7,2");
  assert.equal(await page.locator(".caution").count(), 0);
  await enter(page, "Pile 1", "3 5 7 2");
  await press(page, "Use that list as the piles");
  await shows(page, "form", "The first number, 3, is read as a pile.");
  await press(page, "Remove pile 1");
  await shows(page, "verdict", "Bob wins");
  assert.equal(await page.locator(".caution").count(), 0);
});

test("piles that read as one grouped number are pointed out, and a button reads them again", async (t) => {
  for (const [game, typed, piles] of [
    ["nim", "100 100", "100,100"],
    ["nim", "100,200,300", "100,200,300"],
    ["square", "20 100", "20,100"],
  ]) {
    const page = await openRules(t, `game=${game}&n=7`);
    await enter(page, "Stones (n)", typed);
    await shows(page, "form", `This is read as one pile of ${piles}.`);
    await press(page, "Read it as several piles");
    await page.waitForURL(/piles=/);
    assert.equal(parameter(page, "piles"), piles);
    await page.getByRole("button", { name: "Back to one pile" }).waitFor();
  }
  const page = await openRules(t, "n=7");
  await enter(page, "Stones (n)", "20,100");
  await page.waitForURL(/n=20100/);
  assert.equal(await page.locator(".caution").count(), 0);
});

test("a half-written formula outlasts the other games", async (t) => {
  const page = await openRules(t, "n=20");
  const draft = "n%x==0 && x>1 && x<";
  await page.getByLabel(MOVES).fill(draft);
  for (const choice of ["At most half", "A digit of the pile", "Nim"]) {
    await pickGame(page, choice);
    await page.locator("#game-name", { hasText: choice }).waitFor();
  }
  await press(page, `Bring back ${draft}`);
  await page.getByRole("alert").waitFor();
  assert.equal(await page.getByLabel(MOVES).inputValue(), draft);
});

test("an embed states its rule, unless that is a main game's", async (t) => {
  for (const [query, start] of [
    ["game=nim&piles=3,4,5&misere", "rule stage"],
    ["n=7&misere&view=play", "rule stage"],
    ["game=1,2,6&view=pattern", "rule map"],
    ["game=divisor&n=8", "stage"],
  ]) {
    const page = await openSite(t, query);
    await shows(page, "verdict", /./);
    await press(page, "Embed");
    await page.locator("#snippet-tag", { hasText: `show="${start}` }).waitFor();
  }
});

test("the reply to a guess at the window's foot comes into view", async (t) => {
  const page = await openSite(t, "game=1,2,6&view=pattern&tool=guess", { viewport: { width: 360, height: 500 } });
  await shows(page, "pattern", "n mod 7");
  for (const [guess, reply] of [
    ["n % 7 in {0, 3}", "holds for every n"],
    ["n %", "cannot be read"],
  ]) {
    await page.getByLabel(GUESS).fill(guess);
    await page.getByLabel(GUESS).evaluate((field) => field.scrollIntoView({ block: "end" }));
    await page.keyboard.press("Enter");
    await shows(page, "guess", reply);
    const { y, height } = await page.locator("[part=guess]").getByText(reply).boundingBox();
    assert.ok(y + height <= 501, `${guess} ends at ${y + height}`);
  }
});

test("on a phone, thirty bits fit beside their rows' names", async (t) => {
  const page = await openSite(t, "game=1..1e9&piles=5000000007,3000000000&tool=nim-values", {
    viewport: { width: 360, height: 740 },
  });
  await shows(page, "nim-values", "A winning move makes every column even");
  assert.equal(await page.locator(".scrolls:has(.sum)").evaluate((box) => box.scrollWidth - box.clientWidth), 0);
});

test("after a typed move, the keys go to the field again", async (t) => {
  const page = await openSite(t, "game=1..1000000&n=5000007&view=play");
  await enter(page, "Or type an amount", "1");
  await shows(page, "line", "5,000,006 → 5,000,005");
  await page.locator("#amount:focus").waitFor();
  await page.keyboard.type("37\n");
  await shows(page, "line", "5,000,005 → 4,999,968");
});

test("a guess about the wrong side is turned round in one click", async (t) => {
  const page = await openSite(t, "game=1,2,6&view=pattern&tool=guess");
  await enter(page, GUESS, "n % 7 not in {0, 3}");
  await press(page, "Test the opposite");
  await shows(page, "guess", "holds for every n");
  assert.equal(await page.getByLabel("Alice wins exactly when", { exact: true }).inputValue(), "n % 7 not in {0, 3}");
  await press(page, "Embed");
  await page.locator("#snippet-tag", { hasText: 'show="map guess"' }).waitFor();
});

test("a formula is a game in every view, and in its link", async (t) => {
  const page = await openRules(t, "n=20");
  await enter(page, MOVES, "x <= n/2");
  await shows(page, "verdict", "Alice takes 5 and leaves 15");
  await tab(page, "Play");
  await press(page, "Take 5");
  await shows(page, "line", "20 → 15 → 8");
  await enter(page, "Or type an amount", "5");
  await page.getByRole("alert").filter({ hasText: "it does not meet x <= n/2" }).waitFor();
  await tab(page, "Solvers");
  await press(page, "Costs");
  await shows(page, "compare", "Bottom-up");
  await tab(page, "Pattern");
  await page.locator(".in-words", { hasText: /only at n = 0, 1, 3, 7, ….*up to n = 1,000, and not proved/ }).waitFor();
  assert.match(String(await downloaded(page, "OEIS b-file")), /^0 0\n1 1\n2 3\n3 7\n/);
  await page.reload();
  await shows(page, "rule", "where x <= n/2");
  assert.equal(parameter(page, "game"), "x <= n/2");
});

test("a period is said first, sets the rows, and leaves the growth chart out", async (t) => {
  const page = await openSite(t, "game=1,2,6&view=pattern");
  await shows(page, "pattern", "n mod 7");
  assert.equal(
    await page.locator(".view > :first-child").innerText(),
    "The player to move loses exactly when n mod 7 is 0 or 3.\n\nThis is proved for every n.",
  );
  await shows(page, "map", "in rows of 7");
  await press(page, "Statistics");
  await shows(page, "statistics", "n mod 7");
  assert.doesNotMatch(await page.locator("[part=statistics]").innerText(), /exponent|power/);
});

test("a guess fails on the map, one click from being watched, and comes back with Back", async (t) => {
  const page = await openSite(t, "view=pattern&tool=guess");
  await shows(page, "map", "7 is losing");
  await press(page, "Test");
  await page.getByRole("alert").filter({ hasText: "Type a formula in n first" }).waitFor();
  await enter(page, GUESS, "x > 2");
  await page.getByRole("alert").filter({ hasText: "“▸x > 2”. A guess is about the pile alone" }).waitFor();
  await enter(page, GUESS, "n mod 5 is 0 or 2");
  await shows(page, "guess", "first fails at n = 25. It says that Bob wins there, but Alice does.");
  await shows(page, "map", "25 is winning for the player to move. The guess fails here.");
  assert.deepEqual(await page.locator(".flag").boundingBox(), await page.locator(".cursor").boundingBox());
  await page.locator("[part=guess]").getByRole("button", { name: "Watch 25" }).click();
  await shows(page, "line", "25 → 0");
  await page.goBack();
  await shows(page, "guess", "first fails at n = 25");
  assert.equal(await page.getByLabel(GUESS).inputValue(), "n mod 5 is 0 or 2");
});

test("a guess that holds is called proved only where it is", async (t) => {
  const cases = [
    ['game="x <= n/2" guess="not power(n + 1, 2)"', "holds up to n = 1,000. That is no proof"],
    ['game="1,2,6" n="1e15" guess="n % 7 not in {0, 3}"', "holds for every n from 1 on. That is proved"],
    ['game="1..3" guess="n % 4 != 0 or n == 4000"', /first fails at n = 4,000.*Up to 1,000 it holds/],
    ['game="1..1e9" guess="n > 0"', "does not cover even one period of this game, which is 1,000,000,001"],
    ['game="divisor" guess="n % 2 == 1"', "wrong every time"],
  ];
  const page = await openHost(t, tags(...cases.map(([attributes]) => `${attributes} show="guess"`)));
  for (const [index, [, text]] of cases.entries()) await shows(page.locator("takeaway-game").nth(index), "guess", text);
});

test("the nim-values show the columns that do not cancel, the move, and any pile's smallest missing value", async (t) => {
  const page = await openHost(t, tags('piles="5,4,30" show="nim-values"'));
  await shows(page, "nim-values", "from pile 3 makes every column cancel");
  assert.deepEqual(await page.locator(".bits").allTextContents(), ["00", "10", "11", "01", "10"]);
  assert.deepEqual(await page.locator("tbody .odd").allTextContents(), ["0", "0", "1"]);
  assert.deepEqual(await page.locator(".nearby li").allTextContents(), [
    "0 take 25",
    "1 take 9",
    "2 take 4",
    "3 none",
    "4 none",
    "5 take 1",
  ]);
  await press(page, "Pile 2");
  await shows(page, "nim-values", "Pile 2 has nim-value 2.");
  assert.deepEqual(await page.locator(".nearby li").allTextContents(), ["0 take 4", "1 take 1", "2 none"]);
});

test("a huge pile of Nim is played by typing, and its list of moves does not give the win away", async (t) => {
  const page = await openSite(t, "game=nim&piles=123456789012,1000003&view=play&computer=none");
  await shows(page, "moves", "of 123,457,789,015 shown");
  assert.equal(await page.getByRole("button", { name: "Take 123,455,789,009" }).count(), 0);
  await enter(page, "Or type an amount", "123,455,789,009");
  await page.waitForURL(/played=0:123455789009/);
});

test("the manual's figures are drawn", async (t) => {
  const page = await openHost(t, recipe("docs/formulas.md", "html") + recipe("docs/patterns.md", "html"));
  await settled(page);
  await shows(page, "graph", "Alice always leaves Bob a losing position");
  await shows(page, "guess", "first fails at n = 3");
});
