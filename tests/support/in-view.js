// What a reader can see without scrolling, at the sizes of real screens.

import assert from "node:assert/strict";
import { openSite, redrawn, settled } from "./browser.js";

export const SCREENS = [
  { width: 320, height: 720 },
  { width: 390, height: 720 },
  { width: 430, height: 740 },
  { width: 768, height: 900 },
  { width: 1366, height: 657 },
];
export const LANGUAGES = ["en", "es", "ru", "zh"];
const GAME = ["[part=stage]", "[part=caption]", ".line-list", ".transport"];

/** Waits a little for each of these to lie wholly in the window. */
async function inView(page, selectors, context) {
  const outside = (selectors) =>
    selectors.flatMap((selector) => {
      const box = document.querySelector("takeaway-game").shadowRoot.querySelector(selector)?.getBoundingClientRect();
      const isInside = box?.height > 0 && box.top >= -1 && box.bottom <= innerHeight + 1 && box.right <= innerWidth;
      return isInside ? [] : `${selector} at ${box?.top} to ${box?.bottom}`;
    });
  await page
    .waitForFunction(`(${outside})(${JSON.stringify(selectors)}).length === 0`, null, { timeout: 8000 })
    .catch(() => {});
  assert.deepEqual(await page.evaluate(outside, selectors), [], context);
}

/** Puts another address on a page that is open, as Back does. That costs a fraction of loading it. */
async function turnTo(page, query) {
  await page.evaluate((query) => {
    history.pushState(null, "", `?${query}`);
    dispatchEvent(new PopStateEvent("popstate"));
    scrollTo(0, 0);
  }, query);
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await settled(page);
}

const QUESTIONS = [
  "n=7",
  "n=8&opening=4",
  "game=divisor&n=1e9",
  "game=nim&piles=3,4,5",
  "game=3,4,5&piles=6,9,11",
  "game=fibonacci&n=19&misere",
  `game=${encodeURIComponent("(x <= n/2 and x % 3 != 0 and not prime(x)) or (x in digits(n) and n % x == 0)")}&n=60`,
];

export async function showsTheGameAtOnce(test, viewport, lang) {
  const page = await openSite(test, `lang=${lang}`, { viewport, hasTouch: true });
  for (const question of QUESTIONS) {
    const context = `${question} in ${lang} at ${viewport.width}`;
    await turnTo(page, `${question}&lang=${lang}`);
    await inView(page, ["button#game", ".winner", ...GAME], context);
    const isCut = await page
      .locator("button#game")
      .evaluate((one) => one.scrollWidth > one.clientWidth || one.scrollHeight > one.clientHeight);
    assert.deepEqual(
      [isCut, await page.evaluate(() => [scrollY, document.documentElement.scrollWidth <= innerWidth])],
      [false, [0, true]],
      context,
    );
  }
}

export async function showsWhatEachActionChanges(test, viewport, lang) {
  const page = await openSite(test, `lang=${lang}`, { viewport, hasTouch: true });
  const after = async (query, act, selectors) => {
    await turnTo(page, `${query}&lang=${lang}`);
    await act();
    await redrawn(page);
    await settled(page);
    await inView(page, selectors, `${query} in ${lang} at ${viewport.width}`);
  };
  const click = (selector) => page.locator(selector).last().click();
  const writeRule = async () => {
    for (const fold of await page.locator(".fold [aria-expanded=false]").all()) await fold.click();
    await click("[part=rules] summary");
    await page.locator("#moves").fill("2, 3");
    await page.keyboard.press("Enter");
    await page.waitForURL(/game=2,3/);
  };
  await after("n=8", () => page.locator(".stop", { hasText: "4" }).click(), [".winner", ".aside", ...GAME]);
  await after("n=100&tool=moves", () => click(".first-moves label"), GAME);
  await after("n=13&view=play&speed=100", () => click(".options button"), ["[part=stage]", ".mistake button"]);
  await after("n=8&view=play&speed=100", () => click(".options button"), [
    "[part=caption]",
    ".waiting button",
    ".mistake button",
  ]);
  await after(
    "n=7&view=pattern&up-to=59",
    () => page.getByRole("application").getByText("25", { exact: true }).click(),
    [".winner"],
  );
  await after("view=solvers&tool=ideas", () => click(".ideas button"), [".refuted", ...GAME]);
  await after("n=12&view=solvers&solver=top-down", () => click(".transport .icon:nth-of-type(4)"), [
    "[part=caption]",
    ".transport",
    "[part=diagram]",
  ]);
  await after("n=12&view=solvers&solver=bottom-up&quiz", () => click(".answers button"), [".quiz", "[part=table]"]);
  await after("n=20", writeRule, GAME);
}
