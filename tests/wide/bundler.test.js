// Under a bundler, the package's `element` entry splits as the light build does.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import test from "node:test";
import { gzipSync } from "node:zlib";
import { rollup } from "rollup";
import { LIGHT_CEILING } from "../../scripts/build-light.js";
import { serve } from "../../scripts/serve.js";
import { dist, newPage, press, shows } from "../support/browser.js";
import { prerendered, STEPPED } from "../support/light.js";
import { project } from "../support/workshop.js";

test("an app loads the figure and its panels within the ceiling, and the engine only for a new question", async (t) => {
  const folder = project(t);
  await (await rollup({ input: join(dist, "esm", "define.js") })).write({ dir: folder });
  const script = '<script type="module" src="define.js"></script>';
  writeFileSync(
    join(folder, "index.html"),
    `<!doctype html><meta charset="utf-8">${script}${await prerendered(STEPPED)}`,
  );
  const [site, page, fetched] = [await serve(folder), await newPage(t), []];
  t.after(site.close);
  page.on("request", (request) => /^http.*\.js$/.test(request.url()) && fetched.push(basename(request.url())));
  const weight = () => fetched.reduce((sum, name) => sum + gzipSync(readFileSync(join(folder, name))).length, 0);
  await page.goto(site.address);
  await press(page, "Next step");
  await shows(page, "caption", /Alice takes 4/);
  const stepping = weight();
  t.diagnostic(`${stepping} gzipped bytes in ${fetched.length} files`);
  assert.ok(stepping <= LIGHT_CEILING, `${stepping} bytes`);
  await page.locator("takeaway-game").evaluate((game) => game.setAttribute("n", "8"));
  await shows(page, "caption", /8 stones/);
  assert.ok(weight() > 3 * stepping);
});
