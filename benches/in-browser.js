// Times the shipped script, with its worker, in a browser.

import { join } from "node:path";
import { root } from "../scripts/shell.js";

/**
 * @typedef {{ addScriptTag(script: { path: string }): Promise<unknown>, evaluate(code: string): Promise<any>, close(): Promise<void> }} Page
 * @typedef {{ newPage(): Promise<Page>, close(): Promise<void> }} Browser
 */

/**
 * Runs the body of an async function in a new page that has solved 7, as the real page has.
 * @param {Browser} browser
 * @param {string} body
 * @returns {Promise<number>}
 */
export async function inFreshPage(browser, body) {
  const page = await browser.newPage();
  await page.addScriptTag({ path: join(root, "dist", "takeaway.js") });
  await page.evaluate("Takeaway.solve({ n: 7 }).then(() => new Promise((settled) => setTimeout(settled, 500)))");
  const result = await page.evaluate(`(async () => { ${body} })()`);
  await page.close();
  return result;
}

/**
 * @param {Browser} browser
 * @param {object} question
 */
export function solveMilliseconds(browser, question) {
  return inFreshPage(
    browser,
    `const start = performance.now(); await Takeaway.solve(${JSON.stringify(question)}); return performance.now() - start;`,
  );
}

/**
 * The longest time from cancelling a solve of 2^32 to the worker's next answer, in twenty tries.
 * @param {Browser} browser
 */
export function cancelMilliseconds(browser) {
  return inFreshPage(
    browser,
    `let longest = 0;
    for (let tries = 0; tries < 20; tries++) {
      const signal = AbortSignal.timeout(400);
      await Takeaway.solve({ n: 2 ** 32 }, { signal }).catch(() => {});
      const start = performance.now();
      await Takeaway.solve({ game: "divisor", n: 2 });
      longest = Math.max(longest, performance.now() - start);
    }
    return longest;`,
  );
}
