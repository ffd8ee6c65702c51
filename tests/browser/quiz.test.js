// A quiz that can be trusted.

import assert from "node:assert/strict";
import test from "node:test";
import { sequence } from "../../dist/takeaway.mjs";
import { enter, eventsOf, openHost, openSite, press, shows, tags } from "../support/browser.js";

/** The position that is asked about, or nothing at the end. */
async function nextQuestion(page) {
  const prompt = page.locator(".quiz .prompt");
  await prompt.filter({ hasText: /^Is|the end/ }).waitFor();
  return (await prompt.textContent()).match(/Is (\d+)/)?.[1];
}

/** Answers, and goes on from the correction if there is one. */
async function answer(scope, button) {
  const score = scope.locator(".quiz .score");
  const before = await score.textContent();
  await press(scope, button);
  await score.filter({ hasText: new RegExp(`^(?!${before}$).`) }).waitFor();
  if (await scope.locator(".quiz b", { hasText: "No:" }).count()) {
    await scope.locator(".go-on").click();
    await scope.locator(".quiz b", { hasText: "No:" }).waitFor({ state: "detached" });
  }
}

for (const [game, solver] of [
  ["square", "recursive"],
  ["square", "top-down"],
  ["square", "bottom-up"],
  ["square", "sieve"],
  ["divisor", "parity"],
]) {
  test(`${solver}: each position is asked once, before anything on screen tells it`, async (t) => {
    const page = await openHost(t, tags(`game=${game} n=6 view=solvers solver=${solver} quiz hide-answer`));
    await page.setViewportSize({ width: 390, height: 2000 });
    const losing = await sequence({ game, upTo: 6 });
    const [asked, places] = [[], new Set()];
    for (let n = await nextQuestion(page); n; n = await nextQuestion(page)) {
      const coloured = await page.locator(".token:not(.unknown) text").allTextContents();
      assert.deepEqual(
        coloured.filter((one) => !asked.includes(one)),
        [],
      );
      assert.doesNotMatch(await page.locator("[part=verdict]").textContent(), /Alice|Bob|true|false/);
      assert.equal(await page.locator("[part=compare], [part=myths]").count(), 0);
      const named = (await page.locator(".quiz .prompt, .quiz b, [part=caption]").allTextContents()).join();
      assert.deepEqual(named.match(/\d+/g), [n]);
      asked.push(n);
      const button = page.getByRole("button", { name: losing.includes(Number(n)) ? "Losing" : "Winning", exact: true });
      places.add(JSON.stringify(await page.locator(".quiz .answers").boundingBox()));
      await button.dblclick();
      // After the last answer the old picture stays for a moment, while the cost panels load.
      await page.locator(".quiz", { hasText: `Right. ${asked.length} of` }).waitFor();
      assert.equal((await eventsOf(page, "answer", asked.length)).length, asked.length);
    }
    assert.equal(new Set(asked).size, asked.length);
    assert.ok(asked.includes("6"));
    assert.equal(places.size, 1);
    assert.deepEqual(
      await eventsOf(page, "answer"),
      asked.map((n, index) => {
        const [count, done] = [index + 1, index + 1 === asked.length];
        return {
          panel: "quiz",
          n: Number(n),
          correct: true,
          right: count,
          asked: count,
          done,
          helped: false,
          repeat: false,
        };
      }),
    );
    await page.getByText("That is the end of the quiz.").first().waitFor();
    await shows(page, "verdict", "Alice wins");
  });
}

test("the cursor cannot pass a question, an answered one counts once, and a restart clears the score", async (t) => {
  const page = await openHost(t, tags("n=3 solver=bottom-up view=solvers quiz"));
  const [quiz, element] = [page.locator(".quiz"), page.locator("takeaway-game")];
  await shows(page, "verdict", "Who wins from 3?");
  await page.getByRole("slider").press("End");
  await quiz.getByText("Is 0 winning").waitFor();
  await press(page, "Winning");
  await quiz.getByText("No: 0 is losing. 0 of 1 right").waitFor();
  await press(page, "Previous step");
  await quiz.getByText("The solver sets out").waitFor();
  assert.deepEqual(await quiz.getByRole("button").allTextContents(), ["Next question"]);
  await element.evaluate((game) => game.goTo(999));
  await quiz.getByText("Is 1 winning").waitFor();
  assert.equal((await eventsOf(page, "answer")).length, 1);

  await press(page, "Back to the start");
  await quiz.getByText("Is 0 winning").waitFor();
  assert.doesNotMatch(await quiz.textContent(), /right/);
  await press(page, "Losing");
  const { right, asked, repeat } = (await eventsOf(page, "answer", 2))[1];
  assert.deepEqual([right, asked, repeat], [1, 1, true]);
});

test("a held key answers once, and Start again hides the verdict anew", async (t) => {
  const page = await openHost(t, tags('n=1 show="verdict table" quiz'));
  await page.getByRole("button", { name: "Losing" }).focus();
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  assert.equal((await eventsOf(page, "answer")).length, 1);
  await press(page, "Winning");
  await shows(page, "verdict", "Alice wins");
  await press(page, "Start again");
  await shows(page, "verdict", "Who wins from 1?");
  await page.getByText("Is 0 winning").first().waitFor();
});

test("under hide-answer the quiz can be entered and left, and without help its author's cannot be left", async (t) => {
  const page = await openHost(t, tags("view=solvers hide-answer", "view=solvers quiz help=false"));
  const [free, strict] = [0, 1].map((index) => page.locator("takeaway-game").nth(index));
  await free.getByLabel("Quiz me").click();
  await free.locator(".quiz").waitFor();
  await free.getByLabel("Quiz me").click();
  await free.getByText("This view would give the answer away.").waitFor();
  await strict.locator(".quiz").waitFor();
  assert.equal(await strict.getByText(/Quiz me|Show the answer/).count(), 0);
});

test("with no playback a wrong answer gets its reason, and a run that is cut off says so", async (t) => {
  const page = await openHost(t, tags("n=3 show=table quiz", "n=40 solver=recursive show=call-tree quiz step=50000"));
  const [short, long] = [0, 1].map((index) => page.locator(".quiz").nth(index));
  for (const button of ["Losing", "Winning", "Winning"]) await press(short, button);
  await short.getByText("Every move from 2 leaves a winning position").waitFor();
  assert.doesNotMatch(await short.textContent(), /Is 3/);
  await press(short, "Next question");
  await short.getByText("Is 3 winning").waitFor();
  const figure = page.locator("takeaway-game").nth(1);
  while (!(await long.getByText("Start again").isVisible())) await answer(figure, "Losing");
  await long.getByText("The run is cut off").waitFor();
});

async function answerAll(page, positions, button) {
  for (const n of positions) {
    assert.equal(await nextQuestion(page), String(n));
    await answer(page, button);
  }
}

test("on the page, a quiz keeps its answers through a reload and Back, until it is started again", async (t) => {
  const page = await openSite(t, "view=solvers&solver=bottom-up&n=12&quiz");
  const says = (text) => page.locator(".quiz", { hasText: text }).waitFor();
  await answerAll(page, [0, 1, 2, 3], "Losing");
  await page.reload();
  await says(/Is 4 winning.*2 of 4 right/);
  await enter(page, "Stones (n)", "3");
  await shows(page, "verdict", "Who wins from 3?");
  await page.goBack();
  await says("2 of 4 right");
  await answerAll(page, [4, 5, 6, 7, 8, 9, 10, 11, 12], "Losing");
  await page.reload();
  await says(/That is the end of the quiz.*6 of 13 right/);
  await shows(page, "verdict", "Bob wins");
  await press(page, "Start again");
  await page.reload();
  assert.equal(await nextQuestion(page), "0");
  assert.equal(await page.locator(".quiz .score").textContent(), "");
});

test("an answer given during playback survives a reload too", async (t) => {
  const page = await openSite(t, "view=solvers&solver=bottom-up&quiz&speed=100");
  await press(page, "Play");
  await page.locator(".prompt", { hasText: "Is 0 winning" }).waitFor();
  await press(page, "Losing");
  await page.locator(".prompt", { hasText: "Is 1 winning" }).waitFor();
  await page.reload();
  assert.equal(await nextQuestion(page), "1");
  await press(page, "Winning");
  await page.locator(".quiz", { hasText: "2 of 2 right" }).waitFor();
});

test("a quiz that began part of the way through says how many questions it skipped", async (t) => {
  const page = await openHost(t, tags("n=3 solver=bottom-up show=table quiz step=4"));
  await press(page, "Losing");
  await press(page, "Winning");
  await page.locator(".quiz", { hasText: /The end, with 2 questions skipped.*2 of 2 right/ }).waitFor();
});
