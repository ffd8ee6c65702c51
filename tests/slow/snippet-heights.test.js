// The Embed dialog's snippets keep the room that their figures need, at every width.

import assert from "node:assert/strict";
import test from "node:test";
import { newPage, press, redrawn, settled, shows, site } from "../support/browser.js";
import { openHostedDialog } from "../support/dialog.js";
import { recipe } from "../support/workshop.js";

/** Resizes a page, and waits for the figure in its iframe to follow. */
async function resize(page, viewport) {
  await page.setViewportSize(viewport);
  const width = await page.locator("iframe").evaluate(({ clientWidth }) => clientWidth);
  await page.frames()[1].waitForFunction((width) => innerWidth === width, width);
  await redrawn(page.frames()[1]);
}

async function assertFits(page) {
  for (const width of [320, 500, 768, 1280]) {
    await resize(page, { width, height: 2000 });
    const overflow = await page
      .frames()[1]
      .evaluate(() => [
        document.documentElement.scrollHeight - innerHeight,
        document.documentElement.scrollWidth - innerWidth,
      ]);
    assert.deepEqual(overflow, [0, 0], `at ${width} px`);
  }
}

for (const query of [
  "n=7",
  "n=100000&controls=full",
  "game=divisor&n=36&view=play",
  "view=solvers&solver=top-down",
  "view=pattern",
]) {
  test(`the plain iframe shows its figure whole and at full size, on any screen: ${query}`, async (t) => {
    const { page, copy, paste } = await openHostedDialog(t, query);
    await paste(await copy("iframe"));
    const frame = page.frameLocator("iframe").locator("[part=frame]");
    await frame.locator(".panel[part]").last().waitFor();
    for (const width of [1280, 390]) {
      await resize(page, { width, height: 720 });
      assert.ok(await frame.evaluate(({ offsetHeight }) => offsetHeight <= innerHeight), `at ${width} px`);
    }
    await assertFits(page);
  });

  test(`the fitted iframe is as tall as its figure needs, and needs no scrollbars: ${query}`, async (t) => {
    const { page, dialog, copy, paste } = await openHostedDialog(t, query);
    await copy("iframe");
    // It is offered only where a phone needs more height.
    for (const box of await dialog.getByLabel("Fit the height to the screen").all()) await box.check();
    await paste(await copy("iframe"));
    const frame = page.frameLocator("iframe").locator("[part=frame]");
    await frame.locator(".panel[part]").last().waitFor();
    // The stage is a part only once it has its answer.
    await settled(page.frames()[1]);
    const spare = () => frame.evaluate(({ offsetHeight }) => innerHeight - offsetHeight);
    assert.equal(await spare(), 0);
    await resize(page, { width: 390, height: 720 });
    // On a phone the stage is 38 px lower, and a line of text may go. The frame keeps that room.
    const room = (await frame.locator("[part=stage]").count()) > 0 ? 38 + 25 : 0;
    assert.ok((await spare()) >= 0 && (await spare()) <= room, String(await spare()));
    await assertFits(page);
  });
}

for (const width of [1280, 390]) {
  test(`a tag of each kind, with its picture, keeps its room before the script comes, at ${width} px`, async (t) => {
    const { page, dialog, copy, paste } = await openHostedDialog(t, "n=12", { viewport: { width, height: 900 } });
    await dialog.getByLabel("With its picture").check();
    const snippets = [];
    for (const preset of await dialog.getByRole("group", { name: "What should it show?" }).getByRole("button").all()) {
      await preset.click();
      snippets.push(await copy("tag"));
    }
    await dialog.getByText("Pick panels one by one").click();
    for (const name of ["Line of play", "Graph", "Call tree", "Table", "Code", "Costs"]) {
      await press(dialog, "Whole view");
      await dialog.getByRole("checkbox", { name, exact: true }).check();
      snippets.push(await copy("tag"));
    }
    const script = await copy("script");
    const article = [...snippets, snippets[0]].map((snippet) => `<h2>Then</h2><p>${snippet}</p>`);
    await paste(article.join(""));
    const tops = () => [...document.querySelectorAll("h2")].map(({ offsetTop }) => offsetTop);
    const before = await page.evaluate(tops);
    await page.addScriptTag({ url: script.match(/src="(.*?)"/)[1] });
    await page.locator("[part~=first-picture]").first().waitFor({ state: "detached" });
    await settled(page);
    assert.equal(before.length, 15);
    const moved = (await page.evaluate(tops)).map((top, index) => top - before[index]);
    // Heights are rounded to whole pixels.
    assert.ok(
      moved.every((distance) => Math.abs(distance) <= 1),
      String(moved),
    );
  });
}

test("an exercise's iframe has room for playing it, and one name is refused beside its field", async (t) => {
  const { page, copy, paste } = await openHostedDialog(t, "n=17&hide-answer&controls=playback");
  await page.getByLabel("Players").fill("Ann");
  await page.getByRole("alert").filter({ hasText: "two names" }).waitFor();
  await page.getByLabel("Players").clear();
  await paste(await copy("iframe"));
  await press(page.frameLocator("iframe"), "Play it to find out");
  await shows(page.frameLocator("iframe"), "moves", "Your move");
  await assertFits(page);
});

test("the documented iframe fits, and its documented listener follows the reported height", async (t) => {
  const [iframe, listener] = ["<iframe", "takeaway-height"].map((marker) => recipe("docs/hosts.md", "html", marker));
  const page = await newPage(t);
  const open = async (body) => {
    await page.route("**/post.html", (route) =>
      route.fulfill({ body: `<!doctype html>${body}`, contentType: "text/html" }),
    );
    await page.goto(`${site.address}/post.html`);
    await shows(page.frameLocator("iframe"), "caption", "Alice starts");
  };
  await open(iframe);
  await assertFits(page);
  await open(listener + iframe);
  await page.waitForFunction(
    () => Math.abs(document.querySelector("iframe").height - frames[0].document.body.offsetHeight) <= 1,
  );
});
