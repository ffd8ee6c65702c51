// The Embed dialog's pictures and Markdown, and the command and the fence that it says make the same.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { downloaded, press, shows } from "../support/browser.js";
import { shell, takeaway } from "../support/command.js";
import { openHostedDialog, sendTo, setting } from "../support/dialog.js";
import { decodeGif, decodePng, linesIn } from "../support/pictures.js";
import { project } from "../support/workshop.js";

const AWKWARD = `players=${encodeURIComponent("<b>$HOME \"'`x`!,-A&|\\")}`;

async function openPictures(t, query, ...choices) {
  const hosted = await openHostedDialog(t, query);
  await sendTo(hosted.dialog, "Pictures only");
  for (const choice of choices) await press(hosted.dialog, choice);
  return hosted;
}

async function formatsIn(dialog) {
  await dialog.getByText("This is the file").waitFor();
  return dialog.getByRole("group", { name: "Format" }).getByRole("button").allTextContents();
}

for (const [query, ...choices] of [
  [`n=9&step=1&theme=dark&${AWKWARD}`, "SVG"],
  ["game=x+<=+n/2&n=9&misere&speed=2", "Animated SVG"],
  ["view=solvers&solver=top-down&code-language=java&quiz&help=false", "SVG"],
  ["game=nim&piles=1,2,4&hide-answer=yes", "Whole view", "SVG"],
  ["view=pattern&guess=n+%25+5+!%3D+0", "SVG"],
])
  test(`the command makes the very file that is downloaded: ${query}`, async (t) => {
    const { page, dialog, copy } = await openPictures(t, query, ...choices);
    await dialog.getByLabel("Width", { exact: true }).selectOption("400");
    const [file] = await Promise.all([page.waitForEvent("download"), press(page, "Download SVG")]);
    const folder = project(t);
    const { stderr } = await shell(folder, await copy("command"));
    assert.equal(stderr, `Alternative text: ${await copy("alt text")}\n`);
    assert.equal(readFileSync(join(folder, file.suggestedFilename()), "utf8"), readFileSync(await file.path(), "utf8"));
  });

test("a PNG is downloaded or copied, and a GIF plays the game", async (t) => {
  const { page, dialog, copy } = await openPictures(t, "n=7");
  await dialog.getByLabel("Twice as sharp").check();
  const png = decodePng(await downloaded(page, "Download PNG"));
  assert.equal(png.width, 1360);
  assert.match(await copy("command"), / --scale 2 -o square-7-stage.png$/);
  await press(dialog, "Copy the picture");
  await dialog.getByRole("button", { name: "Copy the picture" }).getByText("Copied").waitFor();
  const pasted = await page.evaluate(async () => {
    const [item] = await navigator.clipboard.read();
    return [...new Uint8Array(await (await item.getType("image/png")).arrayBuffer())];
  });
  assert.ok(decodePng(pasted).data.equals(png.data));

  await dialog.getByLabel("Twice as sharp").uncheck();
  await press(dialog, "Animated GIF");
  const bytes = await downloaded(page, "Download GIF");
  const { width, frames, loops } = decodeGif(bytes);
  assert.deepEqual([width, loops], [680, 0]);
  assert.ok(frames.length > 4 && bytes.length < 400_000, `${frames.length} frames, ${bytes.length} bytes`);
  assert.match(await copy("alt text"), /^An animation in 4 steps. 7 → 3 → 2 → 1 → 0./);
});

test("a refused clipboard is named, and the picture can still be downloaded", async (t) => {
  const { page, dialog } = await openPictures(t, "n=7");
  await page.evaluate(() => Object.assign(navigator.clipboard, { write: () => Promise.reject(new Error("refused")) }));
  await press(dialog, "Copy the picture");
  await dialog.getByRole("alert").filter({ hasText: "Download it instead" }).waitFor();
  assert.equal(decodePng(await downloaded(page, "Download PNG")).width, 680);
});

test("no animation is offered of a figure that cannot move, and the choice returns with one that can", async (t) => {
  const { page, dialog } = await openPictures(t, "n=2", "Animated GIF", "Map");
  assert.deepEqual(await formatsIn(dialog), ["PNG", "SVG"]);
  assert.equal(decodePng(await downloaded(page, "Download PNG")).width, 680);
  await press(dialog, "Game");
  assert.deepEqual(await formatsIn(dialog), ["PNG", "Animated GIF", "SVG", "Animated SVG"]);
  await dialog.getByRole("button", { name: "Download GIF" }).waitFor();
  await setting(dialog, "Start at step").fill("2");
  assert.deepEqual(await formatsIn(dialog), ["PNG", "SVG"]);
});

test("a picture that is refused says why, and leaves no old file to download", async (t) => {
  const { page, dialog } = await openPictures(t, "game=1&n=1000", "Animated GIF");
  await dialog.getByRole("alert").filter({ hasText: "the limit is 500" }).waitFor();
  assert.equal(await dialog.getByRole("button", { name: "Download GIF" }).isDisabled(), true);
  await press(dialog, "PNG");
  assert.equal(decodePng(await downloaded(page, "Download PNG")).width, 680);
});

test("no file gives a hidden answer away, even after the preview has revealed it", async (t) => {
  const { page, dialog, copy } = await openHostedDialog(t, "n=8&hide-answer");
  await press(dialog, "Show the answer");
  await press(dialog, "Next step");
  await shows(dialog, "caption", "takes");
  const texts = [await copy("tag"), await copy("text"), await copy("alt text")];
  assert.deepEqual(await formatsIn(dialog), ["PNG", "SVG"]);
  await press(dialog, "SVG");
  texts.push(linesIn(String(await downloaded(page, "Download SVG"))).join());
  for (const text of texts) {
    assert.match(text, /8/);
    assert.doesNotMatch(text, /(Alice|Bob) wins|winning|losing|takes|→/);
  }
});

test("Markdown is a picture with its line, a block that makes the same, or the figure's table", async (t) => {
  const { page, dialog, copy } = await openHostedDialog(t, `n=3&misere&${AWKWARD}`);
  assert.match(await copy("text"), /\| 1 \| \\<b\\>\\\$HOME .* takes/);
  await press(dialog, "A picture");
  await setting(dialog, "Play by itself").check();
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, "Download GIF")]);
  const line = await copy("image line");
  assert.equal(file.suggestedFilename(), "square-3-misere-stage.gif");
  assert.ok(line.endsWith(`](${file.suggestedFilename()})`), line);

  const folder = project(t, { "post.md": await copy("block") });
  await takeaway(folder, "markdown post.md -o out.md");
  const [, image, name] = readFileSync(join(folder, "out.md"), "utf8").match(/^(!\[.*\])\((.*)\)\n\n\[\/\/\]: .*\n$/);
  assert.ok(line.startsWith(image), line);
  const [own, commands] = [await file.path(), join(folder, name)].map((path) => decodeGif(readFileSync(path)));
  assert.deepEqual([own.height, own.frames.length], [commands.height, commands.frames.length]);
});
