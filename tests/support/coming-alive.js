// The test of a figure that is pre-rendered and then brought to life by the light build, with nothing else loaded.

import assert from "node:assert/strict";
import test from "node:test";
import { alive, redrawn, settled } from "./browser.js";
import { hasFetchedEngine, openArticle, prerendered } from "./light.js";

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

export function testComingAlive(attributes) {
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
