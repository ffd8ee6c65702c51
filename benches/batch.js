// Many questions at once through the shipped functions, in Node's one thread and in Chromium's worker.

import { launchChromium } from "../scripts/browsers.js";
import { output } from "../scripts/shell.js";
import { inFreshPage } from "./in-browser.js";
import { figure, heading, median, print, time } from "./measure.js";

/** @param {number} count */
const batch = (count) => `const start = performance.now();
  await Promise.all(Array.from({ length: ${count} }, (_, index) => Takeaway.solve({ n: index % 100 })));
  return performance.now() - start;`;

/** @param {string} body */
function inNode(body) {
  const program = `import * as Takeaway from "./dist/takeaway.mjs";
    await Takeaway.solve({ n: 7 });
    console.log(await (async () => { ${body} })());`;
  return Number(output(process.execPath, ["--input-type=module", "-e", program]));
}

const browser = await launchChromium();
heading("Questions at once", "Time", "To 1,000");
for (const [name, run] of Object.entries({
  Node: inNode,
  Chromium: (/** @type {string} */ body) => inFreshPage(browser, body),
})) {
  let first;
  for (const count of [1_000, 10_000, 100_000]) {
    const { milliseconds } = await median(async () => ({ milliseconds: await run(batch(count)), bytes: 0 }));
    first ??= milliseconds;
    print(`${figure(count)} in ${name}`, time(milliseconds), `${figure(milliseconds / first)}×`);
  }
}
await browser.close();
