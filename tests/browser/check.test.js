// Check my program, as a reader uses it. The grammar of a paste is tested in Node.

import assert from "node:assert/strict";
import test from "node:test";
import { check as checkAnswers } from "../../dist/takeaway.mjs";
import { downloaded, openHost, openSite, press, showInstead, shows, tags } from "../support/browser.js";

const box = (page) => page.getByLabel("Paste its answers");

async function check(page, answers, result) {
  await box(page).fill(answers);
  await press(page, "Check");
  await shows(page, "check", result);
}

test("it is one click from the top of the Solvers tab, and keeps its text across tabs", async (t) => {
  const page = await openSite(t, "view=solvers", { viewport: { width: 390, height: 720 } });
  const link = page.getByRole("button", { name: "Check my program" });
  assert.ok((await link.boundingBox()).y < 700);
  await link.click();
  await page.keyboard.type("WLWWL".repeat(6));
  await press(page, "Check");
  await shows(page, "check", /first wrong answer is at n = 25.*n mod 5/s);
  await press(page, "See why");
  await shows(page, "line", "25 → 0");
  await page.getByRole("tab", { name: "Pattern" }).click();
  assert.equal(await box(page).inputValue(), "WLWWL".repeat(6));
});

test("the first n is the reader's to say, and the other start is only offered", async (t) => {
  const page = await openHost(t, tags('show="check"'));
  await check(
    page,
    "[False, True, False, True, True, False]",
    /first wrong answer is at n = 1.*off-by-one.*loop bound/s,
  );
  assert.equal(await page.getByLabel("First n").inputValue(), "1");
  await press(page, "Check from n = 0");
  await shows(page, "check", "No mistakes in 6 answers, for n = 0 to 5");
  assert.equal(await page.getByLabel("First n").inputValue(), "0");
  await box(page).press("x");
  await page.getByText("No mistakes").first().waitFor({ state: "detached" });
});

test("what was read stands beside the truth, and a reader's text stays text", async (t) => {
  const page = await openHost(t, tags('show="check" players="Ann,Ben"'));
  await check(page, "<img src=x> results\n1 W\n2 W\n4 W", "“<img src=x> results” (line 1)");
  const rows = await page.locator(".report tbody tr").allInnerTexts();
  assert.deepEqual(
    rows.map((row) => row.replace(/\s+/g, " ")),
    ["1 Ann wins Ann wins", "2 Ann wins ✗ Ben wins", "4 Ann wins Ann wins"],
  );
  await check(page, "true\nfalse\n<img src=x>\ntrue", "On line 3, “img” is not an answer");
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
      await showInstead(page, tags(`view=pattern up-to=300 colour-by=${of} game=${game} misere=${misere}`));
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
  const page = await openHost(t, tags('view="pattern"'));
  await check(page, "true\nfalse", "No mistakes in 2");
  const hiding = await page
    .locator("details")
    .evaluateAll((all) => all.map((one) => getComputedStyle(one, "::details-content").contentVisibility));
  assert.deepEqual(hiding, ["visible", "visible"]);
  await box(page).evaluate((area) => {
    const { get } = Object.getOwnPropertyDescriptor(HTMLTextAreaElement.prototype, "value");
    window.reads = 0;
    Object.defineProperty(area, "value", { get: () => ++window.reads && get.call(area) });
  });
  await box(page).selectText();
  await page.keyboard.insertText("true\n".repeat(500));
  assert.equal(await page.evaluate(() => reads), 0);
  await press(page, "Check");
  await shows(page, "check", "of 500");
});

test("a whole array with a known mistake is offered its own start", async (t) => {
  const wins = [false];
  for (let n = 1; n <= 30; n++) wins.push([1, 3, 4].some((take) => take < n && !wins[n - take]));
  const page = await openSite(t, "game=1,3,4&show=check");
  await page.getByLabel("Paste its answers").fill(JSON.stringify(wins));
  await press(page, "Check");
  await shows(page, "check", /may be for n = 0.*never takes the whole pile/);
  await press(page, "Check from n = 0");
  await shows(page, "check", "for n = 0 to 30");
});

test("answers with one mistake are offered the start that fits them", async (t) => {
  const wins = Array.from({ length: 41 }, (_, n) => ![0, 2].includes(n % 7) !== (n === 34));
  for (const [typed, meant] of [
    [1, 0],
    [0, 1],
  ]) {
    const page = await openSite(t, "game=1,3,4&show=check");
    await page.getByLabel("Paste its answers").fill(JSON.stringify(wins.slice(meant)));
    await page.getByLabel("First n").fill(String(typed));
    await press(page, "Check");
    await shows(page, "check", `may be for n = ${meant}. Then only 1 answer is wrong.`);
    await press(page, `Check from n = ${meant}`);
    await shows(page, "check", "The first wrong answer is at n = 34");
    assert.equal(await page.getByText("may be for").count(), 0);
  }
});
