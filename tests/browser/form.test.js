// The form asks what it shows, and loses nothing.

import assert from "node:assert/strict";
import test from "node:test";
import { enter, field, openHost, openOwnRule, openSite, pickGame, press, shows, tags } from "../support/browser.js";

const [N, MOVES] = ["Stones (n)", "What a move may take"];
const PHONE = { viewport: { width: 320, height: 480 } };

const gameIs = (page, name) => page.locator("#game-name", { hasText: name }).waitFor();
const pilesOf = (page) => page.locator(".piles input").evaluateAll((all) => all.map(({ value }) => value));
const alert = (page, text) => page.getByRole("alert").filter({ hasText: text });
const asks = (page, query) => page.waitForURL(({ search }) => search === query);

async function solved(t, query, options) {
  const page = await openSite(t, query, options);
  await shows(page, "rule", /starts?\./);
  return page;
}

async function withRules(t, query, options) {
  const page = await solved(t, query, options);
  await openOwnRule(page);
  return page;
}

test("typed moves are part of the question, whichever control asks it", async (t) => {
  for (const [act, query] of [
    [(page) => press(page, "Solve"), "?game=1,3,4&n=100"],
    [(page) => field(page, N).press("Enter"), "?game=1,3,4&n=100"],
    [(page) => press(page, "Use"), "?game=1,3,4&n=100"],
    [(page) => page.getByLabel(/misère/).click(), "?game=1,3,4&n=100&misere=true"],
  ]) {
    const page = await withRules(t);
    await field(page, MOVES).fill("1,3,4");
    await field(page, N).fill("100");
    await act(page);
    await asks(page, query);
    assert.equal(await field(page, MOVES).inputValue(), "1,3,4");
    await gameIs(page, query.includes("misere") ? "Take 1, 3, 4, misère" : "Stick Game");
  }
});

test("a refused choice stays chosen, and is asked once the rest is mended", async (t) => {
  const page = await withRules(t);
  await field(page, N).fill("0");
  await pickGame(page, "Divisor Game");
  await alert(page, "0 is too small").waitFor();
  await page.getByLabel(/misère/).click();
  await gameIs(page, "Divisor Game");
  await enter(page, N, "11");
  await asks(page, "?game=divisor&n=11&misere=true");

  await press(page, "+ Add a pile");
  await enter(page, "Pile 2", "12");
  await alert(page, "XOR").waitFor();
  await page.getByLabel(/misère/).click();
  await asks(page, "?game=divisor&piles=11,12");
  await shows(page, "rule", /divisors.*A move takes from one pile/);
});

test("each pile has its own field, whose commas only group digits, and one pile is a click away", async (t) => {
  const page = await solved(t, "game=nim&piles=5,500,30");
  assert.deepEqual(await pilesOf(page), ["5", "500", "30"]);
  await field(page, "Pile 1").fill("12,345");
  await enter(page, "Pile 2", "100,000");
  await asks(page, "?game=nim&piles=12345,100000,30");
  await shows(page, "caption", "(12,345; 100,000; 30)");
  await press(page, "Remove pile 2");
  await asks(page, "?game=nim&piles=12345,30");

  await press(page, "+ Add a pile");
  await page.locator("#pile-2:focus").waitFor();
  await page.keyboard.type("4x\n");
  await alert(page, "4x").waitFor();
  assert.deepEqual(await page.locator("[aria-invalid]").evaluateAll((all) => all.map(({ id }) => id)), ["pile-2"]);
  await press(page, "Back to one pile");
  await asks(page, "?game=nim&n=12345");
  assert.deepEqual(await pilesOf(page), ["12,345"]);

  await press(page, "+ Add a pile");
  await press(page, "Solve");
  await field(page, N).waitFor();
});

test("a list in one field becomes piles only at the reader's word", async (t) => {
  const page = await solved(t);
  await enter(page, N, "3,5,7");
  assert.doesNotMatch(await page.getByRole("alert").textContent(), /threes|whole number from/);
  await press(page, "Read it as several piles");
  await asks(page, "?game=square&piles=3,5,7");
  assert.deepEqual(await pilesOf(page), ["3", "5", "7"]);
  await enter(page, "Pile 2", "1 2");
  await press(page, "Use that list as the piles");
  await asks(page, "?game=square&piles=1,2");
  await press(page, "Back to one pile");
  await enter(page, N, "12,345");
  await asks(page, "?game=square&n=12345");
});

test("no field is rewritten, so a digit can be added to it", async (t) => {
  const page = await solved(t, "view=pattern&n=1000&up-to=2000");
  for (const [label, query] of [
    [N, "?game=square&n=10000&view=pattern"],
    [N, "?game=square&n=100000&view=pattern"],
    ["Positions up to", "?game=square&n=100000&view=pattern&up-to=1000000"],
  ]) {
    await field(page, label).press("End");
    await page.keyboard.type("0\n");
    await asks(page, query);
    await shows(page, "map", "Positions");
  }
  await enter(page, N, "10^3");
  await shows(page, "verdict", "(1000)");
  assert.equal(await field(page, N).inputValue(), "10^3");
  for (const label of [N, "Positions up to"]) assert.equal(await field(page, label).getAttribute("inputmode"), "text");
});

test("a choice elsewhere takes over its own field, and leaves the others", async (t) => {
  const page = await withRules(t, "view=pattern&up-to=59");
  await field(page, MOVES).fill("1, 2");
  await field(page, N).fill("oops");
  await page.getByRole("application").getByText("25", { exact: true }).click();
  await shows(page, "verdict", "(25)");
  await page.getByRole("tab", { name: "Solvers" }).click();
  await press(page, "Top-down");
  await page.waitForURL(/top-down/);
  assert.deepEqual([await field(page, N).inputValue(), await field(page, MOVES).inputValue()], ["25", "1, 2"]);
});

test("Back puts the form back with the answer, even where the question is the same", async (t) => {
  const page = await solved(t, "view=pattern");
  await press(page, "Solve");
  await asks(page, "?game=square&n=7&view=pattern");
  await enter(page, N, "8x");
  await enter(page, "Positions up to", "many");
  await alert(page, "many").waitFor();
  await page.goBack();
  await page.getByRole("alert").first().waitFor({ state: "detached" });
  assert.deepEqual(
    [await field(page, N).inputValue(), await field(page, "Positions up to").inputValue()],
    ["7", "1000"],
  );
});

test("one Solve mends a link with any number of bad values", async (t) => {
  for (const query of [
    "game=chess&n=abc",
    "n=abc&solver=quick&order=odd&opening=3&misere=maybe",
    "n=4&game=chess&solver=parity",
  ]) {
    const page = await solved(t, query);
    await page.getByRole("alert").waitFor();
    await field(page, N).fill("4");
    await press(page, "Solve");
    await asks(page, "?game=square&n=4");
  }
  const page = await solved(t, "game=1,3,x&n=4");
  await alert(page, "“x” is not a number").waitFor();
  assert.equal(await field(page, MOVES).inputValue(), "1,3,x");
});

test("a message is beside its control and in view, on a phone too", async (t) => {
  const page = await withRules(t, "", PHONE);
  const isBelowAndInView = async (control) => {
    const [above, message] = [await control.boundingBox(), await page.getByRole("alert").boundingBox()];
    const gap = message.y - above.y - above.height;
    assert.ok(
      gap >= 0 && gap < 60 && above.y >= 0 && message.y + message.height <= 481,
      JSON.stringify([above, message]),
    );
  };
  await field(page, MOVES).fill("1, 0");
  await page.locator("[part=rules] summary").click();
  await press(page, "Solve");
  await alert(page, "0 is not a move").waitFor();
  await isBelowAndInView(field(page, MOVES));

  await field(page, N).fill("1e6");
  await pickGame(page, "Primes");
  await alert(page, "200,000").waitFor();
  await isBelowAndInView(field(page, N));
});

test("messages name the limit and the choice that apply", async (t) => {
  const page = await solved(t, "view=solvers&piles=500,1200&solver=top-down");
  await shows(
    page,
    "error",
    /^This game has too many positions and moves to go through one by one\. Try smaller piles/,
  );
  assert.equal(await page.getByText("Use auto").count(), 0);

  const map = await solved(t, "view=pattern&solver=recursive");
  await enter(map, "Positions up to", "x");
  await alert(map, /not a number\. The map .* to 16,777,216\.$/).waitFor();
  await enter(map, N, "y");
  await alert(map, "from 0 to 1,000,000,000,000").waitFor();

  const host = await openHost(t, tags('show="form verdict" piles="5,12" solver="bottom-up"'));
  await alert(host, "works on one pile. Solve goes on without it.").waitFor();
  await press(host, "Solve");
  await shows(host, "verdict", "Bob wins");
});

test("switches, step and speed are read as they are meant", async (t) => {
  const off = ["0", "no", "OFF", "false"].map((value) => `show="rule" misere="${value}"`);
  const on = ["", "1", "yes", "misere"].map((value) => `show="rule" misere="${value}"`);
  const page = await openHost(t, tags(...off, ...on, 'show="rule" misere="nope"'));
  for (let index = 0; index < 8; index++)
    await shows(page.locator("takeaway-game").nth(index), "rule", index < 4 ? "move loses" : "move wins");
  await shows(page, "error", "“nope” is not a value of misere");

  const spelt = await openHost(t, tags('game="1" n="2000" show="playback" step="1 000" speed="0,5"'));
  await shows(spelt, "playback", "1,000 / 2,000");
  assert.equal(await field(spelt, "Speed").inputValue(), "0.5");
  await spelt.locator("takeaway-game").evaluate((game) => Object.assign(game, { step: "2^4", speed: "２×" }));
  await shows(spelt, "playback", /\b16 \/ 2,000/);
  assert.equal(await field(spelt, "Speed").inputValue(), "2");
  await spelt.locator("takeaway-game").evaluate((game) => Object.assign(game, { step: "1.000" }));
  await shows(spelt, "error", "step must be a whole number");
});

test("a step or a speed too large to read is refused, and does not fall to its default", async (t) => {
  for (const name of ["step", "speed"]) await shows(await openHost(t, tags(`${name}="2^99"`)), "error", "2^99");
});

test("Embed takes the n that is typed, stays shut over one that is refused, and takes its correction", async (t) => {
  const page = await solved(t);
  await field(page, N).fill("1.000");
  await press(page, "Embed");
  await alert(page, "ambiguous").waitFor();
  assert.equal(await page.getByRole("dialog").count(), 0);
  await field(page, N).fill("18");
  await press(page, "Embed");
  await page.locator("#snippet-tag", { hasText: 'n="18"' }).waitFor();
});
