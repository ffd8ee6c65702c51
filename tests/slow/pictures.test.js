// Pictures against a browser: they look like the live element, and their SVG looks the same everywhere.

import assert from "node:assert/strict";
import test from "node:test";
import { picture, render } from "takeaway-games/render";
import { openHost, redrawn, settled, showInstead, site, tags } from "../support/browser.js";
import { ENGINES } from "../support/engines.js";
import { difference, isFoundIn, softened } from "../support/likeness.js";
import { decodeGif, decodePng, FIGURES, inResvg, largestError } from "../support/pictures.js";

/** The most that a patch of a letter's size may differ, on average and out of 255. */
const TOLERANCE = 16;
/** A picture keeps no room for controls or for answers to come, so a part may be this far from its live place. */
const REACH = { across: 12, down: 90 };
/** What a picture leaves out besides controls: times, which vary, and the heading of a form. */
const LEFT_OUT = ".compare tr > :nth-child(8), .guess .titled";
/** The other columns spread into the room of the times. */
const REACH_IN_COMPARE = { across: 100, down: 10 };
const WIDTH = 680;
const FACES = { sans: "Arimo", serif: "Charis SIL", mono: "DejaVu Sans Mono" };
const FONT_RULES = Object.entries(FACES).flatMap(([face, family]) => [
  `@font-face { font-family: "${family}"; src: url(fonts/${face}.ttf) }`,
  `@font-face { font-family: "${family}"; src: url(fonts/${face}-bold.ttf); font-weight: 600 900 }`,
]);

/** A page with the package's fonts, which places letters exactly, as a picture does. */
async function pageWithFonts(t, options) {
  const page = await openHost(t, "", { viewport: { width: WIDTH, height: 900 }, ...options });
  await page.addStyleTag({ content: `${FONT_RULES.join("")} body { margin: 0; text-rendering: geometricPrecision }` });
  await page.evaluate(() => Promise.all([...document.fonts].map((font) => font.load())));
  return page;
}

/** Runs in the page. The boxes of a figure's drawings, and of each word outside its drawings and controls. */
function partsOf({ shadowRoot }, leftOut) {
  const isRead = (node) => !node.closest(`svg, button, label, select, .unseen, ${leftOut}`) && node.checkVisibility();
  const parts = [...shadowRoot.querySelectorAll("svg")]
    .filter((svg) => isRead(svg.parentElement))
    .map((svg) => ["a drawing", svg.getBoundingClientRect()]);
  const walker = document.createTreeWalker(shadowRoot, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    for (const { 0: word, index } of isRead(node.parentElement) ? node.data.matchAll(/\S+/g) : []) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      parts.push([word, range.getBoundingClientRect()]);
    }
  }
  return parts.map(([name, box]) => ({
    name,
    ...Object.fromEntries(["left", "top", "right", "bottom"].map((side) => [side, Math.round(box[side])])),
  }));
}

async function liveFigure(page, attributes) {
  const written = Object.entries({ ...attributes, controls: "none" }).map(([name, value]) => `${name}="${value}"`);
  await showInstead(page, tags(written.join(" ")));
  await settled(page);
  const element = page.locator("takeaway-game");
  const families = Object.entries(FACES).map(([face, family]) => `--${face}: "${family}";`);
  await element.evaluate(
    ({ shadowRoot }, rule) => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(rule);
      shadowRoot.adoptedStyleSheets = [...shadowRoot.adoptedStyleSheets, sheet];
    },
    `.frame { ${families.join("")} }`,
  );
  await redrawn(page);
  return { image: softened(decodePng(await element.screenshot())), parts: await element.evaluate(partsOf, LEFT_OUT) };
}

/** An animation is held at `time` milliseconds from its start. */
async function inChromium(page, svg, time = 0) {
  const held = `animation-play-state: paused !important; animation-delay: ${-time}ms !important`;
  await showInstead(page, `<style>svg * { ${held} }</style>${svg}`);
  return softened(decodePng(await page.locator("body > svg").screenshot()));
}

const asResvgDraws = (svg) => softened(decodePng(inResvg(svg).render().asPng()));

function assertAlike(one, other, message) {
  assert.deepEqual([one.width, one.height], [other.width, other.height], message);
  const found = difference(one, other);
  assert.ok(found < TOLERANCE, `${message}: a patch differs by ${found}`);
}

test("each panel's PNG has every word and drawing of the live element, and a slightly wrong one has not", async (t) => {
  const page = await pageWithFonts(t);
  for (const [show, { attributes, wrong }] of Object.entries(FIGURES)) {
    await t.test(show, async () => {
      const figure = { ...attributes, show, theme: "light" };
      const { image, parts } = await liveFigure(page, figure);
      const search = { reach: show === "compare" ? REACH_IN_COMPARE : REACH, tolerance: TOLERANCE };
      const missingFrom = async (drawn) => {
        const png = softened(decodePng(await render(drawn, { format: "png" })));
        return (part) => !isFoundIn(png, image, part, search);
      };
      assert.deepEqual(parts.filter(await missingFrom(figure)), []);
      assert.ok(parts.some(await missingFrom({ ...figure, ...wrong })), "the wrong picture passes too");
    });
  }
});

test("each panel's SVG looks the same in Chromium, in resvg and as a PNG", async (t) => {
  const page = await pageWithFonts(t);
  for (const [show, { attributes }] of Object.entries(FIGURES)) {
    await t.test(show, async () => {
      const figure = { ...attributes, show };
      const svg = await render(figure);
      const seen = await inChromium(page, svg);
      assertAlike(asResvgDraws(svg), seen, "resvg");
      assertAlike(softened(decodePng(await render(figure, { format: "png" }))), seen, "the PNG");
    });
  }
});

test("each panel's GIF goes where its animated SVG goes in Chromium, and resvg shows the start of that", async (t) => {
  const page = await pageWithFonts(t, { reducedMotion: "no-preference" });
  for (const [show, { attributes, canMove }] of Object.entries(FIGURES)) {
    await t.test(show, async () => {
      const figure = { ...attributes, show, autoplay: true };
      const [gif, svg] = [await picture(figure, { format: "gif" }), await render(figure)];
      const { frames, width, height } = decodeGif(gif.data);
      assert.deepEqual([width, height, frames.length, gif.canMove], [gif.width, gif.height, gif.frames, canMove]);
      assert.equal(frames.length > 1, canMove);
      const [first, last] = [frames[0], frames.at(-1)].map(softened);
      assertAlike(asResvgDraws(svg), first, "the start in resvg");
      if (!canMove) return;
      assert.ok(
        frames.some((frame) => largestError(frame, frames[0]) > TOLERANCE),
        "nothing moves",
      );
      assertAlike(await inChromium(page, svg), first, "the start");
      // Within the pause on the last frame, which is where the GIF's own times put it.
      const time = frames.reduce((sum, { milliseconds }) => sum + milliseconds, 0) - frames.at(-1).milliseconds / 2;
      assertAlike(await inChromium(page, svg, time), last, "the end");
    });
  }
});

test("an animated SVG plays by itself, but not for a reader who asks for less motion", async (t) => {
  const page = await pageWithFonts(t, { reducedMotion: "no-preference" });
  await showInstead(page, await render({ n: 7, show: "stage", autoplay: true }));
  const states = () => page.evaluate(() => [...new Set(document.getAnimations().map(({ playState }) => playState))]);
  assert.deepEqual(await states(), ["running"]);
  await page.emulateMedia({ reducedMotion: "reduce" });
  assert.deepEqual(await states(), []);
});

/** The package's `render` for browsers, run in a browser. A refusal comes back as its fields. */
async function renderIn(browser, attributes, options) {
  const result = await browser.run(
    async (args) => {
      const { render } = await import("./esm/render.js");
      return render(...args).then(
        (data) => (typeof data === "string" ? data : [...data]),
        ({ code, key, message }) => ({ code, key, message }),
      );
    },
    [attributes, options],
  );
  return Array.isArray(result) ? Uint8Array.from(result) : result;
}

/** The lower part of a stage, which has no letters, and so is the same in any font. */
function stonesOf({ width, height, data }) {
  const top = Math.ceil(0.6 * height);
  return softened({ width, height: height - top, data: data.subarray(4 * width * top) });
}

for (const [engine, launch] of Object.entries(ENGINES)) {
  test(`render in ${engine}`, async (t) => {
    const browser = await launch();
    t.after(() => browser.close());
    await browser.open(`${site.address}/embed.html`);

    await t.test("gives the same text as in Node", async () => {
      const figure = { n: 2, show: "stage caption", lang: "ru" };
      for (const format of ["svg", "markdown"])
        assert.equal(await renderIn(browser, figure, { format }), await render(figure, { format }));
    });

    await t.test("draws a PNG and a GIF on a canvas", async () => {
      const figure = { n: 4, show: "stage", lang: "ru" };
      const expected = decodeGif(await render(figure, { format: "gif" })).frames;
      const { frames } = decodeGif(await renderIn(browser, figure, { format: "gif" }));
      const png = decodePng(await renderIn(browser, figure, { format: "png" }));
      assert.equal(frames.length, expected.length);
      assertAlike(stonesOf(png), stonesOf(expected[0]), "the PNG");
      assertAlike(softened(frames[0]), softened(png), "the GIF's start");
      assertAlike(stonesOf(frames.at(-1)), stonesOf(expected.at(-1)), "the GIF's end");
      assert.ok(difference(stonesOf(frames.at(-1)), stonesOf(png)) > TOLERANCE);
    });

    await t.test("refuses a letter that no font has, except in an SVG", async () => {
      for (const letter of ["\u0379", "\u{50000}"]) {
        const figure = { show: "verdict", players: `Ann,B${letter}b` };
        for (const format of ["png", "gif"]) {
          const { code, key, message } = await renderIn(browser, figure, { format });
          assert.deepEqual([code, key], ["unsupported", "fonts"]);
          assert.ok(message.startsWith(`No font here can draw “${letter}”`), message);
        }
        assert.ok((await renderIn(browser, figure, {})).includes(`B${letter}b`));
      }
    });
  });
}
