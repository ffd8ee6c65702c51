// The Embed dialog: its one figure, and the live ways to take it away. Its pictures are in embed-pictures.test.js.

import assert from "node:assert/strict";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { pathToFileURL } from "node:url";
import markdownIt from "markdown-it";
import { dist, downloaded, enter, newPage, openSite, panelsOf, press, shows, site } from "../support/browser.js";
import { openHosted, openHostedDialog, sendTo, setting } from "../support/dialog.js";
import { panelNames } from "../support/pictures.js";
import { project } from "../support/workshop.js";

const NAMES = '<b>A&"|,</script>';

/** The attributes of the tag that the dialog shows. */
const opening = async (dialog) =>
  (await dialog.locator("#snippet-tag").textContent()).match(/<takeaway-game (.*?)>/)[1];

test("the copied tag, iframe and link play the same game from another origin", async (t) => {
  const { page, copy, paste } = await openHostedDialog(t, "n=7&opening=1");
  await page.getByLabel("Players").fill(NAMES);
  await shows(page.getByRole("dialog"), "caption", '<b>A&"| starts');
  const [script, tag] = [await copy("script"), await copy("tag")];
  const [iframe, link] = [await copy("iframe"), await copy("link")];
  const assertSame = async (scope) => {
    await shows(scope, "line", "7 → 6 → 2 → 1 → 0");
    await shows(scope, "caption", '<b>A&"| starts');
  };
  await paste(script + tag);
  await assertSame(page);
  await paste(iframe);
  await assertSame(page.frameLocator("iframe"));
  await page.goto(link);
  await assertSame(page);
});

test("the tag, the script and the iframe are one plain line each", async (t) => {
  const { dialog, copy } = await openHostedDialog(t, "n=7");
  await dialog.locator("#snippet-tag", { hasText: "Bob wins" }).waitFor();
  assert.equal(
    await copy("tag"),
    '<takeaway-game game="square" n="7" show="stage caption line playback">From 7, Bob wins with best play.</takeaway-game>',
  );
  assert.equal(await copy("script"), '<script src="https://figures.example/games/takeaway.js" defer></script>');
  // This one is taller on a phone.
  await press(dialog, "Solver’s steps");
  assert.match(
    await copy("iframe"),
    /^<iframe src="[^"]+" title="Take-away game" width="100%" height="\d+" frameborder="0" allow="clipboard-write"><\/iframe>$/,
  );
});

test("a tag with its picture is shown short and copied whole, shows with no script, and comes alive", async (t) => {
  const { page, dialog, copy, paste } = await openHostedDialog(t, "n=7");
  await dialog.getByLabel("With its picture").check();
  await setting(dialog, "Stones (n)").fill("12");
  await dialog.locator("#snippet-tag", { hasText: 'n="12"' }).waitFor();
  const [script, tag] = [await copy("script"), await copy("tag")];
  assert.deepEqual((await dialog.locator("#snippet-tag").textContent()).split("\n"), [
    `<takeaway-game game="square" n="12" show="stage caption line playback" data-answers='…'>`,
    '<template shadowrootmode="open">…</template><img …>',
    "</takeaway-game>",
  ]);
  await dialog.getByText(`The tag is ${Math.ceil(Buffer.byteLength(tag) / 1000)} KB.`).waitFor();
  await dialog.getByLabel("With its picture").uncheck();
  assert.match(await copy("tag"), /^<takeaway-game [^>]*>[^<]*<\/takeaway-game>$/);

  await paste(tag);
  await shows(page, "caption", "starts with 12 stones");
  await paste(script + tag);
  await press(page, "Next step");
  await shows(page, "caption", "takes");
});

test("a refused clipboard leaves the whole of a tag with its picture selected", async (t) => {
  const { page, dialog, copy } = await openHostedDialog(t, "n=7");
  await dialog.getByLabel("With its picture").check();
  const tag = await copy("tag");
  await page.evaluate(() =>
    Object.assign(navigator.clipboard, { writeText: () => Promise.reject(new Error("refused")) }),
  );
  await press(dialog, "Copy the tag");
  await dialog.getByText("Selected").first().waitFor();
  assert.equal(await page.evaluate(() => getSelection().toString().trim()), tag.trim());
});

test("the one-file page shows its figure with scripts off", async (t) => {
  const { page } = await openHostedDialog(t, "n=7");
  const folder = project(t, { "one.html": await downloaded(page, "Download one HTML file") });
  const reader = await newPage(t, { javaScriptEnabled: false });
  await reader.goto(pathToFileURL(join(folder, "one.html")).href);
  await shows(reader, "caption", "starts with 7 stones");
});

test("a download says so if takeaway.js cannot be fetched, and works at the next try", async (t) => {
  const { page, dialog } = await openHostedDialog(t, "n=7");
  const complaint = dialog.getByRole("alert").filter({ hasText: "takeaway.js could not be fetched" });
  for (const button of ["Download takeaway.js", "Download one HTML file"]) {
    await page.route("**/games/takeaway.js", (route) => route.fulfill({ status: 503 }), { times: 1 });
    await press(dialog, button);
    await complaint.waitFor();
    assert.ok(String(await downloaded(page, button)).includes("customElements"));
    assert.equal(await complaint.count(), 0);
  }
});

test("Markdown leaves a tag's attributes and text as they are, whatever the players are called", async (t) => {
  const name = "*_{{a}}_* `b` [c](d) $e$ <f>";
  const { page, dialog, copy, paste } = await openHostedDialog(t, "n=1");
  await setting(dialog, "Players").fill(`${name},Bob`);
  await dialog.locator("#snippet-tag", { hasText: "wins" }).waitFor();
  const tag = await copy("tag");
  const html = markdownIt({ html: true }).render(tag);
  // MDX reads a brace as the start of an expression, and Vue reads two so in what Markdown gives it.
  assert.doesNotMatch(tag, /[{}]/);
  assert.doesNotMatch(html, /{{/);
  await paste(html);
  const figure = page.locator("takeaway-game");
  assert.equal(await figure.getAttribute("players"), `${name},Bob`);
  assert.equal(await figure.textContent(), `From 1, ${name} wins with best play.`);
});

test("a tag and an iframe from the dialog of release eb0bfd2 open whole", async (t) => {
  const { page, paste } = await openHosted(t, "");
  await paste(`<script src="https://figures.example/games/takeaway.js" defer></script>
<takeaway-game game="square" n="7" show="stage caption line playback">
  <span style="display:block;min-height:clamp(407px,(100vw - 680px)*999,434px)">From 7, Bob wins with best play.</span>
</takeaway-game>
<iframe src="https://figures.example/games/embed.html?game=square&amp;n=7&amp;show=stage+caption+line+playback" title="Take-away game" width="100%" height="460" style="min-height:clamp(0px,(680px - 100vw)*999,480px)" frameborder="0" loading="lazy" allow="clipboard-write"></iframe>`);
  for (const scope of [page, page.frameLocator("iframe")]) {
    await shows(scope, "line", "7 → 3 → 2 → 1 → 0");
    assert.deepEqual(await panelsOf(scope), ["stage", "caption", "line", "playback"]);
  }
  assert.equal(await page.getByText("with best play.").and(page.locator("span[style]")).isVisible(), false);
});

test("the dialog is loaded only when it is asked for, and says so if it cannot be", async (t) => {
  const page = await newPage(t);
  const asked = [];
  await page.route("**/dialog.js", (route) => (asked.push(route) > 1 ? route.continue() : route.abort()));
  await page.goto(site.address);
  await shows(page, "verdict", "Bob wins");
  assert.equal(asked.length, 0);
  await press(page, "Embed");
  await page.getByText("could not be loaded").waitFor();
  await page.getByRole("button", { name: "Embed" }).dblclick();
  await shows(page.getByRole("dialog"), "line", "7 → 3");
  assert.deepEqual([asked.length, page.workers().length, await page.locator("#trouble").textContent()], [2, 1, ""]);
});

test("each panel has a name and a description, and takes its usual place or that of its rivals", async (t) => {
  const { dialog } = await openHostedDialog(t, "n=100&view=solvers&step=2");
  assert.deepEqual(await panelsOf(dialog), ["caption", "playback", "call-tree", "code"]);
  await press(dialog, "Game tree");
  await dialog.getByText("Pick panels one by one").click();
  const labels = await dialog.locator(".panel-list label :is(span, small)").allTextContents();
  assert.equal(labels.length, 2 * (await panelNames()).length);
  for (const label of labels) assert.match(label, /^[A-Z]/);
  const box = (name) => dialog.getByRole("checkbox", { name, exact: true });
  assert.equal(await box("Game tree").isDisabled(), true);
  await box("Code").check();
  assert.deepEqual(await panelsOf(dialog), ["code"]);
  for (const name of ["Table", "Rule"]) await box(name).check();
  assert.deepEqual(await panelsOf(dialog), ["rule", "table", "code"]);
});

test("every solver can be chosen after any other, with its own diagrams", async (t) => {
  const { dialog } = await openHostedDialog(t, "");
  await press(dialog, "Solver’s steps");
  for (const [solver, diagrams] of [
    ["Bottom-up", ["table"]],
    ["Top-down", ["call-tree", "table"]],
    ["Recursive", ["call-tree"]],
    ["Sieve", ["table"]],
  ]) {
    await setting(dialog, "Solver").selectOption({ label: solver });
    await shows(dialog, "code", "return");
    assert.deepEqual(await panelsOf(dialog), ["caption", "playback", ...diagrams, "code"]);
    assert.match(await opening(dialog), new RegExp(`solver="${solver.toLowerCase()}"`));
    assert.equal(await dialog.getByRole("button", { pressed: true }).first().textContent(), "Solver’s steps");
  }
});

test("closing keeps the whole figure, and the page's next figure takes over only its look", async (t) => {
  const { page, dialog } = await openHostedDialog(t, "");
  const reopened = async (meanwhile) => {
    await press(dialog, "Close");
    await page.locator("dialog").waitFor({ state: "detached" });
    await meanwhile?.();
    await press(page, "Embed");
    return opening(dialog);
  };
  await press(dialog, "Map");
  await setting(dialog, "Positions up to").fill("30");
  assert.equal(await reopened(), 'game="square" n="7" show="map" up-to="30"');
  const lookAround = async () => {
    await page.getByRole("slider").fill("2");
    for (const name of ["Play", "Watch"]) await page.getByRole("tab", { name }).click();
    await page.waitForURL(/view=watch&step=2/);
  };
  assert.equal(await reopened(lookAround), 'game="square" n="7" show="map" up-to="30"');

  await press(dialog, "Solver’s steps");
  await setting(dialog, "Stones (n)").fill("1e1");
  await dialog.locator("#snippet-tag", { hasText: 'n="10"' }).waitFor();
  await setting(dialog, "Solver").selectOption("bottom-up");
  await setting(dialog, "Start at step").fill("3");
  await dialog.locator("takeaway-game").getByLabel("Speed").selectOption("2");
  await press(dialog, "C++");
  await setting(dialog, "Code in").selectOption("java");
  await setting(dialog, "Theme").selectOption("dark");
  for (const name of ["Quiz the reader", "Hide the answer"]) await setting(dialog, name).check();
  const made =
    'game="square" n="10" solver="bottom-up" show="caption playback table code" step="3" code-language="java" quiz ' +
    'hide-answer speed="2" theme="dark"';
  assert.deepEqual([await opening(dialog), await reopened()], [made, made]);

  const next = await reopened(() => enter(page, "Stones (n)", "9").then(() => shows(page, "verdict", "(9)")));
  assert.equal(next, 'game="square" n="9" show="stage caption line playback" theme="dark"');
});

test("a hidden answer stays hidden in the next preset, and a preset's own settings come back with it", async (t) => {
  const { dialog } = await openHostedDialog(t, "");
  await setting(dialog, "Hide the answer").check();
  await press(dialog, "Game");
  assert.match(await opening(dialog), /hide-answer/);
  await press(dialog, "Game tree");
  assert.equal(await opening(dialog), 'game="square" n="7" show="game-tree" hide-answer');
  await setting(dialog, "Hide the answer").uncheck();
  await press(dialog, "Solver’s steps");
  await setting(dialog, "Solver").selectOption("sieve");
  await press(dialog, "Game");
  assert.doesNotMatch(await opening(dialog), /hide-answer/);
  await press(dialog, "Solver’s steps");
  assert.equal(await opening(dialog), 'game="square" n="7" solver="sieve" show="caption playback table code"');
});

test("trying the preview changes the figure only if the author says so", async (t) => {
  const { dialog, copy } = await openHostedDialog(t, "n=8");
  await press(dialog, "Next step");
  await dialog.getByText("That changed only the preview.").waitFor();
  assert.doesNotMatch(await opening(dialog), /step/);
  await press(dialog, "Start the figure here");
  await dialog.locator("#snippet-tag", { hasText: 'step="1"' }).waitFor();
  assert.equal(await setting(dialog, "Start at step").inputValue(), "1");

  await press(dialog, "Question");
  await press(dialog, "Bob wins");
  await press(dialog, "Another");
  await dialog.getByText("That changed only the preview.").waitFor();
  assert.match(await copy("tag"), /n="8" show="rule question">.*Who wins from 8\?/s);
  assert.equal(await setting(dialog, "Stones (n)").inputValue(), "8");
  await press(dialog, "Go back");
  await shows(dialog, "question", "8");
});

test("n is read as on the page, and a refused one is named and changes nothing", async (t) => {
  const { dialog, copy } = await openHostedDialog(t, "");
  const field = setting(dialog, "Stones (n)");
  await field.fill(" 1,000 ");
  await shows(dialog, "caption", "starts with 1,000");
  for (const [text, cause] of [
    ["1.000", "ambiguous"],
    ["7o", "7o"],
    ["", /./],
  ]) {
    await field.fill(text);
    await dialog.getByRole("alert").filter({ hasText: cause }).waitFor();
    assert.equal(await field.inputValue(), text);
  }
  assert.equal(await dialog.getByRole("button", { name: "Copy the tag" }).isDisabled(), true);
  await field.fill("1e3");
  assert.match(await copy("tag"), /n="1000".*From 1,000, Alice wins/s);

  const nim = await openHostedDialog(t, "game=nim&piles=3,4,5");
  await setting(nim.dialog, "Piles").fill("[2, 2]");
  await nim.dialog.locator("#snippet-tag", { hasText: /piles="2,2".*From \(2, 2\), Bob wins/s }).waitFor();
  const unusable = nim.dialog.locator(".presets [aria-disabled=true]");
  assert.deepEqual(await unusable.allTextContents(), ["Map"]);
  await press(nim.dialog, "Solver’s steps");
  await setting(nim.dialog, "Solver").selectOption("nim-values");
  await nim.dialog.locator("#snippet-tag", { hasText: /solver="nim-values"/ }).waitFor();
});

test("a value that the figure refuses is named at its field, and nothing can be copied until it is mended", async (t) => {
  const { dialog, copy } = await openHostedDialog(t, "");
  for (const [preset, label, text, cause] of [
    ["Game", "First moves", "3", "Taking 3 from 7"],
    ["Game", "Start at step", "x", "“x”"],
    ["Map", "Positions up to", "x", "“x”"],
    ["Map", "Row width", "0", "from 1 to 250"],
    ["Reader plays", "Moves played", "3", "Taking 3 from 7"],
  ])
    for (const [destination, name] of [
      ["My own site", "tag"],
      ["Pictures only", "command"],
    ]) {
      await press(dialog, preset);
      await sendTo(dialog, destination);
      await setting(dialog, label).fill(text);
      await dialog.locator(".fields .problem", { hasText: cause }).waitFor();
      assert.equal(await setting(dialog, label).getAttribute("aria-invalid"), "true");
      assert.equal(await dialog.getByRole("button", { name: `Copy the ${name}` }).isDisabled(), true);
      await setting(dialog, label).clear();
      assert.match(await copy(name), /takeaway/);
    }
});

test("a game in progress can be embedded from its start", async (t) => {
  const { dialog, copy } = await openHostedDialog(t, "n=18&view=play&played=4,9");
  await shows(dialog, "line", "18 → 14 → 5");
  await setting(dialog, "Moves played").clear();
  await shows(dialog, "line", /^18$/);
  assert.doesNotMatch(await copy("tag"), /played/);
});

test("at 1280 × 800 every button is in view, for each destination and the tallest figure", async (t) => {
  const { dialog } = await openHostedDialog(t, "", { viewport: { width: 1280, height: 800 } });
  await press(dialog, "Whole view");
  await dialog.getByText("Pick panels one by one").click();
  for (const destination of await dialog.locator(".destinations button").all()) {
    await destination.click();
    const hidden = await dialog.locator(".close, .what button, .where button").evaluateAll((buttons) =>
      buttons.flatMap((button) => {
        const { x, y, width, height } = button.getBoundingClientRect();
        const isSeen = [y + 2, y + height - 2].every((at) =>
          button.contains(document.elementFromPoint(x + width / 2, at)),
        );
        return isSeen ? [] : button.textContent;
      }),
    );
    assert.deepEqual(hidden, []);
  }
});

test("on a phone, Close stays in view", async (t) => {
  const { dialog } = await openHostedDialog(t, "", { viewport: { width: 360, height: 640 } });
  await dialog.getByRole("button", { name: "Download one HTML file" }).scrollIntoViewIfNeeded();
  const { y } = await dialog.getByRole("button", { name: "Close" }).boundingBox();
  assert.ok(y > 0 && y < 40, String(y));
});

test("on this computer the snippets are relative and say so, and a refused clipboard leaves the text selected", async (t) => {
  const page = await openSite(t);
  await page.evaluate(() =>
    Object.assign(navigator.clipboard, { writeText: () => Promise.reject(new Error("refused")) }),
  );
  await press(page, "Embed");
  await page.getByText("Put takeaway.js beside your page").waitFor();
  await press(page, "Copy the script");
  await page.getByText("Selected").first().waitFor();
  assert.match(await page.evaluate(() => getSelection().toString()), /^<script src="takeaway.js" defer>/);
});

test("the script and the one-file page work by themselves, from a page on file://, and keep markup as text", async (t) => {
  const folder = project(t, {
    "mine.html": '<script src="takeaway.js"></script><takeaway-game n="4"></takeaway-game>',
  });
  const page = await newPage(t);
  await page.goto(`${pathToFileURL(join(dist, "index.html"))}?n=7&step=1&players=${encodeURIComponent(NAMES)}`);
  await press(page, "Embed");
  await shows(page.getByRole("dialog"), "caption", "leaving 3");
  writeFileSync(join(folder, "takeaway.js"), await downloaded(page, "Download takeaway.js"));
  writeFileSync(join(folder, "one.html"), await downloaded(page, "Download one HTML file"));

  const open = (name) => page.goto(pathToFileURL(join(folder, name)).href);
  await open("mine.html");
  await shows(page, "line", "4 → 0");
  rmSync(join(folder, "takeaway.js"));
  await open("one.html");
  await shows(page, "caption", "winning position for </script>");
});

test("the menu of colours works on a figure whose address spells it color-by", async (t) => {
  const { dialog } = await openHostedDialog(t, "view=pattern&color-by=nim");
  assert.equal(await setting(dialog, "Colour by").inputValue(), "nim");
  await setting(dialog, "Colour by").selectOption("outcome");
  assert.equal(await opening(dialog), 'game="square" n="7" show="map"');
});

test("Embed starts from the tool on show", async (t) => {
  const { copy } = await openHostedDialog(t, "game=1,3,4&tool=tree");
  assert.match(await copy("tag"), /game="1,3,4" n="7" show="rule game-tree"/);
});
