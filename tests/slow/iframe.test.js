// The Embed dialog's iframe in someone's page, where it cannot grow and may never be scrolled to.

import assert from "node:assert/strict";
import test from "node:test";
import { press, redrawn, settled, shows } from "../support/browser.js";
import { openHostedDialog } from "../support/dialog.js";
import { recipe } from "../support/workshop.js";

const SCREENS = { desk: { width: 1280, height: 1400 }, phone: { width: 390, height: 1400 } };
const WRONG_ANSWERS = Array.from({ length: 30 }, (_, n) => `${n} ${n % 5 !== 0 && n % 5 !== 2}`).join("\n");

async function enter(frame, label, text) {
  const field = frame.getByLabel(label, { exact: true });
  await field.fill(text);
  await field.press("Enter");
}

async function handIn(frame) {
  await frame.getByLabel("Paste its answers").fill(WRONG_ANSWERS);
  await press(frame, "Check");
}

/** [what grows, the figure, what the reader does, what must then be in view] */
const GROWTH = [
  ["a report", "show=check", handIn, ".report"],
  ["a report under other panels", "show=stage+caption+check", handIn, ".report"],
  ["a report in a whole view", "view=solvers&tool=check&controls=full", handIn, ".report"],
  ["a test driver", "show=check", (frame) => frame.locator(".drivers button").first().click(), ".driver"],
  ["a tested guess", "show=guess", (frame) => enter(frame, "Alice loses exactly when", "n % 2 == 0"), ".finding"],
  ["a refusal", "show=form", (frame) => enter(frame, "Stones (n)", "7o"), ".problem"],
  ["the form’s fold of rules", "show=form", (frame) => frame.getByText("Your own rule").click(), "[part=rules]"],
];

async function framed(t, query, viewport, before = "") {
  const { page, copy, paste } = await openHostedDialog(t, query);
  const iframe = await copy("iframe");
  await page.setViewportSize(viewport);
  await paste(before + iframe);
  const [, frame] = page.frames();
  await settled(frame);
  return { page, frame };
}

function scaleOf(frame) {
  return frame.locator("[part=frame]").evaluate((box) => box.getBoundingClientRect().width / box.offsetWidth);
}

/** Waits until all of it is in the frame's window, or as much of it as can be, from its top. */
async function assertInView(frame, selector) {
  const element = await frame.locator(selector).first().elementHandle();
  await frame.waitForFunction((element) => {
    const { top, bottom, height } = element.getBoundingClientRect();
    const margin = Number.parseFloat(getComputedStyle(element).scrollMarginTop);
    return height > 0 && top >= -1 && (bottom <= innerHeight + 1 || top <= margin + 1);
  }, element);
}

for (const [screen, viewport] of Object.entries(SCREENS))
  for (const [name, query, act, news] of GROWTH)
    test(`${name} comes into view at full size, on a ${screen}`, async (t) => {
      const { frame } = await framed(t, query, viewport);
      await act(frame);
      await frame.locator(news).first().waitFor();
      await redrawn(frame);
      await assertInView(frame, news);
      assert.ok((await scaleOf(frame)) > 0.99, String(await scaleOf(frame)));
      assert.equal(await frame.evaluate(() => document.documentElement.scrollWidth > innerWidth), false);
    });

test("a frame that has grown shades the edges that hide something", async (t) => {
  const { frame } = await framed(t, "show=check", SCREENS.phone);
  const marked = (sides) => frame.locator(`html[data-more="${sides}"]`).waitFor({ state: "attached" });
  await marked("");
  await handIn(frame);
  await frame.locator(".report").waitFor();
  await frame.evaluate(() => scrollTo(0, 0));
  await marked("bottom");
  await frame.evaluate(() => scrollTo(0, 10_000));
  await marked("top");
});

test("a figure that was shrunk to fit keeps that size as it grows", async (t) => {
  const { page, frame } = await framed(t, "show=stage+caption+check", SCREENS.desk);
  await page.locator("iframe").evaluate((iframe) => (iframe.height *= 0.8));
  await frame.locator(".shrunk").waitFor();
  const before = await scaleOf(frame);
  await handIn(frame);
  await assertInView(frame, ".report");
  await redrawn(frame);
  assert.ok(before < 0.81 && Math.abs((await scaleOf(frame)) - before) < 0.01, `${before}, ${await scaleOf(frame)}`);
});

test("a host that follows the posted height shows the grown figure whole", async (t) => {
  const { frame } = await framed(t, "show=check", SCREENS.desk, recipe("docs/hosts.md", "html", "takeaway-height"));
  await handIn(frame);
  await frame.locator(".report").waitFor();
  await frame.locator('html[data-more=""]').waitFor({ state: "attached" });
  await assertInView(frame, "[part=frame]");
  assert.ok((await scaleOf(frame)) > 0.99);
});

test("a frame far below the screen has its figure ready to print", async (t) => {
  const { page, copy, paste } = await openHostedDialog(t, "n=7");
  await paste(`<p style="height: 20000px"></p>${await copy("iframe")}`);
  await shows(page.frameLocator("iframe"), "line", "7 → 3 → 2 → 1 → 0");
  assert.equal(await page.evaluate(() => scrollY), 0);
});
