// axe finds nothing, and nothing scrolls sideways.

import assert from "node:assert/strict";
import test from "node:test";
import { assertAccessible } from "../support/axe.js";
import { enter, newPage, openOwnRule, PENDING, press, redrawn, shows, site } from "../support/browser.js";
import { sendTo } from "../support/dialog.js";
import { DRAWN, LANGUAGES, LAYOUTS, PANELS, ROW_RULES, RULES, SPLIT_AND_TIED_RULES } from "../support/samples.js";

/** [address, the part that shows it is ready, what to do first] */
const STATES = [
  ["?n=7&step=1", "graph", openOwnRule],
  ["?game=divisor&n=100000000&step=2&tool=moves", "moves"],
  ["?piles=5,12,100,7,9,1000&step=2&tool=moves", "moves"],
  ["?n=100&view=play&computer=none&opening=4", "moves", (page) => page.getByLabel("Hints").click()],
  ["?view=solvers&solver=top-down&step=14", "table", (page) => page.getByLabel("Quiz me").click()],
  ["?view=solvers&solver=bottom-up&n=1000&tool=costs", "chart"],
  ["?view=pattern&game=1,3,4&n=100000&tool=statistics", "chart"],
  ["?n=17", "game-tree", (page) => press(page, "Tree")],
  ["?n=8&opening=4", "graph", (page) => page.locator("[part=graph] svg").press("ArrowRight")],
  ["?n=99999&view=play", "graph", (page) => page.getByRole("application").press("End")],
  ["?n=8&hide-answer", "caption"],
  ["?n=7", "form", (page) => enter(page, "Stones (n)", "1.000")],
  // This work takes over a minute, so its progress outlasts the audits.
  ["?n=1e8&solver=bottom-up&tool=moves", "progress", (page) => press(page, "Start")],
  ["?n=7", "graph", (page) => press(page, "Embed").then(() => page.getByText("one by one").click())],
  ["?n=8", "graph", (page) => press(page, "Embed").then(() => sendTo(page, "Pictures only"))],
  ["embed.html?n=7", "graph"],
  ["lesson.html", "compare"],
  ["divisor-game.html", "code"],
  ["stone-game.html", "code"],
  ["nim.html", "code"],
  ["?show=stage+moves+myths+chart+statistics+check&n=30", "statistics"],
  ["?show=table+compare+map&n=100", "map"],
  ["?show=table+map&n=9&quiz", "table", (page) => press(page, "Winning")],
  ["?show=stage+question&n=18", "question"],
  ["?show=question&n=17", "question", (page) => press(page, "Bob wins")],
  ["?show=question&piles=3,4&game=nim", "question", (page) => press(page, "Alice wins")],
  ["?n=11&view=play&computer=none&played=4,1,1,4,1&game=1,4", "moves"],
  ["?game=x<=n/2&n=20", "graph", openOwnRule],
  ["?game=1,2,6&view=pattern&guess=n>3", "guess"],
  ["?game=nim&piles=5,7,2,5,1000000000,3,8,9&tool=nim-values", "nim-values"],
  ["?n=7", "graph", (page) => page.locator("button#game").click()],
  ["?n=25&tool=ideas", "graph"],
  ["?view=solvers&tool=check", "check"],
  ["?show=stage+tabel", "error"],
];

const LOOKS = [
  ["light", 1280],
  ["dark", 768],
  ["light", 320],
];

async function take(page, [colorScheme, width]) {
  await page.emulateMedia({ colorScheme });
  await page.setViewportSize({ width, height: 2000 });
  // A figure turns dark or light only after the text around it has.
  await page.waitForFunction(
    (colorScheme) =>
      [...document.querySelectorAll("takeaway-game:not([theme])")].every(({ shadowRoot }) =>
        shadowRoot?.querySelector(`.frame.${colorScheme}`),
      ),
    colorScheme,
  );
  await redrawn(page);
}

async function pageOf(t, look) {
  const page = await newPage(t);
  await take(page, look);
  return page;
}

async function audit(page) {
  await assertAccessible(page);
  const spill = await page.evaluate(() =>
    [document.documentElement, ...document.querySelectorAll("dialog, takeaway-game")].map(
      (box) => box.scrollWidth - box.clientWidth,
    ),
  );
  assert.ok(Math.max(...spill) <= 0, `${page.url()} spills ${spill}`);
}

/** Waits for all the page's work. A frame takes a `lang` only once that language's file has loaded. */
async function drawnIn(page, lang) {
  await page.locator(`body:not([style*=opacity]) .frame[lang=${lang}]`).locator(DRAWN).first().waitFor();
  await page.locator(PENDING).first().waitFor({ state: "detached" });
}

async function open(page, attributes) {
  await page.goto(`${site.address}/?${new URLSearchParams(attributes)}`);
  await drawnIn(page, attributes.lang);
}

async function switchTo(page, lang) {
  await page.locator("#language").selectOption(lang);
  await drawnIn(page, lang);
}

for (const [address, part, act] of STATES) {
  test(`axe finds nothing in each look: ${part} at ${address}`, async (t) => {
    const page = await pageOf(t, LOOKS[0]);
    await page.goto(`${site.address}/${address}`);
    await act?.(page);
    for (const look of LOOKS) {
      await take(page, look);
      await shows(page, part, /./);
      await audit(page);
    }
  });
}

test("every panel, and the Embed dialog, on a phone in every language", async (t) => {
  const page = await pageOf(t, LOOKS.at(-1));
  const audited = new Map(LANGUAGES.map((lang) => [lang, new Set()]));
  for (const layout of LAYOUTS) {
    await open(page, { ...layout, n: 18, lang: "en" });
    for (const lang of LANGUAGES) {
      await switchTo(page, lang);
      const drawn = await page.locator(DRAWN).evaluateAll((panels) => panels.map(({ dataset }) => dataset.panel));
      for (const name of drawn) audited.get(lang).add(name);
      await audit(page);
    }
  }
  for (const lang of LANGUAGES) {
    assert.deepEqual([...audited.get(lang)].sort(), PANELS, lang);
    await switchTo(page, lang);
    await page.locator("#embed").click();
    await page.locator("dialog .preview").locator(DRAWN).first().waitFor();
    await page.locator("dialog summary").click();
    // It ends on the first, with which the dialog then opens again.
    for (const destination of (await page.locator(".destinations button").all()).reverse()) {
      await destination.click();
      await page.locator("dialog [aria-busy=true]").waitFor({ state: "detached" });
      await audit(page);
    }
    await page.keyboard.press("Escape");
  }
});

test("every kind of rule, with the languages and the views in turn", async (t) => {
  const page = await pageOf(t, LOOKS[1]);
  const views = ["watch", "solvers", "pattern"];
  for (const [index, [name, rule]] of Object.entries(RULES).entries()) {
    await open(page, { ...rule, view: views[index % views.length], lang: LANGUAGES[index % LANGUAGES.length] });
    assert.equal(await page.locator(".verdict .winner bdi").count(), 1, `${name} has no verdict`);
    await audit(page);
  }
});

test("every game on a row, or of piles that split or are tied, in each view", async (t) => {
  const page = await pageOf(t, LOOKS[1]);
  const views = [{}, { view: "play" }, { view: "solvers", step: 9 }, { tool: "tree" }, { tool: "positions" }];
  for (const [index, rule] of Object.values({ ...ROW_RULES, ...SPLIT_AND_TIED_RULES }).entries()) {
    for (const view of views) {
      await open(page, { ...rule, ...view, lang: LANGUAGES[index % LANGUAGES.length] });
      await audit(page);
    }
  }
});
