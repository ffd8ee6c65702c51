// A reader at one of the engines: finds things by what they show, and uses them through the driver's input.

import assert from "node:assert/strict";
import { eventually } from "./engines.js";

/** Runs in the page. The text and the middle of each match, in the document and in its figure. */
function matches({ selector, centred }) {
  const roots = [document, document.querySelector("takeaway-game")?.shadowRoot];
  const found = roots.flatMap((root) => [...(root?.querySelectorAll(selector) ?? [])]);
  const all = found.filter((one) => !one.closest("[part~=first-picture]"));
  all[centred]?.scrollIntoView({ block: "center", behavior: "instant" });
  return all.map((one) => {
    const { x, y, width, height } = one.getBoundingClientRect();
    return { text: one.textContent, x: x + width / 2, y: y + height / 2 };
  });
}

/** Runs in the page. */
function focusedName() {
  const control = document.activeElement.shadowRoot?.activeElement ?? document.activeElement;
  return (control.getAttribute("aria-label") ?? control.labels?.[0]?.textContent ?? control.textContent).trim();
}

export function readerAt(browser) {
  const texts = async (selector) => (await browser.run(matches, { selector })).map(({ text }) => text);
  const focused = () => browser.run(focusedName);

  /** Waits for a match that shows this text, and gives its index. */
  async function sees(selector, pattern = /^/) {
    const { index } = await eventually(async () => {
      const shown = await texts(selector);
      const index = shown.findIndex((text) => pattern.test(text.trim()));
      assert.ok(index >= 0, `${selector} shows ${JSON.stringify(shown)}, not ${pattern}`);
      return { index };
    });
    return index;
  }

  /** Where a match is, once it has stopped moving. */
  function placeOf(selector, pattern) {
    let last;
    return eventually(async () => {
      const [before, centred] = [last, await sees(selector, pattern)];
      last = (await browser.run(matches, { selector, centred }))[centred];
      return before?.x === last.x && before.y === last.y && last;
    });
  }

  return {
    texts,
    focused,
    sees,
    click: async (selector, pattern) => browser.click(await placeOf(selector, pattern)),
    tap: async (selector, pattern) => browser.tap(await placeOf(selector, pattern)),
    async type(text) {
      for (const key of text) await browser.press(key);
    },
    async tabTo(pattern) {
      const passed = [await focused()];
      while (!pattern.test(passed.at(-1))) {
        assert.ok(passed.length < 30, `${pattern} is not among ${passed.map((name) => name.slice(0, 20))}`);
        await browser.press("Tab");
        passed.push(await focused());
      }
    },
  };
}
