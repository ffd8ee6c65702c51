// Check my program for a game on a row, as a reader uses it.

import assert from "node:assert/strict";
import test from "node:test";
import { openHost, press, shows, tags } from "../support/browser.js";

test("a driver has its rows, a doubtful line can be left out, and the failing row is one click from being watched", async (t) => {
  const page = await openHost(t, tags('game="stone-game-vi" row="1,3" second-row="2,1" show="check line"'));
  await press(page, "Python test driver");
  await shows(page, "check", /Solution\(\)\.stoneGameVI\(aliceValues, bobValues\).*test\(\[\d\], \[\d\]\)/s);
  assert.equal(await page.getByLabel("They are").count(), 0);
  await page.getByLabel("Paste its answers").fill("[2, 4, 3] [1, 6, 7] 1\n[1, 2] [3, 1] 1\n[1] [1] 1 0");
  await press(page, "Check");
  await press(page, "Leave line 3 out");
  await shows(page, "check", /has 2 stones.*2 of 2.*\[1, 2\], \[3, 1\]/s);
  await press(page, "Watch this game");
  await page.waitForSelector('takeaway-game[row="1,2"][second-row="3,1"]');
});
