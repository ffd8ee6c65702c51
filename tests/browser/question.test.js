// The question panel: it asks before it tells.

import assert from "node:assert/strict";
import test from "node:test";
import { sequence, solve } from "../../dist/takeaway.mjs";
import { enter, eventsOf, newPage, openHost, press, showInstead, shows, site, tags } from "../support/browser.js";

const asking = (t, attributes, options) => openHost(t, tags(`show="question" ${attributes}`), options);

test("each kind of answer is judged, and the reader's move meets the best reply", async (t) => {
  const cases = [
    ["n=18", ["Alice wins", "Take 1"], true, /Right: Alice wins from 18.*takes 1 and leaves 17.*18 → 17 →/],
    [
      "n=18",
      ["Alice wins", "Take 4"],
      false,
      /not with that move.*Bob takes 9 and leaves 5.*Taking 16 wins.*18 → 14 → 5/,
    ],
    ["n=18", ["Bob wins"], false, /No: Alice wins from 18.*takes 16 and leaves 2/],
    ["n=7", ["Bob wins"], true, /Right: Bob wins from 7.*Every move from 7.*7 → 3 → 2 → 1 → 0/],
    ["n=7", ["Alice wins", "Take 1"], false, /No: Bob wins from 7.*If Alice takes 1, Bob takes 4.*7 → 6 → 2/],
    ["n=0 misere", ["Alice wins"], true, /Right: Alice wins from 0.*no move/],
    ["n=4 misere game=3,4", ["Alice wins", "Take 4"], false, /Bob cannot move, and here that wins/],
  ];
  const page = await openHost(t, "");
  for (const [attributes, buttons, isRight, told] of cases) {
    await showInstead(page, tags(`show="question" ${attributes}`));
    await shows(page, "question", "Who wins");
    const { height } = await page.locator("takeaway-game").boundingBox();
    for (const button of buttons) await press(page, button);
    await shows(page, "question", told);
    const [{ correct, right, asked, done }] = await eventsOf(page, "answer");
    assert.deepEqual([correct, right, asked, done], [isRight, Number(isRight), 1, true], attributes);
    assert.equal((await page.locator("takeaway-game").boundingBox()).height, height);
  }
});

test("a move is asked for whether or not there is a winning one, and the reader can go back", async (t) => {
  const page = await asking(t, "n=7");
  await page.getByRole("button", { name: "Alice wins" }).dblclick();
  await shows(page, "question", "With which first move?");
  await press(page, "Change my answer");
  await press(page, "Bob wins");
  assert.deepEqual(await eventsOf(page, "answer"), [
    {
      panel: "question",
      n: 7,
      correct: true,
      right: 1,
      asked: 1,
      done: true,
      helped: false,
      repeat: false,
      said: { firstPlayerWins: false, move: null },
    },
  ]);
});

test("many moves or several piles take a typed amount, and a slip of the hand is no answer", async (t) => {
  const page = await asking(t, "game=nim piles=3,4,5");
  await press(page, "Alice wins");
  await enter(page, "Amount to take", "4");
  await page.getByRole("alert").getByText("4 is more than the pile holds").waitFor();
  assert.equal(await page.getByLabel("Amount to take").inputValue(), "4");
  await page.getByLabel("Amount to take").fill("3");
  await page.getByText("4 is more than the pile holds").waitFor({ state: "detached" });
  await enter(page, "Amount to take", " ２ ");
  const [{ n, correct, said, asked }] = await eventsOf(page, "answer");
  assert.deepEqual([n, correct, said.move, asked], [[3, 4, 5], true, { pile: 0, take: 2 }, 1]);
});

test("the other panels wait for the answer, and then play the reader's move", async (t) => {
  const page = await openHost(t, tags('n=18 show="verdict question graph line map"'));
  await shows(page, "graph", "Answer the question to see this.");
  assert.doesNotMatch(await page.locator("[part=verdict]").textContent(), /Alice|true/);
  assert.equal(await page.locator(".picture").count(), 0);
  await press(page, "Alice wins");
  await press(page, "Take 9");
  await shows(page, "line", "18 → 9 → 0");
  await press(page, "Another");
  await shows(page, "graph", "Answer the question to see this.");
  assert.equal(await page.locator("takeaway-game").getAttribute("opening"), null);
});

test("Show the answer is help and no answer, and help=false has none", async (t) => {
  const page = await openHost(t, tags("show=question n=7", "show=question n=7 help=false"));
  await shows(page.locator("takeaway-game").last(), "question", "Who wins");
  await press(page, "Show the answer");
  await shows(page, "question", "Bob wins from 7.");
  assert.deepEqual(await eventsOf(page, "help"), [{ kind: "reveal" }]);
  assert.deepEqual(await eventsOf(page, "answer", 0), []);
});

for (const [game, position] of [
  ["square", { n: 18 }],
  ["square", { n: 100000 }],
  ["divisor", { n: 3 }],
  ["1..5000000", { n: 900000000 }],
  ["nim", { piles: [3, 4, 5] }],
  ["square", { piles: [300, 400, 500] }],
]) {
  const [[name, size]] = Object.entries(position);
  test(`Another stays near ${size} in ${game}, as often losing as winning`, async (t) => {
    const page = await asking(t, `game=${game} ${name}=${size}`);
    const element = page.locator("takeaway-game");
    let wins = 0;
    for (let round = 0; round < 12; round++) {
      const before = await element.getAttribute(name);
      await press(page, "Bob wins");
      await press(page, "Another");
      await shows(page, "question", "Who wins");
      const next = await element.getAttribute(name);
      assert.notEqual(next, before);
      next.split(",").forEach((pile, index) => {
        const own = [size].flat()[index];
        assert.ok(Math.abs(pile - own) <= Math.max(5, own / 2), next);
      });
      wins += (await solve({ game, [name]: next })).firstPlayerWins;
    }
    assert.equal(wins, 6);
    assert.equal((await eventsOf(page, "answer", 12)).at(-1).asked, 12);
  });
}

test("Another goes on where a game has only one outcome, or stops above its n", async (t) => {
  for (const attributes of ["game=nim n=9", 'game="x <= 30/(21-n)" n=20', "n=5e9"]) {
    const page = await asking(t, attributes);
    const before = await page.locator("takeaway-game").getAttribute("n");
    await press(page, "Bob wins");
    await press(page, "Another");
    await shows(page, "question", "Who wins");
    assert.notEqual(await page.locator("takeaway-game").getAttribute("n"), before);
  }
});

test("misère is said, a position asked again is a repeat, and the reader's own game waits", async (t) => {
  const page = await openHost(t, tags('n=5 misere view=play show="question moves"'));
  await shows(page, "question", "Whoever cannot move wins.");
  await shows(page, "moves", "Answer the question to see this.");
  for (const n of [6, 5, 6]) {
    await press(page, "Bob wins");
    await shows(page, "moves", "Alice’s move");
    await page.locator("takeaway-game").evaluate((game, n) => game.setAttribute("n", n), n);
    await shows(page, "question", `Who wins from ${n}?`);
  }
  assert.deepEqual(
    (await eventsOf(page, "answer", 3)).map(({ repeat }) => repeat),
    [false, false, true],
  );
});

/** Answers a lesson's question so many times, and gives each pile that was asked about with the hint under it. */
async function rounds(t, lesson, count) {
  const page = await newPage(t);
  await page.goto(`${site.address}/${lesson}`);
  const [question, asked] = [page.locator("#question"), []];
  await question.scrollIntoViewIfNeeded();
  while (asked.length < count) {
    await shows(question, "question", "Who wins");
    const hint = await page.locator("[data-when=asking]:not([hidden])", { hasNotText: "…" }).textContent();
    asked.push([Number(await question.getAttribute("n")), hint]);
    // A real click waits two frames for the page to stand still.
    for (const text of ["Bob wins", "Another"])
      await question.locator("button", { hasText: text }).dispatchEvent("click");
  }
  return asked;
}

test("the first lesson asks about no pile that it has solved, and its hint lists only smaller ones", async (t) => {
  // Enough rounds for every pile in the range to be drawn.
  const [asked, losing] = [await rounds(t, "lesson.html", 70), [...(await sequence({ upTo: 100 }))]];
  for (const [n, hint] of asked) {
    assert.ok(n > 18 && n !== 30 && n !== 40, `${n} has a figure`);
    assert.deepEqual(
      hint.match(/\d+/g).map(Number),
      losing.filter((pile) => pile < n),
    );
  }
});

test("the second lesson asks about no pile that it has played, and its hint names no winner", async (t) => {
  for (const [n, hint] of await rounds(t, "divisor-game.html", 26)) {
    assert.ok(n > 12, `${n} has a figure`);
    assert.doesNotMatch(hint, /odd|even|win|los/);
  }
});

test("a lesson's three in a row are three different piles", async (t) => {
  const page = await newPage(t);
  await page.goto(`${site.address}/lesson.html`);
  const question = page.locator("#question");
  await question.scrollIntoViewIfNeeded();
  const responses = [];
  for (const n of [20, 22, 20, 34]) {
    await question.evaluate((figure, n) => figure.setAttribute("n", n), n);
    await shows(question, "question", `Who wins from ${n}?`);
    await press(question, "Bob wins");
    await shows(question, "question", "Right");
    responses.push(await page.locator("#question + p > :not([hidden])").getAttribute("data-when"));
  }
  assert.deepEqual(responses, ["right", "right", "right", "mastered"]);
});
