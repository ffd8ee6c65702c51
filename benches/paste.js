// Prints what a long paste over an earlier one costs in Check my program, against a bare textarea.
// docs/performance.md has the method.

import { join } from "node:path";
import { launchChromium } from "../scripts/browsers.js";
import { root } from "../scripts/shell.js";

const RUNS = 3;
const BARE = '<textarea id="answers" rows="4" spellcheck="false" style="width:100%;font:16px monospace"></textarea>';
const FIGURE = '<takeaway-game view="solvers" tool="check"></takeaway-game>';

const browser = await launchChromium();

/**
 * @param {string} markup
 * @param {number} lines
 */
async function seconds(markup, lines) {
  const page = await browser.newPage({ viewport: { width: 1000, height: 900 } });
  await page.setContent(`<textarea id="source"></textarea>${markup}`);
  await page.addScriptTag({ path: join(root, "dist", "takeaway.js") });
  await page.evaluate(`source.value = Array.from({ length: ${lines} }, (_, n) => n + " true").join("\\n")`);
  await page.locator("#source").selectText();
  await page.keyboard.press("ControlOrMeta+c");
  await page.evaluate("source.remove()");
  const box = page.locator("#answers");
  const paste = async () => {
    await box.focus();
    const start = performance.now();
    await page.keyboard.press("ControlOrMeta+a");
    await page.keyboard.press("ControlOrMeta+v");
    await page.evaluate("new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))");
    return (performance.now() - start) / 1000;
  };
  await paste();
  if (markup === FIGURE) {
    await page.getByRole("button", { name: "Check", exact: true }).click();
    await page.getByText("Wrong in all").first().waitFor();
  }
  const taken = await paste();
  if ((await box.inputValue()).split("\n").length !== lines) throw new Error("The paste did not arrive whole.");
  await page.close();
  return taken;
}

for (const lines of [20_000, 100_000]) {
  /** @type {number[][]} */
  const [bare, ours] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    bare?.push(await seconds(BARE, lines));
    ours?.push(await seconds(FIGURE, lines));
  }
  const [bareMedian = 0, ourMedian = 0] = [bare, ours].map(
    (times) => times?.sort((one, other) => one - other)[RUNS >> 1],
  );
  const ratio = (ourMedian / bareMedian).toFixed(2);
  console.log(
    `${lines} lines: ${ourMedian.toFixed(2)} s, against ${bareMedian.toFixed(2)} s in a bare textarea, ${ratio}×`,
  );
}
await browser.close();
