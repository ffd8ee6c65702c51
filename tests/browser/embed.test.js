import assert from "node:assert/strict";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { pathToFileURL } from "node:url";
import { dist, downloaded, enter, newPage, openSite, panelsOf, press, shows } from "../support/browser.js";
import { openHostedDialog } from "../support/dialog.js";
import { project } from "../support/workshop.js";

const NAMES = '<b>A&"|,</script>';

test("the copied tag, iframe and link play the same game from another origin", async (t) => {
  const { page, copy, paste } = await openHostedDialog(t, "n=7&opening=1");
  await page.getByLabel("Players").fill(NAMES);
  await shows(page.getByRole("dialog"), "caption", '<b>A&"| starts');
  const [tag, iframe, link] = [await copy("tag"), await copy("iframe"), await copy("link")];
  const assertSame = async (scope) => {
    await shows(scope, "line", "7 → 6 → 2 → 1 → 0");
    await shows(scope, "caption", '<b>A&"| starts');
  };
  await paste(tag);
  await assertSame(page);
  await paste(iframe);
  await assertSame(page.frameLocator("iframe"));
  await page.goto(link);
  await assertSame(page);
});

test("panels are picked by preset or one by one, and the dialog keeps its choices", async (t) => {
  const { page, dialog, copy } = await openHostedDialog(t, "n=100&view=solvers&step=2");
  assert.deepEqual(await panelsOf(dialog), ["caption", "playback", "call-tree", "code"]);
  await press(dialog, "Game");
  await shows(dialog, "line", "100 → 0");
  await press(dialog, "Table");
  await dialog.getByText("Pick panels one by one").click();
  const box = (name) => dialog.getByLabel(name, { exact: true });
  assert.equal(await box("table").isDisabled(), true);
  await box("stage").check();
  assert.deepEqual(await panelsOf(dialog), ["stage"]);
  await box("table").check();
  await box("code").check();
  await box("rule").check();
  await dialog.getByLabel("Code in").selectOption("java");
  await dialog.getByLabel("Theme").selectOption("dark");
  await press(dialog, "Close");
  await enter(page, "Stones (n)", "9");
  await shows(page, "verdict", "(9)");
  await press(page, "Embed");
  assert.match(
    await copy("tag"),
    /<takeaway-game game="square" n="9" show="rule table code" code-language="java" theme="dark">/,
  );
  await press(dialog, "Close");
  await press(page, "C++");
  await press(page, "Embed");
  assert.match(await copy("tag"), /code-language="cpp" theme="dark">/);
});

test("the SVG is of the chosen picture, and the Markdown of the chosen panels", async (t) => {
  const { page, dialog } = await openHostedDialog(t, "view=solvers");
  const svg = async () => String(await downloaded(page, "Download still SVG"));
  const markdown = async () => {
    await press(dialog, "Copy as Markdown");
    return dialog.locator("#snippet-table").textContent();
  };
  const tree = await svg();
  assert.equal(tree.match(/>again</g).length, 7);
  assert.doesNotMatch(tree, /Alice|class=|var\(|color\(/);
  assert.match(await markdown(), /^```python\n.*self.winnerSquareGame\(n - take\)/s);
  await press(dialog, "Table");
  await shows(dialog, "table", "7");
  assert.match(await svg(), /<title>Table/);
  assert.match(await markdown(), /\| 6 \| winning \|\n\| 7 \| losing \|\n$/);
  await press(dialog, "Map");
  await shows(dialog, "map", "7 is losing");
  assert.match(await svg(), /<path.*losing\u2003for the player to move/s);
  await dialog.getByLabel("Positions up to").fill("30");
  await dialog.getByLabel("Map of positions 0 to 30.").waitFor();
  assert.match(await markdown(), /\| 30 \| winning \|\n$/);
  await press(dialog, "Line");
  await shows(dialog, "line", "7");
  assert.deepEqual((await svg()).match(/(?<=>)[^<\s→]+(?=<\/text)/g).join(" "), "7 −4 3 −1 2 −1 1 −1 0");
  await press(dialog, "Costs");
  assert.match(await markdown(), /\| Top-down \| 11 \| 10 \| 3 \| 8 \|/);
  await press(dialog, "Code");
  await dialog.getByText("no picture to export").waitFor();

  await page.route("https://file.example/", (route) => route.fulfill({ body: tree, contentType: "image/svg+xml" }));
  await page.goto("https://file.example/");
  await page.getByText("1 skipped").waitFor();
});

test("the graph and the game tree are files of their own, and the graph stands under an animated stage", async (t) => {
  const { page, dialog } = await openHostedDialog(t, `players=${encodeURIComponent(NAMES)}`);
  const wordsOf = async (kind) => {
    const file = String(await downloaded(page, `Download ${kind} SVG`));
    assert.doesNotMatch(file, /class=|var\(|color\(|NaN/);
    return page.evaluate(
      (text) => new DOMParser().parseFromString(text, "image/svg+xml").documentElement.textContent,
      file,
    );
  };
  await press(dialog, "Game tree");
  await shows(dialog, "game-tree", "Every game from 7");
  assert.match(await wordsOf("still"), /^\s*Every game from 7.*−4.*losing for the player to move/s);
  await press(dialog, "Graph");
  await shows(dialog, "graph", "always leaves");
  assert.match(await wordsOf("still"), /^\s*<\/script> always leaves .* a losing position.*76543210/s);
  await dialog.getByText("Pick panels one by one").click();
  await dialog.getByLabel("stage", { exact: true }).check();
  await shows(dialog, "graph", "always leaves");
  assert.match(await wordsOf("animated"), /starts with 7 stones.*−4.*cannot move/s);
});

test("no file gives a hidden answer away, even after the preview has revealed it", async (t) => {
  const { page, dialog, copy } = await openHostedDialog(t, "n=8&hide-answer");
  await press(dialog, "Show the answer");
  await press(dialog, "Next step");
  const files = [
    await downloaded(page, "Download still SVG"),
    await downloaded(page, "Download animated SVG"),
    await copy("tag"),
  ];
  await press(dialog, "Copy as Markdown");
  files.push(await dialog.locator("#snippet-table").textContent());
  for (const file of files) {
    assert.match(String(file), /8/);
    assert.doesNotMatch(String(file), /(Alice|Bob) wins|winning|losing|takes|→/);
  }
  await press(dialog, "Solver’s steps");
  await dialog.getByText("give the hidden answer away").waitFor();
  for (const name of ["Download still SVG", "Copy as Markdown"])
    assert.equal(await dialog.getByRole("button", { name }).getAttribute("aria-disabled"), "true");
});

test("a game in progress can be embedded from its start", async (t) => {
  const { dialog, copy } = await openHostedDialog(t, "n=18&view=play&played=4,9");
  await shows(dialog, "line", "18 → 14 → 5");
  await dialog.getByLabel("Open after the moves played").uncheck();
  await shows(dialog, "line", /^18$/);
  assert.doesNotMatch(await copy("tag"), /played/);
});

test("on this computer the snippets are relative and say so, and a refused clipboard leaves the text selected", async (t) => {
  const page = await openSite(t);
  await page.evaluate(() =>
    Object.assign(navigator.clipboard, { writeText: () => Promise.reject(new Error("refused")) }),
  );
  await press(page, "Embed");
  await page.getByText("use a relative").waitFor();
  await press(page, "Copy the tag");
  await page.getByText("Selected").waitFor();
  assert.match(await page.evaluate(() => getSelection().toString()), /^<script src="takeaway.js" defer>/);
});

test("the downloads work by themselves, and keep markup as text", async (t) => {
  const folder = project(t);
  const page = await newPage(t, { reducedMotion: "no-preference" });
  await page.goto(`${pathToFileURL(join(dist, "index.html"))}?n=7&step=1&players=${encodeURIComponent(NAMES)}`);
  await press(page, "Embed");
  await shows(page.getByRole("dialog"), "caption", "leaving 3");
  for (const [name, button] of Object.entries({
    "takeaway.js": "takeaway.js",
    "one.html": "one HTML file",
    "moving.svg": "animated SVG",
    "still.svg": "still SVG",
  })) {
    writeFileSync(join(folder, name), await downloaded(page, `Download ${button}`));
  }
  await press(page, "Copy as Markdown");
  assert.ok(
    (await page.locator("#snippet-table").textContent()).includes('| 1 | \\<b\\>A\\&\\"\\| takes 4 = 2², leaving 3 |'),
  );

  const open = (name) => page.goto(pathToFileURL(join(folder, name)).href);
  writeFileSync(join(folder, "mine.html"), '<script src="takeaway.js"></script><takeaway-game n="4"></takeaway-game>');
  await open("mine.html");
  await shows(page, "line", "4 → 0");
  rmSync(join(folder, "takeaway.js"));
  await open("one.html");
  await shows(page, "caption", "winning position for </script>");
  await open("still.svg");
  await page.getByText('<b>A&"| takes 4 = 2², leaving 3').waitFor();
  await open("moving.svg");
  const wordsAt = (time) =>
    page.evaluate((currentTime) => {
      for (const animation of document.getAnimations()) Object.assign(animation, { currentTime });
      return [...document.querySelectorAll("g g")]
        .filter((group) => getComputedStyle(group).opacity === "1")
        .map(({ textContent }) => textContent)
        .join();
    }, time);
  assert.match(await wordsAt(100), /starts with 7 stones/);
  assert.match(await wordsAt(9500), /cannot move/);
});

test("a file is named for what it holds once an offer has changed n, and invites no click", async (t) => {
  const page = await openSite(t, "game=divisor&n=99999&show=game-tree");
  await press(page, "Embed");
  const dialog = page.getByRole("dialog");
  await press(dialog, "Show n = 1,000");
  await shows(dialog, "game-tree", "click to unfold");
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, "Download still SVG")]);
  assert.equal(file.suggestedFilename(), "divisor-1000-game-tree.svg");
  assert.doesNotMatch(readFileSync(await file.path(), "utf8"), /click/);
});

test("the animated SVG follows a speed however it is spelt", async (t) => {
  const files = [];
  for (const speed of ["0.5", "0,5", "1"]) {
    const page = await openSite(t, `show=stage+playback&speed=${speed}`);
    await press(page, "Embed");
    files.push(String(await downloaded(page, "Download animated SVG")));
  }
  assert.deepEqual([files[1] === files[0], files[2] === files[0]], [true, false]);
});
