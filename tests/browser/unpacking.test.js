// How dist/takeaway.js starts its engine.

import assert from "node:assert/strict";
import test from "node:test";
import { openHost, settled, shows, tags } from "../support/browser.js";

const GAME = '<takeaway-game n="7"></takeaway-game>';
const withoutWorkers = (script) => `<script>window.Worker = undefined; (${script})()</script>${GAME}`;

test("the page has turns while the wasm is unpacked", async (t) => {
  // The decoder is compiled first, and then the engine. The clock is fast, so that any machine needs many slices.
  const countTurns = () => {
    const [{ compile }, { port1, port2 }, now] = [WebAssembly, new MessageChannel(), performance.now.bind(performance)];
    let compiled = 0;
    window.turns = 0;
    performance.now = () => 4 * now();
    port1.onmessage = () => compiled === 1 && port2.postMessage(++window.turns);
    WebAssembly.compile = (bytes) => {
      compiled++;
      return compile(bytes);
    };
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = (...call) => instantiate(...call).finally(() => port2.postMessage(0));
  };
  const page = await openHost(t, withoutWorkers(countTurns));
  await shows(page, "verdict", "Bob wins");
  assert.ok((await page.evaluate(() => turns)) >= 5);
});

for (const [name, isRefused] of [
  ["decoder", "() => true"],
  ["engine", "(bytes) => bytes.length > 100_000"],
]) {
  test(`a browser that does not understand the ${name} is told that it is old`, async (t) => {
    const refuse = `() => {
      const [{ compile }, isRefused] = [WebAssembly, ${isRefused}];
      WebAssembly.validate = (bytes) => !isRefused(bytes);
      WebAssembly.compile = (bytes) => compile(isRefused(bytes) ? new Uint8Array(1) : bytes);
    }`;
    await shows(await openHost(t, withoutWorkers(refuse)), "error", "Safari 16.4");
  });
}

test("a worker that unpacks for longer than the watchdog waits is kept", async (t) => {
  // Each of the worker's turns takes half a second, at first.
  const slowly = `const post = MessagePort.prototype.postMessage;
    let turns = 0;
    MessagePort.prototype.postMessage = function (message) {
      setTimeout(() => post.call(this, message), ++turns > 14 ? 0 : 500);
    };
    const now = performance.now.bind(performance);
    performance.now = () => 8 * now();`;
  const prefix = `window.Blob = class extends Blob {
    constructor(parts, options) { super([${JSON.stringify(slowly)}, ...parts], options); }
  }`;
  const page = await openHost(t, `<script>${prefix}</script>`);
  await page.evaluate(() => Takeaway.solve({ n: 7 }));
  await page.evaluate(() => {
    workers[0].asked.length = 0;
    return Takeaway.solve({ n: 8 });
  });
  assert.equal(await page.evaluate(() => workers[0].asked.length), 1);
});

test("on a device so slow that even reading the question shows progress, every figure is answered", async (t) => {
  const withProgress = `const post = postMessage.bind(self);
    self.postMessage = (report, options) => {
      if (!report.outcome) return post(report, options);
      setTimeout(() => post({ id: report.id, progress: { fraction: 0.5, secondsLeft: null, searched: null }, memoryBytes: 0 }), 400);
      setTimeout(() => post(report, options), 600);
    };`;
  const prefix = `window.Blob = class extends Blob {
    constructor(parts, options) { super([${JSON.stringify(withProgress)}, ...parts], options); }
  }`;
  const figures = ['n="7"', 'game="stone-game" row="3,9,1,2"', 'n="8" view="play"', 'n="9" view="solvers"'];
  const page = await openHost(t, `<script>${prefix}</script>${tags(...figures)}`);
  await settled(page);
  const verdicts = await page.locator("[part=verdict]").allTextContents();
  assert.match(verdicts.join("|"), /^Bob wins.*\|Alice wins.*\|Who wins.*\|Alice wins/s);
});
