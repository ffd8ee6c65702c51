// axe's audit of a page against WCAG 2.2, at levels A and AA.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

const SOURCE = readFileSync(new URL("../../node_modules/axe-core/axe.min.js", import.meta.url), "utf8");
const OPTIONS = {
  runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"],
  // Describing every element that passes would take most of the time.
  resultTypes: ["violations"],
};

/** Asserts that axe finds nothing in the page, or in what `selector` matches. */
export async function assertAccessible(page, selector = ":root") {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(SOURCE);
  const faults = await page.evaluate(
    async ([selector, options]) =>
      (await axe.run(selector, options)).violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
      ),
    [selector, OPTIONS],
  );
  assert.deepEqual(faults, [], `${page.url()} at ${page.viewportSize().width} px: ${faults.join("\n")}`);
}
