// Every panel, pre-rendered and then brought to life by the light build, with nothing else loaded.

import assert from "node:assert/strict";
import test from "node:test";
import { alive, redrawn, settled } from "../support/browser.js";
import { hasFetchedEngine, openArticle, prerendered } from "../support/light.js";
import { PUBLIC_PANELS } from "../support/samples.js";

const FIGURES = [
  ...PUBLIC_PANELS.map((show) => ({ show })),
  ...["watch", "play", "solvers", "pattern"].map((view) => ({ view })),
  { show: "stage caption playback", n: 100, autoplay: true, theme: "dark" },
  { show: "stage line moves playback", view: "play", n: 18, hideAnswer: true },
  { show: "caption playback call-tree table code", solver: "top-down", step: 13, quiz: true },
  { show: "call-tree", solver: "recursive", n: 20 },
  { show: "nim-values verdict", piles: "3,4,5", game: "nim" },
  { show: "map guess", guess: "n % 5 != 0", upTo: 100 },
  { lang: "ru", controls: "playback" },
];
/** Every 7th, and both sides of each width at which the style sheets change. */
const WIDTHS = [...Array.from({ length: 84 }, (_, index) => 320 + 7 * index), 440, 441, 519, 520, 619, 620, 819, 820];

/** Runs in the page. */
function looks() {
  const { shadowRoot } = document.querySelector("takeaway-game");
  return [...shadowRoot.querySelectorAll(".frame *")].map((element) => {
    const style = getComputedStyle(element);
    const values = [
      "color",
      "background-color",
      "fill",
      "stroke",
      "font",
      "display",
      "padding",
      "margin",
      "border",
      "cursor",
    ];
    return `${element.localName}.${element.getAttribute("class")} ${values.map((name) => style.getPropertyValue(name))}`;
  });
}

for (const attributes of FIGURES) {
  test(`${JSON.stringify(attributes)} comes alive without a jump, and has all its words and styles`, async (t) => {
    const tag = await prerendered(attributes);
    const page = await openArticle(t, `<main>${tag}</main>`, { viewport: { width: 1000, height: 900 } });
    /** Negative where a first picture would scroll. */
    const heightAt = (width) =>
      page.locator("main").evaluate(async (main, width) => {
        main.style.width = `${width}px`;
        // Setting an attribute has it redrawn at once, and not only in the next frame.
        main.firstChild.toggleAttribute("loop");
        await new Promise((resolve) => setTimeout(resolve));
        const { scrollHeight, clientHeight } = main.firstChild.shadowRoot.querySelector(".room");
        const scrolls =
          main.firstChild.shadowRoot.querySelector("[part~=first-picture]") && scrollHeight > clientHeight;
        return scrolls ? -scrollHeight : main.offsetHeight;
      }, width);
    const first = [];
    for (const width of WIDTHS) first.push(await heightAt(width));

    await page.addScriptTag({ url: "light/takeaway.js", type: "module" });
    await alive(page);
    await settled(page);
    // Only the comparison times the solvers on the reader's own device.
    assert.equal(hasFetchedEngine(page), (await page.locator("[part=compare]").count()) > 0);
    const jumps = [];
    for (const [index, width] of WIDTHS.entries()) {
      const jump = (await heightAt(width)) - first[index];
      if (Math.abs(jump) > 1) jumps.push(`${jump} px at ${width}`);
    }
    assert.deepEqual(jumps, []);

    await redrawn(page);
    const seen = async () => [
      await page.locator(".frame").evaluate((one) => one.innerHTML),
      await page.evaluate(looks),
    ];
    const alone = await seen();
    await page.evaluate(() => globalThis[Symbol.for("takeaway.internals")].loadEverything());
    await heightAt(WIDTHS.at(-1));
    assert.deepEqual(alone, await seen());
  });
}
