import assert from "node:assert/strict";
import test from "node:test";
import { openHost, settled, tags } from "../support/browser.js";

test("the comparison's times share a unit, and so do its sizes", async (t) => {
  const page = await openHost(t, tags(...[7, 30, 1000, 99_999].map((n) => `show="compare" n="${n}"`)));
  await settled(page);
  for (const table of await page.locator("table").all()) {
    const cells = await table.locator("td").allTextContents();
    const units = (pattern) => [...new Set(cells.flatMap((cell) => cell.match(pattern)?.[1] ?? []))];
    assert.deepEqual(units(/\d (.?s)$/), ["ms"]);
    assert.equal(units(/\d (.?B)$/).length, 1);
  }
});
