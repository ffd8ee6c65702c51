// Check my program, as a reader uses it. The grammar of a paste is tested in Node.

import assert from "node:assert/strict";
import test from "node:test";
import { check as checkAnswers } from "../../dist/takeaway.mjs";
import { downloaded, openHost, openSite, press, showInstead, shows, tags } from "../support/browser.js";

const box = (page) => page.getByLabel("Paste its answers");

/** Hands a text in, presses the buttons named in `replies`, and waits for `result`. */
async function check(page, answers, result, ...replies) {
  await box(page).fill(answers);
  await press(page, "Check");
  for (const name of replies) await page.getByRole("button", { name }).click();
  await shows(page, "check", result);
}

const glimpses = async (page) => (await page.locator(".glimpses li").allInnerTexts()).join(" ").replace(/\s+/g, " ");
const hasVerdict = async (page) => (await page.locator(".report").count()) > 0;

test("it is one click from the top of the Solvers tab, and keeps its text across tabs", async (t) => {
  const page = await openSite(t, "view=solvers", { viewport: { width: 390, height: 720 } });
  const link = page.getByRole("button", { name: "Check my program" });
  assert.ok((await link.boundingBox()).y < 700);
  await link.click();
  await box(page).fill("WLWWL".repeat(6));
  await press(page, "Check");
  await press(page, "No, n = 1");
  await shows(page, "check", /first wrong answer is at n = 25.*n mod 5/s);
  await press(page, "See why");
  await shows(page, "line", "25 → 0");
  await page.getByRole("tab", { name: "Solvers" }).click();
  assert.equal(await box(page).inputValue(), "WLWWL".repeat(6));
});

test("each new paste is asked for its first n, and no start is offered because it passes", async (t) => {
  const page = await openHost(t, tags('show="check"'));
  // A right dp, and equally what a loop with k * k < i prints from n = 1.
  const answers = "[False, True, False, True, True, False, True, False]";
  await check(page, answers, "Is the first value dp[0]?");
  assert.deepEqual([await hasVerdict(page), await glimpses(page)], [false, "L ? W ? L ? W ? W ? L ? W ? L ?"]);
  await press(page, "Yes, n = 0");
  await shows(page, "check", "No mistakes in 8 answers, for n = 0 to 7");
  await press(page, "No, n = 1");
  await shows(page, "check", /7 of 8.*loop bound/s);
  assert.doesNotMatch(await page.locator(".report").innerText(), /n = 0|off-by-one/);
  await check(page, "false true", "No verdict until");
  assert.equal(await page.locator(".check [aria-pressed=true]").count(), 0);
  await press(page, "Another n");
  await page.getByLabel("First n").fill("seven");
  await press(page, "Start there");
  await shows(page, "check", "“seven” is not a number");
  await page.getByLabel("First n").fill("7");
  await page.keyboard.press("Enter");
  await shows(page, "check", "No mistakes in 2 answers, for n = 7 to 8");
  await box(page).press("x");
  await page.getByText("No mistakes").first().waitFor({ state: "detached" });
});

test("there is no verdict until every question is answered, and an answer can be changed", async (t) => {
  const page = await openHost(t, tags('show="check" players="Ann,Ben"'));
  await check(
    page,
    "$ python closest.py\n[-1, 1, -1, 1]",
    /What does “-1” mean.*“\$ python closest.py” \(line 1\)/s,
    "Yes, n = 0",
  );
  assert.deepEqual([await hasVerdict(page), await glimpses(page)], [false, "-1 0 W 1 -1 2 W 3"]);
  await press(page, "Not worked out");
  await shows(page, "check", /No mistakes in 2 answers.*Not everything was checked. Skipped 2 cells/s);
  await press(page, "Ann loses");
  await shows(page, "check", "No mistakes in 4 answers");

  await check(page, "1 SK\n2 CY\n3 SK", "Wrong in all: 3 of 3", "Ann loses");
  await press(page, "Ann wins");
  await shows(page, "check", "No mistakes in 3 answers");
  await check(page, "n,answer,program\n1,true,false\n2,false,true", "Wrong in all: 2 of 2", "program false true");
  await check(page, "1 true\n2 false\nBus error: 10", /Bus error.*looks like a crash.*No verdict/s);
  await check(page, "1 true\n2 false\nGoodbye", /No mistakes.*Not everything was checked.*Goodbye/s);
  await check(page, "Case #1: true\nCase #2: false", /may only count the tests.*No verdict/s);
  await check(page, "[1, 0, 1]\nFalse", /No mistakes in 3.*“False” \(line 2\)/s, "Leave line 2 out", "No, n = 1");
  await press(page, "Leave line 2 out");
  await shows(page, "check", "No verdict until");
  await check(page, "0, 2, 5, 10, 12", "The first wrong answer is at n = 7", "Losing positions");
  assert.equal(await page.getByLabel("They are").inputValue(), "losing");
  await press(page, "Nim-values");
  await shows(page, "check", "Is the first value dp[0]?");
  await check(page, "1 true", "No mistakes in 1 answer");
});

test("a test driver is copied with one press, and is that of the game", async (t) => {
  const page = await openSite(t, "game=divisor&show=check", { permissions: ["clipboard-read", "clipboard-write"] });
  await press(page, "Java test driver");
  await shows(page, "check", "Copied. Put it under your own class Solution");
  assert.match(await page.evaluate(() => navigator.clipboard.readText()), /divisorGame\(n\).*test\(1000\)/s);
  await page.locator("takeaway-game").evaluate((figure) => figure.setAttribute("game", "square"));
  await page.locator(".driver").waitFor({ state: "hidden" });
});

test("where the page may not copy, the test driver is selected", async (t) => {
  const page = await openHost(t, tags('show="check"'));
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await press(page, "Python test driver");
  await shows(page, "check", "Selected: copy it now");
  assert.match(await page.evaluate(() => String(getSelection())), /^for n in .*winnerSquareGame\(n\)\)\s*$/s);
});

test("what was read stands beside the truth, and a reader's text stays text", async (t) => {
  const page = await openHost(t, tags('show="check" players="Ann,Ben"'));
  await check(page, "<img src=x> results\n1 W\n2 W\n4 W", "“<img src=x> results” (line 1)");
  const rows = await page.locator(".report tbody tr").allInnerTexts();
  assert.deepEqual(
    rows.map((row) => row.replace(/\s+/g, " ")),
    ["1 Ann wins Ann wins", "2 Ann wins ✗ Ben wins", "4 Ann wins Ann wins"],
  );
  await check(page, "true, false, <img>, true", "On line 1, “img” is not an answer");
  assert.equal(await box(page).getAttribute("aria-invalid"), "true");
  assert.equal(await page.locator("img").count(), 0);
});

test("every text file that the map exports reads back with no mistakes", async (t) => {
  for (const [game, misere, colourings] of [
    ["square", false, ["outcome", "nim", "length"]],
    ["divisor", false, ["outcome", "nim", "length"]],
    ["2,5", true, ["outcome", "length"]],
  ]) {
    // Chromium stops a page that makes more than ten downloads in quick succession.
    const page = await openHost(t, "");
    for (const of of colourings) {
      const rules = `game=${game} misere=${misere}`;
      await showInstead(page, tags(`view=pattern up-to=300 colour-by=${of} ${rules}`, `show=check ${rules}`));
      const from = game === "divisor" ? 1 : 0;
      for (const [button, kinds] of [
        ["CSV", ["outcome", of]],
        ["W and L", ["outcome"]],
        ["OEIS b-file", [of]],
      ]) {
        const answers = String(await downloaded(page, button));
        for (const kind of kinds) {
          const result = await checkAnswers({ game, misere, answers, of: kind });
          assert.deepEqual([result.wrong, result.from], [0, from], `${game} ${of} ${button}`);
          assert.ok(result.checked >= 200 && result.checked < 400);
        }
        if (button !== "OEIS b-file") continue;
        await page.getByLabel("They are").selectOption(of);
        await check(page, answers, new RegExp(`No mistakes in [23]\\d\\d answers, for n = ${from} to `));
      }
    }
  }
});

test("nothing makes a long paste slow: the box is not read, and no content is skipped in layout", async (t) => {
  const page = await openHost(t, tags('view="solvers" tool="check"'));
  await check(page, "true\nfalse", "No mistakes in 2", "No, n = 1");
  const hiding = await page
    .locator("details")
    .evaluateAll((all) => all.map((one) => getComputedStyle(one, "::details-content").contentVisibility));
  assert.deepEqual([...new Set(hiding)], ["visible"]);
  await box(page).evaluate((area) => {
    const { get } = Object.getOwnPropertyDescriptor(HTMLTextAreaElement.prototype, "value");
    window.reads = 0;
    Object.defineProperty(area, "value", { get: () => ++window.reads && get.call(area) });
  });
  await box(page).selectText();
  await page.keyboard.insertText("true\n".repeat(500));
  assert.equal(await page.evaluate(() => reads), 0);
  await press(page, "Check");
  await shows(page, "check", "500 values");
});
