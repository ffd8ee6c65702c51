import assert from "node:assert/strict";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { pathToFileURL } from "node:url";
import { dist, downloaded, newPage, openSite, press, shows, site } from "../support/browser.js";
import { project, recipe } from "../support/workshop.js";

const NAMES = '<b>A&"|,</script>';

/** The dialog of a page that seems to be hosted under a sub-path. Both of its hosts are answered from here. */
async function openHostedDialog(t, query) {
  const page = await newPage(t, { permissions: ["clipboard-read", "clipboard-write"] });
  await page.route("https://figures.example/games/*", (route) =>
    route.fulfill({ path: join(dist, new URL(route.request().url()).pathname.split("/").at(-1)) }),
  );
  await page.goto(`https://figures.example/games/index.html?${query}`);
  await press(page, "Embed");
  const copy = async (name) => {
    await press(page, `Copy the ${name}`);
    await page.getByRole("dialog").getByText("Copied").waitFor();
    return page.evaluate(() => navigator.clipboard.readText());
  };
  const paste = async (snippet) => {
    await page.route("https://blog.example/", (route) =>
      route.fulfill({ body: `<!doctype html><meta charset="utf-8">${snippet}`, contentType: "text/html" }),
    );
    await page.goto("https://blog.example/");
  };
  return { page, copy, paste };
}

async function assertFits(page) {
  for (const width of [320, 500, 768, 1280]) {
    await page.setViewportSize({ width, height: 2000 });
    await page.waitForTimeout(150);
    const overflow = await page
      .frames()[1]
      .evaluate(() => [
        document.documentElement.scrollHeight - innerHeight,
        document.documentElement.scrollWidth - innerWidth,
      ]);
    assert.deepEqual(overflow, [0, 0], `at ${width} px`);
  }
}

test("the copied tag, iframe and link play the same game from another origin", async (t) => {
  const { page, copy, paste } = await openHostedDialog(t, "n=7&opening=1");
  await page.getByLabel("Players").fill(NAMES);
  await shows(page.getByRole("dialog"), "verdict", "</script> wins");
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

for (const query of [
  "n=7",
  "n=100000&controls=full",
  "game=divisor&n=36&view=play",
  "view=solvers&solver=top-down",
  "view=pattern",
]) {
  test(`the iframe snippet needs no scrollbars: ${query}`, async (t) => {
    const { page, copy, paste } = await openHostedDialog(t, query);
    await shows(page.getByRole("dialog"), "caption", /./);
    await page.waitForTimeout(query.includes("solvers") ? 1500 : 300);
    await paste(await copy("iframe"));
    await shows(page.frameLocator("iframe"), "caption", /./);
    await assertFits(page);
  });
}

test("an exercise's iframe has room for playing it, and one name is refused beside its field", async (t) => {
  const { page, copy, paste } = await openHostedDialog(t, "n=17&hide-answer");
  await page.getByLabel("Players").fill("Ann");
  await page.getByRole("alert").filter({ hasText: "two names" }).waitFor();
  await page.waitForTimeout(500);
  await paste(await copy("iframe"));
  await press(page.frameLocator("iframe"), "Play it to find out");
  await shows(page.frameLocator("iframe"), "moves", "Alice’s move");
  await assertFits(page);
});

test("the documented iframe fits, and its documented listener follows the reported height", async (t) => {
  const [iframe, listener] = ["<iframe", "takeaway-height"].map((marker) =>
    recipe("docs/embedding.md", "html", marker),
  );
  const page = await newPage(t);
  const open = async (body) => {
    await page.route("**/post.html", (route) =>
      route.fulfill({ body: `<!doctype html>${body}`, contentType: "text/html" }),
    );
    await page.goto(`${site.address}/post.html`);
    await shows(page.frameLocator("iframe"), "moves", "Take 4");
  };
  await open(iframe);
  await assertFits(page);
  await open(listener + iframe);
  await page.waitForFunction(
    () => Math.abs(document.querySelector("iframe").height - frames[0].document.body.offsetHeight) <= 1,
  );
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
  await shows(page, "verdict", "</script> wins");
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

test("the lesson's figures solve, and it reacts to its exercise", async (t) => {
  const page = await newPage(t, { viewport: { width: 900, height: 9000 } });
  await page.goto(`${site.address}/lesson.html`);
  await page.locator("[part=caption]").nth(5).waitFor();
  await press(page.locator("#exercise"), "Take 9");
  await page.getByText("The computer found a way back").waitFor();
});
