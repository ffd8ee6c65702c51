// The light build gets over a file that is slow or fails.

import assert from "node:assert/strict";
import test from "node:test";
import { alive, enter, press, shows, tags } from "../support/browser.js";
import {
  downloadsEnded,
  FIRST_PICTURE,
  LIGHT,
  openArticle,
  prerendered,
  STEPPED,
  seenIn,
  unblock,
} from "../support/light.js";

const NOT_LOADED = /could not be loaded/;
const COUNT_ERRORS = '<script>errors = 0; addEventListener("takeaway-error", () => errors++)</script>';

const setShow = (page, names) =>
  page.locator("takeaway-game").evaluate((game, names) => game.setAttribute("show", names), names);
const opacityIn = (page) => page.locator(".frame").evaluate((frame) => getComputedStyle(frame).opacity);

for (const blocked of [/^live-figure/, /^stage/, /^shared/]) {
  test(`where ${blocked} fails, the picture stays with a sentence, and Try again mends it`, async (t) => {
    const page = await openArticle(t, (await prerendered(STEPPED)) + LIGHT, { blocked });
    await shows(page, "error", NOT_LOADED);
    assert.match(await seenIn(page, "caption"), /Alice starts with 7 stones/);
    await downloadsEnded(page);
    const before = page.fetched.length;
    await Promise.all([page.waitForEvent("requestfailed"), press(page, "Try again")]);
    assert.ok(page.fetched.length > before);
    await page.locator("[style*='opacity: 1'] > [part=error]").waitFor();
    assert.ok(await page.locator(FIRST_PICTURE).isVisible());
    assert.equal(await opacityIn(page), "1");
    await unblock(page);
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
  await unblock(page);
  await press(page, "Try again");
  await shows(page, "verdict", /Alice wins/);
});

test("a slow or failed engine dims the old answer and says so in view, however tall the figure", async (t) => {
  const page = await openArticle(t, (await prerendered({})) + LIGHT, { viewport: { width: 360, height: 500 } });
  const request = new Promise((resolve) => page.route("**/*.wasm", resolve));
  await alive(page);
  const height = () => page.locator("takeaway-game").evaluate(({ offsetHeight }) => offsetHeight);
  const isInView = async (part) => {
    const { y, height } = await page.locator(`[part=${part}]`).boundingBox();
    return y > 0 && y + height < 500;
  };
  const before = await height();
  await enter(page, "Stones (n)", "8");
  await shows(page, "progress", "Loading");
  assert.deepEqual([await isInView("progress"), await opacityIn(page), await height()], [true, "0.45", before]);
  await (await request).abort();
  await shows(page, "error", NOT_LOADED);
  assert.deepEqual([await isInView("error"), await opacityIn(page)], [true, "0.45"]);
  await page.unroute("**/*.wasm");
  await press(page, "Try again");
  await shows(page, "verdict", /Alice wins/);
  await page.locator("[part=error]").waitFor({ state: "detached" });
  assert.equal(await opacityIn(page), "1");
});

test("a figure that cannot be redrawn for want of a panel is dimmed, until it no longer names that", async (t) => {
  const page = await openArticle(t, (await prerendered(STEPPED)) + LIGHT, { blocked: /^map/ });
  await alive(page);
  await setShow(page, `${STEPPED.show} map`);
  await shows(page, "error", NOT_LOADED);
  assert.equal(await opacityIn(page), "0.45");
  await setShow(page, STEPPED.show);
  await page.locator("[part=error]").waitFor({ state: "detached" });
  assert.equal(await opacityIn(page), "1");
});

test("a figure stops waiting for a slow panel that it no longer names", async (t) => {
  const page = await openArticle(t, (await prerendered(STEPPED)) + LIGHT, { held: /^map/ });
  await alive(page);
  await setShow(page, `${STEPPED.show} map`);
  await shows(page, "progress", "Loading");
  await setShow(page, STEPPED.show);
  await page.locator("[part=progress]").waitFor({ state: "detached" });
  assert.equal(await opacityIn(page), "1");
  page.release();
});

test("the sentence covers no control that has the focus", async (t) => {
  const viewport = { width: 360, height: 500 };
  const page = await openArticle(t, (await prerendered({})) + LIGHT, { viewport, blocked: /wasm/ });
  await alive(page);
  await enter(page, "Stones (n)", "8");
  await shows(page, "error", NOT_LOADED);
  const focused = page.locator(".room :focus");
  let controls = 0;
  for (; await focused.count(); controls++) {
    const [control, sentence] = [await focused.boundingBox(), await page.locator("[part=error]").boundingBox()];
    assert.ok(control.y + control.height <= sentence.y, await focused.evaluate((one) => one.outerHTML));
    await page.keyboard.press("Tab");
  }
  assert.ok(controls > 8);
});

for (const blocked of [/^live-figure/, /^stage/, /wasm/]) {
  test(`once ${blocked} has come, Tab leads from where Try again was into the figure`, async (t) => {
    const markup = `<a href="#">Before</a>${tags('show="stage playback"')}<a href="#">After</a>${LIGHT}`;
    const page = await openArticle(t, markup, { blocked });
    await shows(page, "error", NOT_LOADED);
    await unblock(page);
    await page.getByRole("button", { name: "Try again" }).press("Enter");
    await page.locator("[part=error]").waitFor({ state: "detached" });
    await page.getByRole("button", { name: "Next step" }).waitFor();
    await page.keyboard.press("Tab");
    await page.locator(".room:not([tabindex]) :focus").waitFor();
  });
}

for (const [cause, retry] of [
  ["one press", (page) => page.getByRole("button", { name: "Try again" }).first().click()],
  [
    "coming back online",
    (page) =>
      page
        .context()
        .setOffline(true)
        .then(() => page.context().setOffline(false)),
  ],
]) {
  test(`${cause} mends every figure`, async (t) => {
    const page = await openArticle(t, tags("show=line n=2", "show=line n=4") + LIGHT, { blocked: /^line/ });
    const [two, four] = await page.locator("takeaway-game").all();
    await Promise.all([shows(two, "error", NOT_LOADED), shows(four, "error", NOT_LOADED)]);
    await unblock(page);
    await retry(page);
    await Promise.all([shows(two, "line", "2 → 1 → 0"), shows(four, "line", "4 → 0")]);
  });
}

test("a tag that shows nothing yet makes room to say that it is loading", async (t) => {
  const page = await openArticle(t, `<p>Before</p>${tags("show=stage")}${LIGHT}`, { held: /^stage/ });
  await shows(page, "progress", "Loading");
  const boxes = ["[part=progress]", "takeaway-game"].map((one) => page.locator(one).boundingBox());
  const [sign, element] = await Promise.all(boxes);
  assert.ok(sign.y >= element.y);
  page.release();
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
  await unblock(page);
  assert.equal(await solve(), "2,1,0");
});

test("where its language fails to load, the picture stays in that language", async (t) => {
  const page = await openArticle(t, (await prerendered({ show: "verdict", lang: "ru" })) + LIGHT, { blocked: /^lang/ });
  await shows(page, "error", NOT_LOADED);
  await unblock(page);
  assert.match(await seenIn(page, "verdict"), /[а-я]/);
  await press(page, "Try again");
  await alive(page);
  await shows(page, "verdict", /[а-я]/);
});

for (const [blocked, held, markup] of [
  [/^stage/, /^caption/, await prerendered(STEPPED)],
  [/^shared/, /^caption/, await prerendered(STEPPED)],
  [/^lang/, /^line/, tags('show="verdict line" lang=ru')],
  [/wasm/, /^line/, tags('show="verdict line compare"')],
]) {
  test(`where ${blocked} fails, that is said once, whatever else arrives and wherever the reader scrolls`, async (t) => {
    const page = await openArticle(t, `${COUNT_ERRORS}${markup}<p style="height:9000px">${LIGHT}`, { blocked, held });
    const button = await page.getByRole("button", { name: "Try again" }).elementHandle();
    await button.focus();
    // Until then, a figure out of view asks for nothing.
    await page.evaluate(() => new Promise(requestIdleCallback));
    for (const disturb of [
      () => page.release(),
      () => page.setViewportSize({ width: 400, height: 700 }),
      () => page.evaluate(() => scrollTo(0, 8000)),
      () => page.evaluate(() => scrollTo(0, 0)),
    ]) {
      await disturb();
      await downloadsEnded(page);
    }
    assert.ok(await button.evaluate((one) => one.matches(":focus")));
    assert.equal(await page.evaluate(() => errors), 1);
  });
}

test("a panel that has failed is fetched again only when the reader asks", async (t) => {
  const page = await openArticle(t, (await prerendered(STEPPED)) + LIGHT, { blocked: /^stage/, held: /^caption/ });
  await shows(page, "error", NOT_LOADED);
  page.release();
  await downloadsEnded(page);
  await page.setViewportSize({ width: 400, height: 700 });
  await downloadsEnded(page);
  assert.equal(page.fetched.filter((name) => name === "stage.js").length, 1);
});

test("the sentence goes when the figure no longer names the panel that failed", async (t) => {
  const page = await openArticle(t, tags('show="stage line"') + LIGHT, { blocked: /^stage/ });
  await shows(page, "error", NOT_LOADED);
  await setShow(page, "line");
  await shows(page, "line", "7 → 3 → 2 → 1 → 0");
  await page.locator("[part=error]").waitFor({ state: "detached" });
});

test("a caption that is on its way for a game comes for a solver's run, if the figure has turned to that", async (t) => {
  const page = await openArticle(t, tags("show=code", "show=line") + LIGHT, { held: /^caption/ });
  const [code, figure] = await page.locator("takeaway-game").all();
  await Promise.all([shows(code, "code", /return/), shows(figure, "line", /7/)]);
  const show = (names) => figure.evaluate((game, names) => game.setAttribute("show", names), names);
  await Promise.all([page.waitForRequest(/caption/), show("line caption")]);
  await show("code caption");
  page.release();
  await shows(figure, "code", /return/);
});
