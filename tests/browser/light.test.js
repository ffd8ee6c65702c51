// The light build loads what a figure needs and no more.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { gzipSync } from "node:zlib";
import { LIGHT_CEILING } from "../../scripts/build-light.js";
import { serve } from "../../scripts/serve.js";
import { alive, dist, newPage, press, settled, shows, tags } from "../support/browser.js";
import { shell } from "../support/command.js";
import { hasFetchedEngine, LIGHT, openArticle, prerendered, STEPPED } from "../support/light.js";
import { project, recipe } from "../support/workshop.js";

function weightOf(names) {
  const folder = join(dist, "light");
  const files = readdirSync(folder).filter((file) => names.includes(file.replace(/-[A-F\d]{8}/, "")));
  assert.equal(files.length, new Set(names).size);
  return files.reduce((sum, file) => sum + gzipSync(readFileSync(join(folder, file))).length, 0);
}

test("a pre-rendered stage, caption and playback step to the end within the ceiling, and with no wasm", async (t) => {
  const page = await openArticle(t, (await prerendered(STEPPED)) + LIGHT);
  for (let step = 0; step < 4; step++) await press(page, "Next step");
  await shows(page, "caption", /Bob wins/);
  await page.evaluate(() => new Promise(requestIdleCallback));
  assert.ok(!hasFetchedEngine(page));
  const weight = weightOf(page.fetched);
  t.diagnostic(`${weight} gzipped bytes in ${page.fetched.length} files`);
  assert.ok(weight <= LIGHT_CEILING, `${weight} bytes`);
});

test("the manual's two commands and one line give a figure that steps", async (t) => {
  const folder = project(t);
  await shell(folder, recipe("docs/light.md", "sh").replaceAll("npx ", ""));
  const figure = readFileSync(join(folder, "figure.html"), "utf8");
  const head = `<!doctype html><meta charset="utf-8">${recipe("docs/light.md", "html")}`;
  writeFileSync(join(folder, "public", "index.html"), head + figure);
  const [site, page] = [await serve(join(folder, "public")), await newPage(t)];
  t.after(site.close);
  await page.goto(site.address);
  await press(page, "Next step");
  await shows(page, "caption", /Alice takes 4/);
});

test("a page with no figure loads only the loader", async (t) => {
  const page = await openArticle(t, LIGHT);
  await page.evaluate(() => customElements.whenDefined("takeaway-game").then(() => new Promise(requestIdleCallback)));
  assert.deepEqual(page.fetched, ["takeaway.js"]);
});

test("a new question fetches the engine, once, and a new panel its own code", async (t) => {
  const page = await openArticle(t, (await prerendered({ show: "form verdict" })).repeat(2) + LIGHT);
  await alive(page);
  assert.ok(!hasFetchedEngine(page) && !page.fetched.includes("graph.js"));
  const [one, other] = await page.locator("takeaway-game").all();
  await one.getByLabel("Stones (n)").fill("8");
  await page.keyboard.press("Enter");
  await other.evaluate((game) => Object.assign(game, { n: 17, show: "graph" }));
  await shows(one, "verdict", /Alice wins/);
  await shows(other, "graph", /17/);
  assert.equal(page.fetched.filter((name) => name === "engine.wasm").length, 1);
});

test("a plain tag, the functions and a shipped language work too", async (t) => {
  const page = await openArticle(t, tags('n=7 show="verdict line" lang=es') + LIGHT);
  await shows(page, "verdict", /Beto gana/);
  assert.deepEqual(
    page.fetched.filter((name) => name.startsWith("lang")),
    ["lang-es.js"],
  );
  const lines = await page.evaluate(async () => {
    const { solve } = await import("./light/takeaway.js");
    return [(await solve({ n: 7 })).line, (await Takeaway.solve({ n: 2 })).line];
  });
  assert.deepEqual(lines, [
    [7, 3, 2, 1, 0],
    [2, 1, 0],
  ]);
});

test("hundreds of figures that come at once are all drawn", async (t) => {
  const page = await openArticle(t, LIGHT);
  await page.evaluate((markup) => document.body.insertAdjacentHTML("beforeend", markup), tags("show=line").repeat(200));
  await settled(page);
  assert.equal(await page.locator("[part=line]", { hasText: "7 → 3 → 2 → 1 → 0" }).count(), 200);
});
