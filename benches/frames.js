// Prints how smoothly the whole view plays in Chromium, against an empty page. docs/performance.md has the method.

import { join } from "node:path";
import { launchChromium } from "../scripts/browsers.js";
import { root } from "../scripts/shell.js";

const SECONDS = 8;
const GAMES = ['n="7"', 'n="119"', 'game="divisor" n="120" opening="60,30"', 'n="99999"', 'game="divisor" n="1e9"'];

const browser = await launchChromium();

/** @param {string} markup */
async function framesPerSecond(markup) {
  const page = await browser.newPage({ viewport: { width: 1000, height: 900 } });
  await page.setContent(markup);
  await page.addScriptTag({ path: join(root, "dist", "takeaway.js") });
  if (markup) await page.locator("[part=graph]").waitFor();
  const frames = await page.evaluate(`(async () => {
    document.querySelector("takeaway-game")?.play();
    let count = 0;
    for (const end = performance.now() + ${SECONDS * 1000}; performance.now() < end; count++)
      await new Promise(requestAnimationFrame);
    return count;
  })()`);
  await page.close();
  return Number(frames) / SECONDS;
}

const idle = await framesPerSecond("");
console.log(`An empty page: ${idle.toFixed(1)} frames a second`);
for (const game of GAMES) {
  const rate = await framesPerSecond(`<takeaway-game ${game} loop></takeaway-game>`);
  console.log(`${game}: ${rate.toFixed(1)} frames a second, ${(rate / idle).toFixed(2)}×`);
}
await browser.close();
