import assert from "node:assert/strict";
import test from "node:test";
import { letTimePass, openHost, press, shows } from "../support/browser.js";

const GAME = '<takeaway-game id="game" n="7" controls="playback"></takeaway-game>';
const SPACER = '<div style="height: 4000px"></div>';
const set = (page, properties) => page.evaluate((values) => void Object.assign(game, values), properties);

test("attributes are live, also as properties, and false is off", async (t) => {
  const page = await openHost(t, GAME);
  await set(page, { game: [1, 3, 4], n: 10n, players: ["Ann", "Ben"], hideAnswer: true });
  await shows(page, "verdict", "Who wins from 10?");
  await page.evaluate(() => game.setAttribute("hide-answer", "false"));
  await shows(page, "verdict", "Ann wins");
  await set(page, { n: null, piles: [5, 12], opening: [{ pile: 1, take: 4 }], step: 1 });
  await shows(page, "caption", "Ann takes 4 from pile 2, leaving (5, 8)");
});

test("properties set before the script loads are kept, and a second script is harmless", async (t) => {
  const page = await openHost(
    t,
    `${GAME}<script>game.n = 4; game.loop = true</script><script src="takeaway.js" defer></script>`,
  );
  await shows(page, "line", "4 → 0");
  assert.deepEqual(
    await page.evaluate(async () => [game.loop, (await Takeaway.solve({ n: 1 })).line, workers.length]),
    [true, [1, 0], 1],
  );
});

test("methods called before the answer has arrived add up", async (t) => {
  const page = await openHost(t, GAME);
  await press(page, "Next step");
  await page.evaluate(() => {
    game.n = 17;
    for (let calls = 0; calls < 3; calls++) game.next();
  });
  await shows(page, "caption", "leaving 8");
});

test("a revealed answer stays revealed until the page hides it again", async (t) => {
  const page = await openHost(t, '<takeaway-game id="game" hide-answer></takeaway-game>');
  await press(page, "Show the answer");
  await page.locator(".stop", { hasText: "6" }).click();
  await shows(page, "line", "7 → 6");
  await set(page, { hideAnswer: false });
  await set(page, { hideAnswer: true });
  await shows(page, "verdict", "Who wins from 7?");
});

test("child markup shows only until the figure does, and for good without scripts", async (t) => {
  const markup = "<takeaway-game>Bob wins from seven.</takeaway-game>";
  const [page, plain] = [await openHost(t, markup), await openHost(t, markup, { javaScriptEnabled: false })];
  await shows(page, "verdict", "Bob wins");
  assert.doesNotMatch(await page.locator("body").innerText(), /from seven/);
  assert.equal(await plain.getByText("from seven").isVisible(), true);
});

test("a bad attribute is a message and an event, and mending it works", async (t) => {
  const page = await openHost(t, GAME);
  for (const [name, bad, good] of [
    ["n", "seven", "7"],
    ["view", "poster", "watch"],
    ["speed", "-2", "1"],
    ["players", "Solo", null],
    ["opening", "2", null],
  ]) {
    await set(page, { [name]: bad });
    await shows(page, "error", bad);
    assert.equal(await page.evaluate(() => events.at(-1).key), name);
    await set(page, { [name]: good });
    await shows(page, "verdict", "Bob wins");
  }
});

test("a misspelt attribute that would change the answer is refused, and a host's own are left alone", async (t) => {
  const page = await openHost(t, GAME);
  const write = (attributes) =>
    page.evaluate(
      (innerHTML) => void Object.assign(document.body, { innerHTML }),
      `<takeaway-game ${attributes}></takeaway-game>`,
    );
  for (const [text, name] of [
    ["gmae", "game"],
    ["misère", "misere"],
    ["pile", "piles"],
    ["secondrow", "second-row"],
    ["hide-anwser", "hide-answer"],
    ["hide-answr", "hide-answer"],
    ["pilse", "piles"],
    ["gam", "game"],
    ["gamme", "game"],
    ["gane", "game"],
    ["mizere", "misere"],
  ]) {
    await write(`${text}="1"`);
    await shows(page, "error", `no attribute called “${text}”. Use ${name}.`);
    assert.equal(await page.getByRole("button", { name: "Use the default" }).count(), 0);
  }
  await write('name="a" solved border="0" files id="b" data-game="nim" role="figure" _1 v-1a2b');
  await shows(page, "verdict", "Bob wins");
});

test("an author's markup stays text", async (t) => {
  const page = await openHost(t, GAME);
  await set(page, { players: "<img src=x onerror=alert(1)>,<b>B</b>" });
  await shows(page, "verdict", "<b>B</b> wins");
  await set(page, { game: "<img src=x>" });
  await shows(page, "error", "<img");
  assert.equal(await page.locator("img").count(), 0);
});

test("twenty elements share a worker, and take no focus, history or request", async (t) => {
  const markup = Array.from({ length: 20 }, (_, n) => `<takeaway-game n="${n}" controls="none"></takeaway-game>`).join(
    "",
  );
  const page = await openHost(t, markup, { viewport: { width: 800, height: 12_000 } });
  await page.waitForFunction(() => events.filter(({ name }) => name === "solved").length === 20);
  const facts = await page.evaluate(() => [
    workers.length,
    document.activeElement.localName,
    history.state,
    location.search,
    performance.getEntriesByType("resource").map(({ name }) => name.split("/").at(-1)),
  ]);
  assert.deepEqual(facts, [1, "body", null, "", ["takeaway.js"]]);
});

test("one element's long solve does not hold up another, and removing it cancels it", async (t) => {
  const page = await openHost(
    t,
    `<takeaway-game id="long" n="4e7" solver="bottom-up" controls="none"></takeaway-game>${GAME}`,
  );
  await press(page, "Start");
  await shows(page, "progress", "Working");
  await set(page, { n: 17 });
  await shows(page, "line", "17 → 13");
  await page.evaluate(() => long.remove());
  await page.waitForFunction(
    () => workers[0].asked.at(-1).cancel === workers[0].asked.findLast(({ question }) => question?.n === 4e7).id,
  );
});

test("off screen it solves what is cheap, and does not animate", async (t) => {
  const page = await openHost(t, `${SPACER}<takeaway-game id="game" n="17" autoplay loop speed="20"></takeaway-game>`, {
    reducedMotion: "no-preference",
    hasClock: true,
  });
  await shows(page, "caption", "Alice starts");
  await letTimePass(page);
  assert.equal(await page.evaluate(() => game.step), 0);
  await page.evaluate(() => game.scrollIntoView());
  await page.waitForFunction(() => game.step > 1);
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        new IntersectionObserver(([{ isIntersecting }]) => isIntersecting || setTimeout(resolve)).observe(game);
        scrollTo(0, 0);
      }),
  );
  const before = await page.evaluate(() => events.length);
  await letTimePass(page);
  assert.equal(await page.evaluate(() => events.length), before);
});

test("a moved element keeps its place in the game", async (t) => {
  const page = await openHost(t, `${GAME}<div id="elsewhere"></div>`);
  await press(page, "Next step");
  await page.evaluate(() => elsewhere.append(game));
  await press(page, "Next step");
  await shows(page, "caption", "leaving 2");
});

test("it follows the page's colours unless told a theme, and takes custom properties", async (t) => {
  const page = await openHost(
    t,
    `<style>html { font-size: 62.5% } #game { --takeaway-second: rgb(1, 2, 3) }</style>${GAME}`,
    { colorScheme: "dark" },
  );
  await page.locator(".frame.light .winner").waitFor();
  assert.equal(await page.locator(".winner .second").evaluate((name) => getComputedStyle(name).color), "rgb(1, 2, 3)");
  await page.evaluate(() => document.body.style.setProperty("color", "oklch(0.9 0.02 250)"));
  await page.locator(".frame.dark").waitFor();
  await set(page, { theme: "light" });
  await page.locator(".frame.light").waitFor();
});

test("with reduced motion nothing plays by itself", async (t) => {
  const page = await openHost(t, '<takeaway-game id="game" autoplay speed="50"></takeaway-game>', { hasClock: true });
  await shows(page, "caption", "Alice starts");
  await letTimePass(page);
  assert.equal(await page.evaluate(() => game.step), 0);
});

test("a killed worker costs one message, and the next question works", async (t) => {
  const page = await openHost(t, '<takeaway-game id="game" n="4e9" tool="moves"></takeaway-game>', { hasClock: true });
  await press(page, "Start");
  await shows(page, "progress", "Working");
  await page.evaluate(() => workers[0].terminate());
  await page.clock.runFor(6_000);
  await shows(page, "error", "stopped unexpectedly");
  await set(page, { n: 4 });
  await shows(page, "line", "4 → 0");
  assert.equal(await page.evaluate(() => events.filter(({ name }) => name === "error").length), 1);
});

test("a wasm trap costs one message, and asking again works", async (t) => {
  const page = await openHost(t, GAME);
  await shows(page, "verdict", "Bob wins");
  // The wasm reads this clock in every slice, so the exception unwinds through it as a trap would.
  await page.workers()[0].evaluate(() => {
    const now = performance.now.bind(performance);
    performance.now = () => {
      if (new Error().stack.includes("wasm")) throw new WebAssembly.RuntimeError("unreachable");
      return now();
    };
  });
  await set(page, { n: 4 });
  await shows(page, "error", "stopped unexpectedly");
  await press(page, "Try again");
  await shows(page, "line", "4 → 0");
});

test("an idle page gives large memory back", async (t) => {
  const page = await openHost(t, "", { hasClock: true });
  await page.evaluate(async () => void (await Takeaway.sequence({ game: "divisor", upTo: 8e6, of: "nim" })));
  await Promise.all([page.workers()[0].waitForEvent("close"), page.clock.fastForward(61_000)]);
  assert.deepEqual(await page.evaluate(async () => (await Takeaway.solve({ n: 4 })).line), [4, 0]);
});

test("a browser without constructed style sheets gets a sentence", async (t) => {
  const page = await openHost(t, `<script>delete Document.prototype.adoptedStyleSheets</script>${GAME}`);
  await page.waitForFunction(() => game.shadowRoot?.textContent.includes("Safari 16.4"));
});
