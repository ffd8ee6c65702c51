// The light build loads what a figure needs and no more, and gets over a file that fails.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { gzipSync } from "node:zlib";
import { LIGHT_CEILING } from "../../scripts/build-light.js";
import { serve } from "../../scripts/serve.js";
import { alive, dist, enter, newPage, press, settled, shows, tags } from "../support/browser.js";
import { shell } from "../support/command.js";
import { FIRST_PICTURE, hasFetchedEngine, LIGHT, openArticle, prerendered, STEPPED, seenIn } from "../support/light.js";
import { project, recipe } from "../support/workshop.js";

const NOT_LOADED = /could not be loaded/;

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

for (const blocked of [/^live-figure/, /^stage/, /^shared/]) {
  test(`where ${blocked} fails, the picture stays with a sentence, and Try again mends it`, async (t) => {
    const page = await openArticle(t, (await prerendered(STEPPED)) + LIGHT, { blocked });
    await shows(page, "error", NOT_LOADED);
    assert.match(await seenIn(page, "caption"), /Alice starts with 7 stones/);
    const before = page.fetched.length;
    await Promise.all([page.waitForEvent("requestfailed"), press(page, "Try again")]);
    assert.ok(page.fetched.length > before);
    await page.locator("[style*='opacity: 1'] > [part=error]").waitFor();
    assert.ok(await page.locator(FIRST_PICTURE).isVisible());
    page.blocked = undefined;
    await press(page, "Try again");
    await press(page, "Next step");
    await shows(page, "caption", /Alice takes 4/);
    await page.locator("[part=error]").waitFor({ state: "detached" });
  });
}

test("where the engine fails, the old answer and the typed n stay until Try again solves it", async (t) => {
  const page = await openArticle(t, (await prerendered({ show: "form verdict" })) + LIGHT, { blocked: /wasm/ });
  await alive(page);
  await enter(page, "Stones (n)", "8");
  await shows(page, "error", NOT_LOADED);
  assert.match(await seenIn(page, "verdict"), /Bob wins/);
  assert.equal(await page.getByLabel("Stones (n)").inputValue(), "8");
  page.blocked = undefined;
  await press(page, "Try again");
  await shows(page, "verdict", /Alice wins/);
});

test("a slow engine dims the old answer and says so in view, as does one that fails, however tall the figure", async (t) => {
  const page = await openArticle(t, (await prerendered({})) + LIGHT, { viewport: { width: 360, height: 500 } });
  const request = new Promise((resolve) => page.route("**/*.wasm", resolve));
  await alive(page);
  const height = () => page.locator("takeaway-game").evaluate(({ offsetHeight }) => offsetHeight);
  const opacity = () => page.locator(".room").evaluate((room) => getComputedStyle(room).opacity);
  const isInView = async (part) => {
    const { y, height } = await page.locator(`[part=${part}]`).boundingBox();
    return y > 0 && y + height < 500;
  };
  const before = await height();
  await enter(page, "Stones (n)", "8");
  await shows(page, "progress", "Loading");
  assert.deepEqual([await isInView("progress"), await opacity(), await height()], [true, "0.45", before]);
  await (await request).abort();
  await shows(page, "error", NOT_LOADED);
  assert.deepEqual([await isInView("error"), await opacity()], [true, "1"]);
});

test("the sentence stays inside the element, under the picture unless that has a height of its own", async (t) => {
  for (const style of ["", "height:200px", "max-height:200px"]) {
    const markup = `<style>takeaway-game{${style}}</style>${await prerendered(STEPPED)}${LIGHT}`;
    const page = await openArticle(t, markup, { blocked: /^stage/ });
    await shows(page, "error", NOT_LOADED);
    const boxes = ["[part=error]", "takeaway-game", ".room"].map((one) => page.locator(one).boundingBox());
    const [sentence, element, picture] = await Promise.all(boxes);
    assert.ok(sentence.y + sentence.height <= element.y + element.height + 1, style);
    assert.equal(sentence.y >= picture.y + picture.height, style === "");
  }
});

test("a function whose engine fails to load rejects, and its next call tries again", async (t) => {
  const page = await openArticle(t, LIGHT, { blocked: /wasm/ });
  const solve = () => page.evaluate(() => Takeaway.solve({ n: 2 }).then(({ line }) => line.join(), String));
  assert.match(await solve(), NOT_LOADED);
  page.blocked = undefined;
  assert.equal(await solve(), "2,1,0");
});

test("a figure whose language fails to load is in English, and says so", async (t) => {
  const page = await openArticle(t, tags("show=verdict lang=ru") + LIGHT, { blocked: /^lang/ });
  await shows(page, "verdict", /Bob wins/);
  page.blocked = undefined;
  await press(page, "Try again");
  await shows(page, "verdict", /[а-я]/);
});

test("hundreds of figures that come at once are all drawn", async (t) => {
  const page = await openArticle(t, LIGHT);
  await page.evaluate((markup) => document.body.insertAdjacentHTML("beforeend", markup), tags("show=line").repeat(200));
  await settled(page);
  assert.equal(await page.locator("[part=line]", { hasText: "7 → 3 → 2 → 1 → 0" }).count(), 200);
});
