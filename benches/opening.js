// On a slow phone: the time to a figure's first picture and until it steps, what it loads, and how far the page jumps.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../scripts/shell.js";
import { figure, heading, middle, print, time } from "./measure.js";
import { article, LIGHT, ONE_FILE, slowPhone } from "./slow-phone.js";

const RUNS = 5;
const FIGURE = { n: 7, show: "stage caption playback" };
const IN_FIGURE = 'document.querySelector("takeaway-game")?.shadowRoot';
const STAGE = `[...(${IN_FIGURE}?.querySelectorAll(".mark") ?? [])].some((one) => one.checkVisibility({ visibilityProperty: true }))`;
const LIVE = `${IN_FIGURE}?.querySelector("[data-panel=playback] button")`;
const IMAGE = "document.images[0]?.complete";
/** @type {[name: string, path: string, picture: string][]} */
const PAGES = [
  ["An article with a plain image", "image.html", IMAGE],
  ["Pre-rendered, with the light build", "prerendered.html", STAGE],
  ["A plain tag, with the light build", "light.html", STAGE],
  ["A plain tag, with the one file", "one-file.html", STAGE],
  ["Our page", "index.html", STAGE],
  ["Our page, at 999,999", "index.html?n=999999", STAGE],
];

const { render } = await import(pathToFileURL(join(root, "dist", "esm", "render-node.js")).href);
const tag = `<takeaway-game n="${FIGURE.n}" show="${FIGURE.show}"></takeaway-game>`;
const phone = await slowPhone({
  "figure.png": await render(FIGURE, { format: "png" }),
  "image.html": article('<img src="figure.png" style="max-width:100%" alt="">'),
  "prerendered.html": article(await render(FIGURE, { format: "html" }), LIGHT),
  "light.html": article(tag, LIGHT),
  "one-file.html": article(tag, ONE_FILE),
});

/** @type {(condition: string) => string} A frame's callback runs before it is painted, and the timer after. */
const timeOf = (condition) => `new Promise((resolve) => {
  const look = () => (${condition} ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(look));
  requestAnimationFrame(look);
})`;

/** @type {(path: string, picture: string) => Promise<{ milliseconds: number, live: number, bytes: number }>} */
async function open(path, picture) {
  const page = await phone.open(
    path,
    `window.times = Promise.all([${timeOf(picture)}, ${picture === IMAGE ? 0 : timeOf(LIVE)}])`,
  );
  const [milliseconds = 0, live = 0] = /** @type {number[]} */ (await page.evaluate("times"));
  const bytes = [...phone.served].reduce((sum, [file, size]) => sum + (file.endsWith(".html") ? 0 : size), 0);
  await page.close();
  return { milliseconds, live, bytes };
}

heading("To the first picture, on a slow phone", "Time", "Ratio", "Steps after", "Loaded");
let plain;
for (const [name, path, picture] of PAGES) {
  const runs = [];
  while (runs.length < RUNS) runs.push(await open(path, picture));
  const { milliseconds, live, bytes } = /** @type {(typeof runs)[0]} */ (middle(runs));
  plain ??= milliseconds;
  print(
    name,
    time(milliseconds),
    `${figure(milliseconds / plain)}×`,
    live ? time(live) : "",
    `${figure(bytes / 1000)} KB`,
  );
}

const WATCH_SHIFTS = `window.shift = 0; window.live = ${timeOf(LIVE)};
  new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (shift += value)))
    .observe({ type: "layout-shift", buffered: true });`;

heading("Layout shift, at every 20th width from 320 to 900 px", "Largest", "At");
for (const [name = "", path = ""] of [PAGES[1] ?? [], PAGES[4] ?? []]) {
  let worst = { shift: -1, width: 0 };
  for (let width = 320; width <= 900; width += 20) {
    const page = await phone.open(path, WATCH_SHIFTS, width);
    const shift = Number(
      await page.evaluate("live.then(() => new Promise((done) => setTimeout(() => done(shift), 300)))"),
    );
    if (shift > worst.shift) worst = { shift, width };
    await page.close();
  }
  print(name, worst.shift.toFixed(4), `${worst.width} px`);
}
await phone.close();
