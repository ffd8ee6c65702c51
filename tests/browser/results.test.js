// What a lesson hears of the reader's game, and a hidden answer without dead ends.

import assert from "node:assert/strict";
import test from "node:test";
import { serve } from "../../scripts/serve.js";
import {
  dist,
  eventsOf,
  letTimePass,
  newPage,
  openHost,
  press,
  showInstead,
  shows,
  site,
  tags,
} from "../support/browser.js";
import { recipe } from "../support/workshop.js";

const PLAY = "view=play speed=100";

/**
 * Presses a button that changes the position, and waits for the reader's next turn or the end of the game.
 * The old turn's buttons stay until then, and do nothing.
 */
async function advance(scope, name) {
  const turn = scope.locator(".turn :is(.options, .primary)");
  const old = await turn.elementHandle();
  await press(scope, name);
  await old.waitForElementState("hidden");
  await turn.waitFor();
}

async function take(scope, ...amounts) {
  for (const amount of amounts) await advance(scope, RegExp(`^Take ${amount}(\\D|$)`));
}

test("an honest win is told from one with each kind of help", async (t) => {
  const aids = {
    none: async () => undefined,
    reveal: (page) => press(page, "Show the answer"),
    hint: (page) => page.getByLabel("Hints").dblclick(),
    async undo(page) {
      await take(page, 4);
      await advance(page, "Undo");
    },
  };
  const page = await openHost(t, "");
  for (const [kind, use] of Object.entries(aids)) {
    await showInstead(page, tags(`n=18 ${PLAY}`));
    await use(page);
    await take(page, 16, 1);
    const [{ helped, readerWon, mistakes }] = (await eventsOf(page, "gameover")).slice(-1);
    assert.deepEqual([helped, readerWon, mistakes], [kind !== "none", true, []], kind);
    assert.deepEqual(await eventsOf(page, "help", 0), kind === "none" ? [] : [{ kind }]);
  }
});

test("however a game is started afresh, it is free of the help taken before", async (t) => {
  const page = await openHost(t, "");
  const game = page.locator("takeaway-game");
  for (const [name, startAfresh, moves] of [
    ["Restart", () => press(page, "Restart"), [16, 1]],
    ["restart()", () => game.evaluate((element) => element.restart()), [16, 1]],
    ["played", () => game.evaluate((element) => element.removeAttribute("played")), [16, 1]],
    ["opening", () => game.evaluate((element) => element.setAttribute("opening", "1,1")), [16]],
  ]) {
    await showInstead(page, tags(`n=18 ${PLAY}`));
    await page.getByLabel("Hints").dblclick();
    await take(page, 4);
    await advance(page, "Undo");
    await take(page, 1);
    await startAfresh();
    await shows(page, "line", name === "opening" ? /^18 → 17 → 16$/ : /^18$/);
    await take(page, ...moves);
    const [{ helped, readerWon }] = await eventsOf(page, "gameover");
    assert.deepEqual([helped, readerWon], [false, true], name);
  }
});

test("hints that stay on through a restart are help in the new game", async (t) => {
  const page = await openHost(t, tags(`n=18 ${PLAY} hints`));
  await take(page, 4);
  await advance(page, "Restart");
  await page.getByLabel("Hints").click();
  await take(page, 16, 1);
  assert.equal((await eventsOf(page, "gameover"))[0].helped, true);
});

test("a new game is free of the last one's undo, and letting the computer move for you is help", async (t) => {
  const page = await openHost(t, tags(`n=18 ${PLAY}`));
  await take(page, 1);
  await advance(page, "Undo");
  await take(page, 16, 1);
  await advance(page, "Play again");
  await take(page, 16, 1);
  await advance(page, "Play again");
  await take(page, 16);
  await page.getByLabel("Computer plays").selectOption("first");
  const games = await eventsOf(page, "gameover", 3);
  assert.deepEqual(
    games.map(({ helped }) => helped),
    [true, false, true],
  );
  assert.equal(games[2].readerWon, false);
});

test("after a game every mistake is listed, and help=false has no aid, not even in the tree", async (t) => {
  const page = await openHost(
    t,
    tags(`n=18 ${PLAY} computer=none help=false hints show="verdict moves playback game-tree"`),
  );
  await take(page, 4, 1);
  await shows(page, "moves", "Alice’s move");
  assert.equal(await page.getByText(/Undo|Hints|Show the answer|Computer plays|mistake|Alice wins/).count(), 0);
  await page.getByRole("treeitem").first().click();
  await take(page, 9, 4);
  const [{ mistakes, helped, readerWon }] = await eventsOf(page, "gameover");
  assert.deepEqual([helped, readerWon], [false, null]);
  assert.deepEqual(mistakes, [
    { step: 0, player: "Alice", position: 18, move: 4, better: 16 },
    { step: 1, player: "Bob", position: 14, move: 1, better: 9 },
    { step: 2, player: "Alice", position: 13, move: 9, better: 1 },
  ]);
  assert.equal(await page.locator(".mistakes li").count(), 3);
});

test("help is a property that is on until it is turned off", async (t) => {
  const page = await openHost(t, tags(PLAY));
  const states = await page.locator("takeaway-game").evaluate((game) =>
    [undefined, false, true, "off", null].map((value) => {
      game.help = value;
      return game.help;
    }),
  );
  assert.deepEqual(states, [true, false, true, false, true]);
});

test("a hidden game that would end without the reader waits for them", async (t) => {
  const page = await openHost(t, "", { hasClock: true });
  for (const [attributes, end] of [
    ["n=16 computer=first", "so Alice wins"],
    ["n=0", "so Bob wins"],
    ['n=16 computer=first show="stage"', undefined],
  ]) {
    await showInstead(page, tags(`${attributes} ${PLAY} hide-answer`));
    await page.getByRole("button", { name: "Start the game" }).waitFor();
    await letTimePass(page);
    assert.doesNotMatch(await page.locator(".frame").textContent(), /(Alice|Bob) wins/);
    assert.deepEqual(await eventsOf(page, "gameover", 0), []);
    await press(page, "Start the game");
    if (end) await shows(page, "caption", end);
    assert.equal((await eventsOf(page, "gameover"))[0].helped, false);
  }
  await showInstead(page, tags(`n=17 computer=first ${PLAY} hide-answer`));
  await shows(page, "moves", "Your move");
});

test("Watch 8 under hide-answer shows the game, and never leaves one that is lost for good", async (t) => {
  const page = await openHost(t, tags("view=solvers tool=ideas hide-answer"));
  await press(page, "Show the answer");
  await press(page, "Watch 8");
  await shows(page, "line", "8 → 4 → 0");
  await page.getByRole("tab", { name: "Play" }).click();
  await take(page, 1);

  const played = await openHost(t, tags(`${PLAY} hide-answer show="line moves playback myths"`));
  await press(played, "Show the answer");
  await press(played, "Watch 8");
  await shows(played, "line", "8 → 4 → 0");
  await press(played, "Undo");
  await shows(played, "line", /^8$/);
});

test("without help, every hidden view leads to the game", async (t) => {
  const page = await openHost(t, "");
  for (const view of ["watch", "solvers", "pattern"]) {
    await showInstead(page, tags(`n=4 view=${view} hide-answer help=false controls=none`));
    await press(page, "Play it to find out");
    await take(page, 4);
    await shows(page, "verdict", "You win");
  }
});

test("embed.html posts every event to a parent on another origin", async (t) => {
  const other = await serve(dist);
  t.after(() => other.close());
  const queries = ["n=18&view=play&speed=100", "n=7&show=question", "n=1&show=table&quiz", "n=-1"];
  const frames = queries.map(
    (query) => `<iframe width=600 height=900 src="${other.address}/embed.html?${query}"></iframe>`,
  );
  // A page that the test fulfils by itself counts as public, and may not frame a local server.
  const page = await newPage(t, { viewport: { width: 1300, height: 1900 } });
  await page.goto(`${site.address}/embed.html`);
  await page.evaluate((frames) => {
    window.events = [];
    addEventListener("message", ({ data, origin }) => {
      if (origin !== location.origin) events.push({ name: data.type.replace("takeaway-", ""), ...data.detail });
    });
    document.body.innerHTML = frames;
  }, frames.join(""));
  const [game, question, quiz] = [0, 1, 2].map((index) => page.frameLocator("iframe").nth(index));
  await press(game, "Show the answer");
  await take(game, 9);
  await press(question, "Bob wins");
  await eventsOf(page, "answer");
  await press(quiz, "Winning");

  assert.deepEqual(await eventsOf(page, "help"), [{ kind: "reveal" }]);
  assert.deepEqual(await eventsOf(page, "gameover"), [
    {
      view: "play",
      winner: "Bob",
      firstPlayerWon: false,
      readerWon: false,
      helped: true,
      mistakes: [{ step: 0, player: "Alice", position: 18, move: 9, better: 16 }],
    },
  ]);
  assert.deepEqual(
    (await eventsOf(page, "answer", 2)).map(({ n, correct }) => [n, correct]),
    [
      [7, true],
      [0, false],
    ],
  );
  assert.equal((await eventsOf(page, "error"))[0].key, "n");
  assert.ok((await eventsOf(page, "solved")).some(({ line }) => line[0] === 18));
  assert.equal((await eventsOf(page, "step"))[0].step, 0);
  assert.deepEqual((await eventsOf(page, "change"))[0], { attributes: ["played"] });
  assert.deepEqual(await page.evaluate(() => [localStorage.length, sessionStorage.length, document.cookie]), [
    0,
    0,
    "",
  ]);
});

for (const [lesson, winning, wrong] of [
  ["lesson.html", 16, 9],
  ["divisor-game.html", 3, 6],
]) {
  test(`${lesson} praises only the reader's own, unhelped win`, async (t) => {
    const page = await newPage(t);
    await page.goto(`${site.address}/${lesson}`);
    const [question, game] = [page.locator("#question"), page.locator("#exercise")];
    const responds = (text) => page.locator(".response > :not([hidden])", { hasText: text }).waitFor();
    await question.scrollIntoViewIfNeeded();
    await press(question, "Bob wins");
    await responds("Not this time");

    await game.evaluate((element) => Object.assign(element, { speed: 100 }).scrollIntoView());
    const playOut = async (moves) => {
      await take(game, ...moves);
      while (!(await game.getByText("Play again").isVisible())) await take(game, 1);
    };
    await take(game, 1);
    await advance(game, "Undo");
    await take(game, 1);
    await advance(game, "Restart");
    await playOut([winning]);
    await responds("Well played");
    await advance(game, "Undo");
    await responds("Look for a move");
    await playOut([]);
    await responds("You won, with help");
    await advance(game, "Play again");
    await playOut([wrong]);
    await responds("The computer won that one");
    await game.evaluate((element) => Object.assign(element, { computer: "first" }).restart());
    await responds("Look for a move");
    await shows(game, "moves", "Take 1");
    await playOut([]);
    await responds("The computer started from a winning position");
  });
}

test("the manual's example responds", async (t) => {
  const page = await openHost(t, recipe("docs/exercises.md", "html"), { viewport: { width: 800, height: 1400 } });
  await press(page, "Losing");
  await page.locator("#result", { hasText: "1 of 1 right." }).waitFor();
  await take(page.locator("#game"), 16, 1);
  await page.locator("#result", { hasText: "Well played." }).waitFor();
});
