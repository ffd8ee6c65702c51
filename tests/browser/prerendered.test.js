// A pre-rendered tag shows wherever it lands, and never shows what is not its own.

import assert from "node:assert/strict";
import test from "node:test";
import { alive, newPage, openSite, press, shows, site } from "../support/browser.js";
import {
  FIRST_PICTURE,
  hasFetchedEngine,
  LIGHT,
  openArticle,
  prerendered,
  STEPPED,
  seenIn,
  unblock,
} from "../support/light.js";

const VERDICT = { n: 7, show: "verdict line" };
const NO_SCRIPTS = { javaScriptEnabled: false };
const verdict = await prerendered(VERDICT);

const inkOf = (page) => page.locator(".frame").evaluate((frame) => getComputedStyle(frame).color);

test("with scripts off it shows one drawing and no dead controls, on screen and on paper", async (t) => {
  const page = await openArticle(t, await prerendered(STEPPED), NO_SCRIPTS);
  for (const [width, media] of [
    [320, "screen"],
    [900, "screen"],
    [700, "print"],
  ]) {
    await page.setViewportSize({ width, height: 600 });
    await page.emulateMedia({ media });
    assert.equal(await page.locator(".stone:visible").count(), 7);
    assert.equal(await seenIn(page, "caption"), "Alice starts with 7 stones 7 is a losing position for Alice.");
    assert.equal(await page.locator("button:visible, img:visible").count(), 0);
  }
});

test("a feed reader, which drops the template, shows an image with the answer in words", async (t) => {
  const page = await openArticle(t, verdict.replace(/<template.*<\/template>|<\/?takeaway-game.*/g, ""));
  const image = page.getByRole("img", { name: /Bob wins.*7 → 3 → 2 → 1 → 0/ });
  assert.equal(await image.evaluate((img) => img.decode().then(() => img.naturalWidth)), 680);
});

test("the one file also brings it to life, as does either build where a script has written the tag", async (t) => {
  for (const script of ['<script src="takeaway.js"></script>', LIGHT]) {
    const page = await openArticle(t, script);
    await page.evaluate((tag) => document.body.insertAdjacentHTML("beforeend", tag), await prerendered(STEPPED));
    await press(page, "Next step");
    await shows(page, "caption", /Alice takes 4/);
    assert.ok(!hasFetchedEngine(page) && !(await page.locator("img").isVisible()));
  }
});

test("a script that comes before the tag leaves it one figure", async (t) => {
  const page = await openArticle(t, `<script src="takeaway.js"></script>${verdict}`);
  await page.locator("[data-panel=verdict]").waitFor();
  assert.equal(await page.locator(".frame, img:visible").count(), 1);
});

test("a tag whose attributes were edited hides the old picture, and asks the engine", async (t) => {
  for (const edit of ['n="8"', 'n="7" misere', 'n="7" game="nim"']) {
    const edited = verdict.replace('n="7"', edit);
    const still = await openArticle(t, edited, NO_SCRIPTS);
    assert.equal(await still.locator(`${FIRST_PICTURE}:visible, img:visible`).count(), 0, edit);
    const page = await openArticle(t, edited + LIGHT);
    await page.locator("[data-panel=verdict]", { hasText: "Alice wins" }).waitFor();
    assert.ok(hasFetchedEngine(page));
  }
});

test("answers of another version, and damaged ones, are ignored", async (t) => {
  const lying = verdict.replaceAll('"firstPlayerWins":false', '"firstPlayerWins":true');
  assert.notEqual(lying, verdict);
  for (const tag of [lying.replace(/"build":"\w+"/, '"build":"0"'), lying.replace('"entries":[', '"entries":')]) {
    const page = await openArticle(t, tag + LIGHT);
    await page.locator("[data-panel=verdict]", { hasText: "Bob wins" }).waitFor();
    assert.ok(hasFetchedEngine(page));
  }
});

test("the players' names stay text, in the picture and in its style sheet", async (t) => {
  const players = `</style><b>{{x}} 'q',"B" & \\{%`;
  const tag = await prerendered({ show: "caption", players });
  assert.doesNotMatch(tag, /\{[{%#]|\n\s*\n/);
  const page = await openArticle(t, tag, NO_SCRIPTS);
  assert.match(await seenIn(page, "caption"), /^<\/style><b>\{\{x\}\} 'q' starts/);
  assert.equal(await page.locator("takeaway-game").getAttribute("players"), players);
});

test("the first picture has the live figure's ink on a light page and on a dark one", async (t) => {
  for (const style of ["", "color-scheme:dark"]) {
    const page = await openArticle(t, `<html style="${style}">${verdict}`);
    const first = await inkOf(page);
    await page.addScriptTag({ url: "takeaway.js" });
    await alive(page);
    assert.equal(first, await inkOf(page));
  }
});

test("it gets its own paper only on a page whose text and color-scheme disagree", async (t) => {
  const paperOn = async (style) => {
    const page = await openArticle(t, `<html style="${style}">${verdict}`);
    return page.locator(".room").evaluate((room) => !/\/ 0\)$/.test(getComputedStyle(room).backgroundColor));
  };
  const styles = ["", "color-scheme:dark", "color:#eee;background:#111", "color-scheme:dark;color:#111"];
  assert.deepEqual(await Promise.all(styles.map(paperOn)), [false, false, true, true]);
});

test("under a policy that refuses its style sheet, it shows styled as soon as the loader has run", async (t) => {
  const headers = { "content-security-policy": "default-src 'self'" };
  const page = await openArticle(t, (await prerendered(STEPPED)) + LIGHT, { headers, blocked: /^live-figure/ });
  await shows(page, "error", /could not be loaded/);
  assert.equal(await page.locator(".stone:visible").count(), 7);
  await unblock(page);
  await press(page, "Try again");
  await press(page, "Next step");
  await shows(page, "caption", /Alice takes 4/);
});

test("an answer that is too long to carry is left to the engine", async (t) => {
  const tag = await prerendered({ show: "call-tree", solver: "recursive", n: 30 });
  assert.ok(tag.indexOf("<template") < 10_000);
  const page = await openArticle(t, tag + LIGHT);
  await page.locator("[data-panel=call-tree]", { hasText: "13,032" }).waitFor();
  assert.ok(hasFetchedEngine(page));
});

/** Runs in the page, and gives the least opacity of any label up to the live figure's third frame. */
async function faintestLabel() {
  const root = document.querySelector("takeaway-game").shadowRoot;
  const opacities = [];
  for (let liveFrames = 0; liveFrames < 3; liveFrames += root.querySelector("[data-panel]") ? 1 : 0) {
    await new Promise(requestAnimationFrame);
    for (const label of root.querySelectorAll(".labels > *")) opacities.push(getComputedStyle(label).opacity);
  }
  return Math.min(...opacities);
}

test("the stage's labels neither fade in with the first picture nor blink when it comes alive", async (t) => {
  const markup = `${await prerendered(STEPPED)}<script>faintest = (${faintestLabel})()</script>${LIGHT}`;
  const page = await openArticle(t, markup, { reducedMotion: "no-preference" });
  assert.equal(await page.evaluate(() => window.faintest), 1);
});

test("without a doctype a figure is as tall as with one, before and after it comes alive", async (t) => {
  const heights = [];
  for (const doctype of ["<!doctype html>", ""]) {
    const page = await openArticle(t, verdict, { doctype });
    heights.push((await page.locator("takeaway-game").boundingBox()).height);
    await page.addScriptTag({ url: "takeaway.js" });
    await alive(page);
    heights.push((await page.locator("takeaway-game").boundingBox()).height);
  }
  assert.equal(new Set(heights).size, 1, String(heights));
});

test("the picture stays inside an element that has a height of its own", async (t) => {
  for (const style of ["height:100px", "max-height:100px"]) {
    const page = await openArticle(t, `<style>takeaway-game{${style}}</style>${await prerendered(STEPPED)}`);
    assert.equal(await page.evaluate(() => document.elementFromPoint(640, 200).localName), "html", style);
  }
});

test("at the width that it was made for, a framed figure's stones are where the live ones will be", async (t) => {
  const page = await openArticle(t, `<body style="width:600px">${await prerendered({}, { width: 600 })}`);
  const stone = async () => Object.values(await page.locator(".stone:visible").first().boundingBox()).map(Math.round);
  const first = await stone();
  await page.addScriptTag({ url: "takeaway.js" });
  await alive(page);
  assert.deepEqual(await stone(), first);
});

test("the same figure gives the same tag each time", async () => {
  for (const attributes of [{ n: 1000 }, { n: 20, show: "compare" }])
    assert.equal(await prerendered(attributes), await prerendered(attributes));
});

test("a tag's answers are in the order of their questions, whichever came first", async (t) => {
  const page = await openArticle(t, await prerendered({ n: 12, show: "call-tree statistics" }), NO_SCRIPTS);
  const { entries } = JSON.parse(await page.locator("takeaway-game").getAttribute("data-answers"));
  const questions = entries.map(([question]) => JSON.stringify(question));
  assert.ok(questions.length > 2);
  assert.deepEqual(questions, questions.toSorted());
});

test("the site's page and lessons show their figures with scripts off", async (t) => {
  const page = await newPage(t, NO_SCRIPTS);
  await page.goto(site.address);
  assert.match(await seenIn(page, "verdict"), /^Bob wins/);
  for (const lesson of ["lesson.html", "divisor-game.html", "stone-game.html", "nim.html"]) {
    await page.goto(`${site.address}/${lesson}`);
    assert.equal(await page.locator(`${FIRST_PICTURE}:visible`).count(), await page.locator("takeaway-game").count());
  }
});

for (const [query, locale] of [
  ["n=8", "en"],
  ["view=pattern", "en"],
  ["", "es"],
]) {
  test(`the page never shows the picture of 7 to a reader who came for ?${query} in ${locale}`, async (t) => {
    const page = await newPage(t, { locale });
    await page.route("**/page.js", (route) => route.abort());
    await page.goto(`${site.address}/?${query}`, { waitUntil: "load" });
    assert.equal(await page.locator(`${FIRST_PICTURE}:visible`).count(), 0);
    await page.goto(`${site.address}/?utm_source=feed`, { waitUntil: "load" });
    assert.equal(await page.locator(`${FIRST_PICTURE}:visible`).count(), locale === "en" ? 1 : 0);
  });
}

test("the page says so where its own script fails to load, and only then", async (t) => {
  const page = await openSite(t);
  const sentence = page.getByText("did not load in full");
  await page.waitForLoadState("load");
  assert.equal(await sentence.isVisible(), false);
  await page.route("**/page.js", (route) => route.abort());
  await page.reload({ waitUntil: "load" });
  await sentence.waitFor();
});

test("the page fetches the engine and the panels by itself, and then works with no connection", async (t) => {
  const page = await openSite(t);
  await page.waitForFunction(() => performance.getEntriesByType("resource").some(({ name }) => /myths/.test(name)));
  await page.waitForLoadState("networkidle");
  await page.route("**", (route) => route.abort());
  await page.getByLabel("Stones (n)").fill("8");
  await press(page, "Solve");
  await shows(page, "verdict", /Alice wins/);
  await page.getByRole("tab", { name: "Pattern" }).click();
  await shows(page, "map", /./);
});
