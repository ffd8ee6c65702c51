import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { assertAccessible } from "../support/axe.js";
import { downloaded, openHost, openSite, press, settled, shows, tags } from "../support/browser.js";
import { sendTo } from "../support/dialog.js";

const mapOf = (page) => page.getByRole("application");
const numbersIn = (text) => text.match(/\d+(,\d{3})*(\.\d+)?/g).map((number) => Number(number.replaceAll(",", "")));
const spanOf = async (page) => numbersIn(await mapOf(page).getAttribute("aria-label")).slice(0, 2);
const readingOf = (page) => page.locator(".reading").textContent();

async function openMap(t, attributes, options) {
  const page = await openHost(t, `${tags(`show="map" ${attributes}`)}<p style="height: 200vh">`, {
    viewport: { width: 696, height: 900 },
    ...options,
  });
  await mapOf(page).waitFor();
  return page;
}

/** The luminance of what each of these shapes is filled with. */
function luminances(shapes) {
  return shapes.evaluateAll((all) =>
    all.map((shape) => {
      const pen = new OffscreenCanvas(1, 1).getContext("2d");
      pen.fillStyle = getComputedStyle(shape).fill;
      pen.fillRect(0, 0, 1, 1);
      const [red, green, blue] = [...pen.getImageData(0, 0, 1, 1).data].map((byte) =>
        byte <= 10 ? byte / 3294 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
      );
      return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
    }),
  );
}

const contrast = (one, other) => (Math.max(one, other) + 0.05) / (Math.min(one, other) + 0.05);

test("a block's count and mean are those of `sequence`, in the longer last row too", async (t) => {
  for (const [game, of, upTo] of [
    ["square", "losing", 1e7],
    ["1,3,4", "losing", 123_456],
    ["divisor", "nim", 99_999],
    ["square", "length", 50_003],
  ]) {
    const page = await openMap(t, `game="${game}" up-to="${upTo}" colour-by="${of === "losing" ? "outcome" : of}"`);
    assert.equal((await spanOf(page))[1], upTo);
    const sequence = await page.evaluate((question) => Takeaway.sequence(question), { game, of, upTo });
    for (const key of ["Home", "ArrowDown", "ArrowRight", "End", "ArrowUp"]) {
      await mapOf(page).press(key);
      const numbers = numbersIn(await readingOf(page));
      const [from, to, step, mean] = numbers.slice(of === "losing" ? 2 : 0);
      const isInside = (n) => n >= from && n <= to && (n - from) % step === 0;
      const inside = sequence.filter((value, n) => isInside(of === "losing" ? value : n));
      if (of === "losing") assert.deepEqual(numbers.slice(0, 2), [inside.length, (to - from) / step + 1]);
      else assert.equal(mean, Number((inside.reduce((sum, value) => sum + value) / inside.length).toFixed(1)));
      if (key === "End") assert.equal(to, upTo);
    }
  }
});

test("the scale's first and last steps hold the least and the largest value on show, and cells carry their values", async (t) => {
  const page = await openMap(t, 'n="5000" up-to="1e4" colour-by="length"');
  const lengths = await page.evaluate(() => Takeaway.sequence({ game: "square", of: "length", upTo: 1e4 }));
  for (const isLabelled of [false, true]) {
    await mapOf(page).press("+");
    const [from, to] = await spanOf(page);
    const shown = lengths.slice(from, to + 1);
    const steps = (await page.locator(".scale text").allTextContents()).slice(1).map(numbersIn);
    const holds = (step, value) => step[0] <= value && value <= step.at(-1);
    assert.ok(holds(steps[0], Math.min(...shown)) && holds(steps.at(-1), Math.max(...shown)), String(steps));
    const labels = (await page.locator(".cells text").allTextContents()).map(Number);
    assert.deepEqual(labels.sort(), isLabelled ? shown.sort() : []);
  }
});

for (const colorScheme of ["light", "dark"]) {
  test(`neighbouring shades differ, labels can be read on each, and axe finds nothing: ${colorScheme}`, async (t) => {
    const maps = ['up-to="59" colour-by="length"', 'up-to="2e5" colour-by="nim"', 'up-to="1e6"'];
    const page = await openHost(t, tags(...maps.map((one) => `show="map" theme="${colorScheme}" ${one}`)));
    await settled(page);
    const figures = page.locator("takeaway-game");
    for (const [figure, hue] of [
      [0, "wins"],
      [0, "loses"],
      [1, "mean"],
      [2, "loses"],
    ]) {
      const shades = await luminances(figures.nth(figure).locator(`.scale .${hue}`));
      assert.equal(shades.length, 6);
      for (let step = 1; step < shades.length; step++) {
        assert.equal(shades[step] > shades[step - 1], colorScheme === "dark");
        assert.ok(contrast(shades[step], shades[step - 1]) >= 1.2, `${hue} ${step}: ${shades}`);
      }
    }
    for (const cells of await figures.first().locator(".cells").all()) {
      const [face, label] = await luminances(cells.locator("*"));
      assert.ok(contrast(face, label) >= 4.5, `${await cells.getAttribute("class")}: ${contrast(face, label)}`);
    }
    await press(figures.last(), "Zoom the map in");
    await assertAccessible(page, "takeaway-game");
  });
}

test("every way of zooming leads from ten million positions to numbered cells and back, at one height", async (t) => {
  for (const width of [304, 696]) {
    const page = await openMap(t, 'n="7654321" up-to="1e7"', { viewport: { width, height: 900 }, hasTouch: true });
    const height = () => page.locator("takeaway-game").evaluate(({ offsetHeight }) => offsetHeight);
    const first = await height();
    const tapCursor = async () => {
      const { x, y, width, height } = await page.locator(".cursor").boundingBox();
      await page.touchscreen.tap(x + width / 2, y + height / 2);
    };
    for (const [zoomIn, zoomOut] of [
      [() => page.getByLabel("Zoom the map in").click({ force: true }), () => press(page, "Show all of the map")],
      [() => mapOf(page).press("+"), () => mapOf(page).press("0")],
      [tapCursor, () => page.getByLabel("Zoom the map out").tap({ force: true })],
    ]) {
      for (let zoom = 0; zoom < 5; zoom++) {
        await zoomIn();
        assert.equal(await height(), first);
      }
      await mapOf(page).getByText("7,654,321", { exact: true }).waitFor();
      assert.match(await readingOf(page), /^7,654,321 is/);
      for (let zoom = 0; zoom < 5 && (await spanOf(page))[0] > 0; zoom++) await zoomOut();
      assert.deepEqual(await spanOf(page), [0, 1e7]);
    }
    await mapOf(page).hover();
    await page.mouse.wheel(0, 100);
    await page.waitForFunction(() => scrollY > 0);
    assert.deepEqual(await spanOf(page), [0, 1e7]);
  }
});

test("rows of any width zoom to numbered cells, and the window reaches both ends", async (t) => {
  for (const row of [1, 7, 65, 250]) {
    const page = await openMap(t, `up-to="20000" row-width="${row}"`, { viewport: { width: 320, height: 900 } });
    for (let zoom = 0; zoom < 4; zoom++) {
      await mapOf(page).press("+");
      await mapOf(page).press("End");
      assert.equal((await spanOf(page))[1], 20_000);
      await mapOf(page).press("Home");
      assert.equal((await spanOf(page))[0], 0);
    }
    await mapOf(page).getByText("0", { exact: true }).waitFor();
    await page.getByLabel("Part of the map").press("End");
    await mapOf(page).getByText("20,000", { exact: true }).waitFor();
  }
});

test("the PNG is named for the positions on show and has its key, and the SVG is shapes and text", async (t) => {
  const page = await openSite(t, "view=pattern&n=500000&up-to=1e6");
  const png = async () => (await Promise.all([page.waitForEvent("download"), press(page, "PNG")]))[0];
  await mapOf(page).waitFor();
  const whole = await png();
  assert.equal(whole.suggestedFilename(), "square-losing-0-to-1000000.png");
  const [map, swatch] = [await mapOf(page).boundingBox(), await page.locator(".scale path").last().boundingBox()];
  const pixel = await page.evaluate(
    async ([bytes, x, y]) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
      const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
      pen.drawImage(image, 0, 0);
      return [...pen.getImageData(x, y, 1, 1).data];
    },
    [[...readFileSync(await whole.path())], 2 * (swatch.x - map.x + 25), 2 * (swatch.y - map.y + 25)],
  );
  assert.deepEqual(pixel, [75, 38, 68, 255]);
  await press(page, "Zoom the map in");
  assert.equal((await png()).suggestedFilename(), `square-losing-${(await spanOf(page)).join("-to-")}.png`);
  assert.ok((await spanOf(page))[0] > 0);

  await press(page, "Embed");
  await shows(page.getByRole("dialog"), "map", "are losing");
  await sendTo(page, "Pictures only");
  await press(page, "SVG");
  const svg = String(await downloaded(page, "Download SVG"));
  assert.match(svg, /0 to 1,000,000.*<path.*Share of each cell/s);
  assert.doesNotMatch(svg, /<image|var\(/);
});

test("a pile past the map's limit gets the usual map, and the limit itself is one picture", async (t) => {
  for (const [n, last] of [
    [2 ** 24 + 1, 1000],
    [2 ** 24, 2 ** 24],
  ])
    assert.deepEqual(await spanOf(await openHost(t, tags(`show="map" n="${n}"`))), [0, last]);
});

test("a range past the limit is offered the longest one", async (t) => {
  const page = await openHost(t, '<takeaway-game show="map" game="divisor" up-to="1e9"></takeaway-game>');
  await press(page, "Show up to 16,777,216");
  await shows(page, "map", "Positions 1 to 16,777,216");
});

test("a range that is typed and not drawn is not passed over", async (t) => {
  const page = await openSite(t, "view=pattern");
  const range = page.getByLabel("Positions up to");
  await page.getByRole("button", { name: "CSV" }).waitFor();
  await range.fill("50");
  await page.getByText("Draw the new range to export it").waitFor();
  await page.getByRole("button", { name: "Draw" }).last().click();
  await page.getByText("Export up to 50").waitFor();
  assert.match(String(await downloaded(page, "CSV")), /\n50,true\n$/);

  await press(page, "Test a guess");
  await range.fill("60");
  await page.getByLabel("Alice loses exactly when").fill("n > 3");
  await press(page, "Test");
  await shows(page, "guess", "up to 60");

  await range.fill("7o");
  await press(page, "Embed");
  await page.getByRole("alert").filter({ hasText: "7o" }).waitFor();
  assert.equal(await page.getByRole("dialog").count(), 0);
  await range.fill("70");
  await press(page, "Embed");
  await page.locator("#snippet-tag", { hasText: 'up-to="70"' }).waitFor();
});

test("beside several piles, the pattern says that it is about one", async (t) => {
  const page = await openSite(t, "game=nim&piles=100,200&view=pattern");
  await page.locator(".in-words", { hasText: /single pile.*loses only at n = 0/ }).waitFor();
});
