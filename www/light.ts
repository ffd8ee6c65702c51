// The entry point of dist/light/takeaway.js, which loads the rest of its folder as figures need it.

import codes from "build:languages";
import { addressOf, importFile } from "build:light";
import { defineElement } from "./element/define.js";
import { startEngine, supplyEngine } from "./engine/client.js";
import { streamEngine } from "./engine/streamed.js";
import { publish } from "./globals.js";
import { supplyLanguages } from "./words/shipped.js";

export * from "./functions.js";

supplyEngine(() => streamEngine(addressOf("engine.wasm"), addressOf("worker.js")));
supplyLanguages(Object.fromEntries(codes.map((code) => [code, () => importFile(`lang-${code}.js`)])));
defineElement();
publish({
  // Only the site's own page asks, and there the one file lies beside this folder.
  async source() {
    const response = await fetch(new URL("../takeaway.js", addressOf("worker.js")));
    if (!response.ok) throw new Error(`takeaway.js: ${response.status}`);
    return response.text();
  },
  async loadEverything() {
    await startEngine();
    await (await import("./panels/registry.js")).loadEveryPanel();
  },
});
