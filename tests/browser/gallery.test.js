// Each picture in docs/panels is what the tag above it draws: a screenshot if it has controls, and otherwise the
// command's PNG. `UPDATE=1` remakes them, and the table of heights.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { root } from "../../scripts/shell.js";
import { openHost, panelsOf, settled, tags } from "../support/browser.js";
import { takeaway } from "../support/command.js";
import { PAGES, textOf } from "../support/manual.js";
import { decodePng, largestError, panelNames } from "../support/pictures.js";

const GALLERY = "docs/panels.md";
/** The margin keeps the figure off the edge of its white, on a dark page. */
const [WIDTH, MARGIN, DENSITY] = [680, 12, 2];
/** Another font may wrap a line of text. */
const LEEWAY = 25;
/** Another processor may round a smoothed edge differently. */
const ROUNDING = 4;
const PICTURED = /```html\n(.+)\n```\n\n<img src="panels\/([\w-]+)\.png" width="704" alt="[^"]{30,}">/g;
const CONTROLS = ":is(button, input, select, textarea):visible";
const HEIGHT_ROW = /^(\| \[`([\w-]+)`.*\|)( +\d+) \|$/gm;
/** `system-ui` differs most between machines, and nearly all have Arial or its twin. */
const COLUMN = `<style>body { width: ${WIDTH}px; margin: 0; --takeaway-font: Arial, sans-serif }</style>`;

const sizeOf = (png) => ({ width: png.readUInt32BE(16), height: png.readUInt32BE(20) });
const folder = join(root, "docs", "panels");
const pictures = PAGES.flatMap((page) => [...textOf(page).matchAll(PICTURED)]).map(([, tag, name]) => ({ tag, name }));

/** All the figures are on screen, where they do their work unasked. */
async function drawn(t, markup, options) {
  const page = await openHost(t, COLUMN + markup, {
    viewport: { width: WIDTH + 2 * MARGIN, height: 8000 },
    ...options,
  });
  await settled(page);
  return page;
}

async function drawnByCommand(tag) {
  const flags = Array.from(tag.matchAll(/ ([a-z-]+)(?:="(.*?)")?/g), ([, name, value]) =>
    value === undefined ? `--${name}` : `--${name}=${value}`,
  );
  const size = [`--width=${WIDTH + 2 * MARGIN}`, `--scale=${DENSITY}`];
  const { status, stderr, bytes } = await takeaway(root, ["render", ...flags, ...size, "--format=png"]);
  assert.equal(status, 0, stderr);
  return bytes;
}

test("each picture is the command's, or else a screenshot of the size that its tag draws at", async (t) => {
  const boxes = pictures.map(({ tag }) => `<div style="width: ${WIDTH}px; padding: ${MARGIN}px">${tag}</div>`);
  const page = await drawn(t, boxes.join(""), { deviceScaleFactor: process.env.UPDATE ? DENSITY : 1 });
  assert.deepEqual(await page.locator("[part=error]").allTextContents(), []);
  for (const [index, { tag, name }] of pictures.entries()) {
    const [box, path] = [page.locator("body > div").nth(index), join(folder, `${name}.png`)];
    assert.deepEqual(await panelsOf(box), /show="(.+?)"/.exec(tag)[1].split(" "));
    if ((await box.locator(CONTROLS).count()) === 0) {
      const png = await drawnByCommand(tag);
      if (process.env.UPDATE) writeFileSync(path, png);
      const [fresh, kept] = [png, readFileSync(path)].map(decodePng);
      const isCurrent = fresh.data.length === kept.data.length && largestError(fresh, kept) <= ROUNDING;
      assert.ok(isCurrent, `${name}.png is out of date`);
      continue;
    }
    if (process.env.UPDATE) await box.screenshot({ path });
    const [file, { height }] = [sizeOf(readFileSync(path)), await box.boundingBox()];
    assert.equal(file.width / DENSITY, WIDTH + 2 * MARGIN, name);
    assert.ok(Math.abs(file.height / DENSITY - height) <= LEEWAY, `${name} is now ${height} px high`);
  }
});

test("every picture has a tag", () =>
  assert.deepEqual(readdirSync(folder).sort(), pictures.map(({ name }) => `${name}.png`).sort()));

test("every panel has a section with its picture, and a row with its height", async (t) => {
  const rowsOf = () => [...textOf(GALLERY).matchAll(HEIGHT_ROW)].map(([, , name, height]) => [name, Number(height)]);
  const names = rowsOf().map(([name]) => name);
  const page = await drawn(t, tags(...names.map((name) => `show="${name}"`)));
  const registered = await panelNames();
  assert.deepEqual(names.toSorted(), registered.toSorted());
  for (const name of names) {
    const { tag } = pictures.find((one) => one.name === name) ?? assert.fail(`${name} has no picture`);
    assert.match(tag, new RegExp(`show="([^"]* )?${name}[ "]`));
    assert.ok(textOf(GALLERY).includes(`### \`${name}\`\n\n\`\`\`html\n${tag}`), `${name} has no section`);
  }

  const heights = await page.locator("takeaway-game").evaluateAll((all) => all.map((one) => one.offsetHeight));
  const heightOf = (name) => heights[names.indexOf(name)];
  const rewritten = (_, start, name, cell) => `${start}${String(heightOf(name)).padStart(cell.length)} |`;
  if (process.env.UPDATE) writeFileSync(join(root, GALLERY), textOf(GALLERY).replace(HEIGHT_ROW, rewritten));
  for (const [name, height] of rowsOf())
    assert.ok(Math.abs(height - heightOf(name)) <= LEEWAY, `${name} is ${heightOf(name)} px high`);
});
