// The time from opening the page to the frame that holds its first picture, beside a page with no script.

import { join } from "node:path";
import { launchChromium } from "../scripts/browsers.js";
import { serve } from "../scripts/serve.js";
import { root } from "../scripts/shell.js";
import { figure, heading, median, print, time } from "./measure.js";

const STAGE = 'document.querySelector("takeaway-game")?.shadowRoot?.querySelector("[part=stage] svg")';
const PAGES = [
  ["The licences, as plain text", "licences.txt", "document.body?.firstChild"],
  ["The page", "", STAGE],
  ["The page at 10^6 - 1", "?n=999999", STAGE],
  ["The page at 10^9", "?n=1e9", STAGE],
];

const [browser, site] = [await launchChromium(), await serve(join(root, "dist"))];

/** @type {(address: string, picture: string) => Promise<import("./measure.js").Measurement>} */
async function open(address, picture) {
  const page = await browser.newPage();
  // A frame's callback runs before it is painted, and the timer after.
  await page.addInitScript(`window.shown = new Promise((resolve) => {
    const look = () => (${picture} ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(look));
    requestAnimationFrame(look);
  })`);
  await page.goto(`${site.address}/${address}`);
  const milliseconds = Number(await page.evaluate("shown"));
  await page.close();
  return { milliseconds, bytes: 0 };
}

heading("To the first picture", "Time", "Ratio");
let plain;
for (const [name, address, picture] of PAGES) {
  const { milliseconds } = await median(() => open(address, picture));
  plain ??= milliseconds;
  print(name, time(milliseconds), `${figure(milliseconds / plain)}×`);
}
await browser.close();
site.close();
