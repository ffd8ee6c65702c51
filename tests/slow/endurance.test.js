// Seeded random use of three elements. ACTIONS=10000 gives the long run.

import assert from "node:assert/strict";
import test from "node:test";
import { languageFiles, openHost, PENDING } from "../support/browser.js";
import { eventually } from "../support/engines.js";
import { seeded } from "../support/random.js";
import { DRAWN, LANGUAGES, LAYOUTS, PANELS, RULES, SPLIT_AND_TIED_RULES } from "../support/samples.js";

const ACTIONS = Number(process.env.ACTIONS ?? 600);
const ROUNDS = 5;
/** Chance alone would leave things out, so this often a figure is sent to the next of the samples. */
const ACTIONS_A_STOP = 10;
const BARE_PAGE_NODES = 20;

const VALUES = {
  game: ["square", "chess", "x in digits(n)", "x < 9/(n - 8)", ...Object.values(RULES).map(({ game }) => game)],
  n: [0, 1, 7, 8, 17, 36, 100, 999, 20_000, 3e9, "x"],
  view: ["watch", "play", "solvers", "pattern"],
  tool: [null, null, "moves", "tree", "costs", "ideas", "guess"],
  solver: [null, null, "recursive", "top-down", "bottom-up", "sieve", "parity"],
  misere: [false, false, true],
  piles: [null, null, null, null, "5,12"],
  opening: [null, null, 1],
  computer: ["first", "second", "none"],
  hideAnswer: [false, false, true],
  show: [
    null,
    null,
    null,
    "verdict stage graph line moves playback",
    "verdict game-tree",
    "verdict caption playback call-tree table code",
    "verdict map myths",
    "stage table",
    "stage question",
    "guess map nim-values",
  ],
  guess: [null, "n % 2 == 0", "n +"],
  quiz: [false, true],
  upTo: [null, 30, "x"],
  lang: LANGUAGES,
};

function stopAt(index) {
  const turn = (items, count) => items[Math.floor(count) % items.length];
  const rule = turn(Object.keys(RULES), index);
  const lang = turn(LANGUAGES, index / LAYOUTS.length);
  return { rule, attributes: { ...turn(LAYOUTS, index), ...RULES[rule], lang } };
}

/** Runs in the page. Whether the figure gives a verdict, which must then be that of its attributes. */
async function checkVerdict({ shadowRoot, game, n, piles, misere }) {
  const [reason, winner] = [".reason", ".winner bdi"].map((part) => shadowRoot.querySelector(`.verdict ${part}`));
  if (!reason || Number(n) > 1e6) return false;
  const [said, side, { lang }] = [reason.textContent, winner.className, shadowRoot.querySelector(".frame")];
  const question = { game: game ?? "square", misere, ...(piles ? { piles } : { n: n ?? 7 }) };
  const { firstPlayerWins, line } = await Takeaway.solve(question);
  const patternOf = (position) =>
    `${[position ?? []]
      .flat()
      .map((pile) => pile.toLocaleString(lang).replace(/\D/g, "\\D"))
      .join("\\D+")}(?![.,]?\\d)`;
  // Where piles split or are tied together, the reason names only what the winning move leaves.
  const expected = window.splitAndTied.includes(game)
    ? patternOf(firstPlayerWins ? line[1] : [])
    : `^\\D*${patternOf(line[0])}`;
  const isFromThere = new RegExp(expected).test(said);
  if (isFromThere && side === (firstPlayerWins ? "first" : "second")) return true;
  throw new Error(`Stale answer for ${JSON.stringify(question)}: ${side} wins. ${said}`);
}

/** Gives the first figure these attributes, and tells what it then shows. */
async function visit(page, attributes) {
  const figure = page.locator("takeaway-game").first();
  await figure.evaluate((game, attributes) => {
    for (const name of game.getAttributeNames()) if (!/^(speed|autoplay|loop)$/.test(name)) game.removeAttribute(name);
    for (const [name, value] of Object.entries(attributes)) game.setAttribute(name, value);
    return new Promise(requestAnimationFrame);
  }, attributes);
  await page.waitForFunction(
    (pending) => !document.querySelector("takeaway-game").shadowRoot.querySelector(pending),
    PENDING,
  );
  return figure.evaluate(
    async (game, drawn) => ({
      panels: Array.from(game.shadowRoot.querySelectorAll(drawn), ({ dataset }) => dataset.panel),
      // A frame takes a `lang` only once that language's file has loaded.
      language: game.shadowRoot.querySelector(".frame").lang,
      isChecked: await checkVerdict(game),
    }),
    DRAWN,
  );
}

/** Runs in the page. It gives the number of verdicts that it checked. */
async function use({ count, VALUES }) {
  const { below, pick } = window.random;
  // These download, copy, or offer the largest n.
  const UNSAFE = ".exports button, .listing .bar > button, .drivers button, [part=error] button";
  const figures = () => [...document.querySelectorAll("takeaway-game")];
  const create = () =>
    Object.assign(document.createElement("takeaway-game"), { speed: 20, autoplay: true, loop: true });
  const click = (game, selector) =>
    pick([...game.shadowRoot.querySelectorAll(selector)].filter((control) => !control.matches(UNSAFE)))?.click();
  const assign = (game) => {
    const name = pick(Object.keys(VALUES));
    Object.assign(game, { n: game.piles ? 7 : game.n, piles: null }, { [name]: pick(VALUES[name]) });
    if (game.piles) game.n = null;
  };
  const actions = [
    ...[assign, assign, assign, assign],
    (game) => click(game, "button, input[type=checkbox], input[type=radio]"),
    (game) => click(game, ".view button, .status button"),
    (game) => click(game, ".view button, .status button"),
    (game) => game[pick(["play", "pause", "next", "previous", "restart"])](),
    (game) => game.goTo(below(200)),
    (game) => (below(2) ? document.body.append(game) : game.replaceWith(create())),
  ];

  let checked = 0;
  while (figures().length < 3) document.body.append(create());
  for (let done = 0; done < count; done++) {
    pick(actions)(pick(figures()));
    await new Promise((resolve) => setTimeout(resolve, below(12)));
    for (const log of [events, ...workers.map(({ asked }) => asked)]) log.length = 0;
    checked += (await Promise.all(figures().map(checkVerdict))).filter(Boolean).length;
  }
  return checked;
}

async function memoryWithoutFigures(page, devtools) {
  await page.evaluate(() => document.body.replaceChildren());
  return eventually(async () => {
    for (let pass = 0; pass < 2; pass++) await devtools.send("HeapProfiler.collectGarbage");
    const { usedSize } = await devtools.send("Runtime.getHeapUsage");
    const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
    assert.ok(nodes <= BARE_PAGE_NODES, `${nodes} nodes outlive their figures`);
    return { usedSize, nodes, jsEventListeners };
  });
}

test(`${ACTIONS} random actions leave no error, no stale answer and no growing memory`, async (t) => {
  const page = await openHost(t, languageFiles(), {
    viewport: { width: 1200, height: 9000 },
    reducedMotion: "no-preference",
  });
  await page.evaluate(`window.random = (${seeded})(7); ${checkVerdict}`);
  await page.evaluate(
    (rules) => void Object.assign(window, { splitAndTied: rules.map(({ game }) => game) }),
    Object.values(SPLIT_AND_TIED_RULES),
  );
  const devtools = await page.context().newCDPSession(page);
  const [rounds, stops] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    let checked = 0;
    for (let done = 0; done < ACTIONS / ROUNDS; done += ACTIONS_A_STOP) {
      checked += await page.evaluate(use, { count: ACTIONS_A_STOP, VALUES });
      const { rule, attributes } = stopAt(stops.length);
      stops.push({ rule, ...(await visit(page, attributes)) });
    }
    rounds.push({ checked, ...(await memoryWithoutFigures(page, devtools)) });
  }
  t.diagnostic(JSON.stringify(rounds));

  const judged = stops.filter(({ isChecked }) => isChecked);
  assert.deepEqual(new Set(stops.flatMap(({ panels }) => panels)), new Set(PANELS));
  assert.deepEqual(new Set(judged.map(({ rule }) => rule)), new Set(Object.keys(RULES)));
  assert.deepEqual(new Set(judged.map(({ language }) => language)), new Set(LANGUAGES));

  const [, settled, , , last] = rounds;
  assert.ok(rounds.every(({ checked }) => checked > 0));
  assert.ok(last.usedSize < settled.usedSize + 1e6, "the heap grew");
  assert.ok(last.jsEventListeners <= settled.jsEventListeners, "listeners were left behind");
  assert.deepEqual(await page.evaluate(async () => (await Takeaway.solve({ n: 7 })).line), [7, 3, 2, 1, 0]);
});
