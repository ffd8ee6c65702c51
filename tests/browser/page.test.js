import assert from "node:assert/strict";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { pathToFileURL } from "node:url";
import {
  dist,
  enter,
  letTimePass,
  newPage,
  openOwnRule,
  openSite,
  pickGame,
  press,
  shows,
} from "../support/browser.js";
import { project } from "../support/workshop.js";

const N = "Stones (n)";

test("the first screen has 7 solved, and plays it to the end", async (t) => {
  const page = await openSite(t, "speed=4", { reducedMotion: "no-preference", hasClock: true });
  await shows(page, "verdict", /Bob wins.*winnerSquareGame\(7\): false/s);
  await letTimePass(page);
  await shows(page, "caption", "Alice cannot move");
  const copied = await page.locator("[part=line]").evaluate((line) => {
    getSelection().selectAllChildren(line);
    return getSelection().toString().trim();
  });
  assert.equal(copied, "7 → 3 → 2 → 1 → 0");
});

test("taken stones gather into a square before they go to the player", async (t) => {
  const page = await openSite(t, "n=9&step=0&speed=0.1", { reducedMotion: "no-preference" });
  await press(page, "Next step");
  await shows(page, "caption", "Alice takes 9 = 3², leaving 0");
  const places = await page
    .locator(".mark.stone.first")
    .evaluateAll((marks) => marks.map(({ style }) => style.transform.match(/[\d.]+/g)));
  assert.deepEqual(
    [places.length, ...[0, 1].map((axis) => new Set(places.map((place) => place[axis])).size)],
    [9, 3, 3],
  );
});

test("buttons, keys, the slider, the line and touch all move through the game", async (t) => {
  const page = await openSite(t, "", { hasTouch: true });
  await press(page, "Next step");
  await shows(page, "caption", "Alice takes 4 = 2², leaving 3");
  await page.keyboard.press("ArrowRight");
  await shows(page, "caption", "Bob takes 1 = 1², leaving 2");
  await page.getByLabel("Previous step").tap();
  await shows(page, "caption", "leaving 3");
  await page.getByRole("slider").fill("4");
  await shows(page, "caption", "Alice cannot move");
  await page.locator("[part=line] span", { hasText: "7" }).click();
  await shows(page, "caption", "Alice starts with 7 stones");
});

test("the address holds the question, and Back works", async (t) => {
  const page = await openSite(t, "utm_source=x");
  await enter(page, N, "1e2");
  await shows(page, "verdict", "winnerSquareGame(100): true");
  await pickGame(page, "Divisor Game");
  await shows(page, "verdict", "divisorGame(12): true");
  assert.equal(new URL(page.url()).search, "?game=divisor&n=12");
  await page.goBack();
  await shows(page, "verdict", "winnerSquareGame(100)");
  await page.goBack();
  await shows(page, "verdict", "winnerSquareGame(7)");
  assert.equal(await page.getByLabel(N).inputValue(), "7");
});

test("bad input is named beside the field, stays there, and the next question works", async (t) => {
  const page = await openSite(t);
  for (const [text, message] of [
    ["7.5", /whole/],
    ["-1", /negative/],
    ["1.000", /ambiguous/],
    ["", /1,000,000,000,000/],
    ["2^40", /1,000,000,000,000/],
  ]) {
    await enter(page, N, text);
    await page.getByRole("alert").filter({ hasText: message }).waitFor();
    assert.equal(await page.getByLabel(N).inputValue(), text);
    assert.equal(await page.getByLabel(N).getAttribute("aria-invalid"), "true");
  }
  await enter(page, N, "17");
  await shows(page, "line", "17 → 13 → 12 → 8 → 7");
  assert.equal(await page.getByRole("alert").count(), 0);
});

test("a mistyped address can be mended in the form", async (t) => {
  const page = await openSite(t, "game=chess&n=4");
  await page.getByRole("alert").filter({ hasText: "chess" }).waitFor();
  await press(page, "Solve");
  await shows(page, "line", "4 → 0");
  await page.goto(page.url().replace(/\?.*/, "?game=divisor&n=abc"));
  await shows(page, "rule", "one of its divisors");
});

test("a solver that cannot reach n says so, and offers one that can", async (t) => {
  const page = await openSite(t, "n=100&solver=recursive");
  await shows(page, "error", "71,865,832,581,252");
  await press(page, "Use the fastest solver");
  await shows(page, "verdict", "Alice wins");
});

test("slow work shows progress and no old answer, can be cancelled, and gives way to a newer question", async (t) => {
  const page = await openSite(t);
  await shows(page, "verdict", "Bob wins");
  await enter(page, N, "2^32 - 1");
  await shows(page, "progress", /looked through [\d,]+ positions/);
  assert.equal(await page.locator(".winner:not(.asking), [part=line]").count(), 0);
  await shows(page, "stage", "4,294,967,295");
  await press(page, "Cancel");
  await press(page, "Carry on");
  await shows(page, "progress", "Working");
  await enter(page, N, "4");
  await shows(page, "line", "4 → 0");
});

test("a link to slow work waits for a click", async (t) => {
  const page = await openSite(t, "n=1e7&solver=bottom-up");
  await shows(page, "caption", /This takes about/);
  await press(page, "Start");
  await shows(page, "progress", "Working");
});

test("choosing a first move plays that line and links it", async (t) => {
  const page = await openSite(t, "tool=moves");
  await page.getByLabel(/Take 1, leaving 6\s+Bob wins in 4 moves, replying 4/).click();
  await shows(page, "line", "7 → 6 → 2 → 1 → 0");
  assert.match(page.url(), /opening=1/);
  await enter(page, N, "100000");
  await shows(page, "moves", "316");
  assert.equal(await page.getByRole("radio").count(), 316);
});

test("past the limit of optimal play the page says so", async (t) => {
  const page = await openSite(t, "n=4000002");
  await shows(page, "line", "4,000,002 → 2 → 1 → 0");
  assert.equal(await page.getByText("may not have the optimal length").isVisible(), true);
});

test("the rules can be changed, and a bad list keeps the last good state", async (t) => {
  const page = await openSite(t, "solver=sieve");
  await openOwnRule(page);
  await enter(page, "What a move may take", "{4; 3; 1}");
  await shows(page, "rule", "1, 3 or 4");
  await enter(page, "What a move may take", "1, 0");
  await page.getByRole("alert").filter({ hasText: "Still showing n = 7" }).waitFor();
  await shows(page, "verdict", "Bob wins");
  await page.getByLabel("What a move may take").fill("1 3 4");
  await press(page, "+ Add a pile");
  await enter(page, "Pile 2", "12");
  await press(page, "Nim-values");
  await shows(page, "nim-values", "Pile 2 has nim-value 3.");
  await page.getByLabel(/misère/).click();
  await page.getByRole("alert").filter({ hasText: "XOR" }).waitFor();
});

test("the built page works from a file, and an unbuilt one names the command", async (t) => {
  const page = await newPage(t);
  for (const built of [join(dist, "index.html"), join(dist, "..", "index.html")]) {
    await page.goto(pathToFileURL(built).href);
    await enter(page, N, "4");
    await shows(page, "line", "4 → 0");
    assert.equal(await page.getByText("npm start").isVisible(), false);
  }
  const folder = project(t);
  copyFileSync(join(dist, "..", "index.html"), join(folder, "index.html"));
  await page.goto(pathToFileURL(join(folder, "index.html")).href);
  assert.equal(await page.getByText("npm start").isVisible(), true);
});
