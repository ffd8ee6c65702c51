// On a slow phone: the time to draw 500 figures that are inserted at once, against 50, and the longest task meanwhile.

import { figure, heading, middle, print, time } from "./measure.js";
import { article, LIGHT, ONE_FILE, slowPhone } from "./slow-phone.js";

const RUNS = 3;
const tagFor = (/** @type {number} */ n) => `<takeaway-game n="${n}" show="stage caption playback"></takeaway-game>`;
const phone = await slowPhone({
  "light.html": article(tagFor(7), LIGHT),
  "one-file.html": article(tagFor(7), ONE_FILE),
});

/** Runs in the page, whose own figure has loaded all that the others need. */
const INSERT = `async (markup) => {
  let longest = 0;
  const tasks = new PerformanceObserver((list) => list.getEntries().forEach(({ duration }) => (longest = Math.max(longest, duration))));
  tasks.observe({ type: "longtask" });
  const holder = document.body.appendChild(document.createElement("div"));
  await new Promise((resolve) => setTimeout(resolve));
  const [start, waiting] = [performance.now(), new Set()];
  holder.innerHTML = markup;
  for (const game of holder.children) waiting.add(game);
  await new Promise((resolve) => holder.addEventListener("takeaway-step", ({ target }) => waiting.delete(target) && waiting.size === 0 && resolve()));
  const milliseconds = performance.now() - start;
  await new Promise((resolve) => setTimeout(resolve, 1000));
  return { milliseconds, longest, bytes: 0 };
}`;

/** @typedef {import("./measure.js").Measurement & { longest: number }} Run */

/** @type {(path: string, count: number) => Promise<Run>} */
async function insert(path, count) {
  const markup = Array.from({ length: count }, (_, index) => tagFor(1 + (index % 25))).join("");
  /** @type {Run[]} */
  const runs = [];
  while (runs.length < RUNS) {
    const page = await phone.open(path, "");
    await page.locator(".stone").first().waitFor();
    runs.push(await page.evaluate(`(${INSERT})(${JSON.stringify(markup)})`));
    await page.close();
  }
  return { ...middle(runs), longest: Math.max(...runs.map(({ longest }) => longest)) };
}

heading("Figures inserted at once, on a slow phone", "50", "500", "Ratio", "Longest task");
for (const [name = "", path = ""] of [
  ["The light build", "light.html"],
  ["The one file", "one-file.html"],
]) {
  const [few, many] = [await insert(path, 50), await insert(path, 500)];
  const longest = Math.max(few.longest, many.longest);
  const ratio = `${figure(many.milliseconds / few.milliseconds)}×`;
  print(name, time(few.milliseconds), time(many.milliseconds), ratio, longest ? time(longest) : "under 50 ms");
}
await phone.close();
