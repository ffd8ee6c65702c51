// Chromium and a server for the built files, shared by the test files that run in one process.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after } from "node:test";
import { launchChromium } from "../../scripts/browsers.js";
import { SHIPPED } from "../../scripts/languages.js";
import { serve } from "../../scripts/serve.js";
import { root } from "../../scripts/shell.js";

const DESKTOP = { width: 1280, height: 900 };

export const dist = join(root, "dist");
export const site = await serve(dist);

let browser;
const contexts = new Map();

after(async () => {
  await (await browser)?.close();
  site.close();
});

/** A tab costs far less in a process that has drawn a figure before, so a context's tabs share one that stays. */
async function newContext({ hasClock, ...options }) {
  browser ??= launchChromium(["--renderer-process-limit=1"]);
  const context = await (await browser).newContext({ viewport: DESKTOP, reducedMotion: "reduce", ...options });
  if (hasClock) await context.clock.install();
  await (await context.newPage()).goto(`${site.address}/licences.txt`);
  return context;
}

/** The site's own pages are pre-rendered, and a test uses them once they are alive. With `waitUntil`, it does not wait. */
function awaitSiteAfter(page, method) {
  const navigate = page[method].bind(page);
  page[method] = async (...given) => {
    const response = await navigate(...given);
    const ownScript = page.locator("script[src='page.js'], script[src='lesson.js']");
    if (!given.at(-1)?.waitUntil && (await ownScript.count()) > 0) await alive(page);
    return response;
  };
}

/**
 * A new tab that fails its test on any uncaught error. The options are Playwright's, and motion is reduced unless a
 * test is about it. With `hasClock`, the test can move the page's time on through `page.clock`.
 */
export async function newPage(test, { viewport, reducedMotion, colorScheme, forcedColors, ...device } = {}) {
  const key = JSON.stringify(device);
  if (!contexts.has(key)) contexts.set(key, newContext(device));
  const page = await (await contexts.get(key)).newPage();
  if (viewport) await page.setViewportSize(viewport);
  if (reducedMotion || colorScheme || forcedColors)
    await page.emulateMedia({ reducedMotion, colorScheme, forcedColors });
  if (device.javaScriptEnabled !== false) for (const method of ["goto", "reload"]) awaitSiteAfter(page, method);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.stack));
  test.after(async () => {
    await page.close();
    assert.deepEqual(errors, []);
  });
  return page;
}

export async function openSite(test, query = "", options = {}) {
  const page = await newPage(test, options);
  await page.goto(`${site.address}/?${query}`);
  return page;
}

/** Waits until no figure shows the picture that it was pre-rendered with. */
export function alive(page) {
  return page.locator("[part~=first-picture]").last().waitFor({ state: "detached" });
}

/** An author's page with this markup. It records its workers in `workers` and the element's events in `events`. */
export async function openHost(test, markup, options = {}) {
  const page = await newPage(test, options);
  await page.addInitScript(() => {
    Object.assign(window, { workers: [], events: [] });
    window.Worker = class extends Worker {
      asked = [];
      constructor(url) {
        super(url);
        workers.push(this);
      }
      postMessage(message) {
        if (typeof message === "object") this.asked.push(message);
        super.postMessage(message);
      }
    };
    for (const name of ["solved", "step", "gameover", "answer", "help", "error", "change"]) {
      addEventListener(`takeaway-${name}`, ({ detail }) => events.push({ name, ...detail }));
    }
  });
  const body = `<!doctype html><link rel="icon" href="data:,">${markup}<script src="takeaway.js" defer></script>`;
  await page.route("**/host.html", (route) => route.fulfill({ body, contentType: "text/html" }));
  await page.goto(`${site.address}/host.html`);
  return page;
}

/** Gives a host other figures, and forgets what it has recorded. That costs a fraction of opening another. */
export function showInstead(page, markup) {
  return page.evaluate(async (markup) => {
    document.body.replaceChildren();
    // A removed figure is torn down a moment later.
    await new Promise((resolve) => setTimeout(resolve));
    for (const log of [events, ...workers.map(({ asked }) => asked)]) log.length = 0;
    document.body.innerHTML = markup;
  }, markup);
}

/** Runs a page's clock through several steps of a game, but not so far that a busy worker is taken for dead. */
export function letTimePass(page) {
  return page.clock.runFor(4_000);
}

/** Waits until the figures of a page or a frame have followed a change of size or colour, which takes two frames. */
export function redrawn(scope) {
  return scope.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });
}

/** Waits until a part of the figure shows this text. */
export async function shows(scope, part, text) {
  const parts = scope.locator(`[part=${part}]`);
  try {
    await parts.filter({ hasText: text }).first().waitFor();
  } catch (cause) {
    throw new Error(`${part} should show ${text}, but shows ${JSON.stringify(await parts.allTextContents())}`, {
      cause,
    });
  }
}

export function press(scope, name) {
  return scope.getByRole("button", { name, exact: true }).click();
}

/** Opens the tab with this name. */
export function tab(page, name) {
  return page.getByRole("tab", { name }).click();
}

export function field(page, label) {
  return page.getByLabel(label, { exact: true });
}

/** An attribute of the page's only figure. */
export function attribute(page, name) {
  return page.locator("takeaway-game").getAttribute(name);
}

export function texts(page, selector) {
  return page.locator(selector).allTextContents();
}

export async function enter(page, label, text) {
  await field(page, label).fill(text);
  await page.keyboard.press("Enter");
}

/** Chooses a game in the picker, by its whole name. */
export async function pickGame(page, name) {
  await page.locator("button#game").click();
  const own = new RegExp(`^${name}( (LeetCode|CSES|Codeforces|AtCoder|Project|x) .*| ?)$`);
  await page.locator(".games button").filter({ hasText: own }).click();
}

/** Opens the fields of the reader's own rule, which a phone keeps folded. */
export async function openOwnRule(page) {
  await page.locator("[part=rule]").waitFor();
  for (const fold of await page.locator(".fold [aria-expanded=false]").all()) await fold.click();
  await page.locator("[part=rules] summary").click();
}

export async function downloaded(page, button) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return readFileSync(await file.path());
}

/** The details of the events of this name that a host has recorded, once there are at least `count`. */
export async function eventsOf(page, name, count = 1) {
  await page.waitForFunction(
    ([name, count]) => events.filter((one) => one.name === name).length >= count,
    [name, count],
  );
  const all = await page.evaluate(() => events);
  return all.filter((one) => one.name === name).map(({ name: _, ...detail }) => detail);
}

/** One element for each list of attributes. */
export function tags(...attributes) {
  return attributes.map((one) => `<takeaway-game ${one}></takeaway-game>`).join("");
}

export function languageFiles(codes = SHIPPED) {
  return codes.map((code) => `<script src="lang/${code}.js"></script>`).join("");
}

export function panelsOf(scope) {
  return scope.locator("[data-panel]").evaluateAll((panels) => panels.map(({ dataset }) => dataset.panel));
}

/** What stands in a figure until its work is done. */
export const PENDING = ".silent, progress, td:empty";

/** Waits until every figure on the page has drawn all its panels, the comparison's rows included. */
export function settled(page) {
  return page.waitForFunction(
    (pending) =>
      [...document.querySelectorAll("takeaway-game")].every(
        ({ shadowRoot }) => shadowRoot?.querySelector("[data-panel]") && !shadowRoot.querySelector(pending),
      ),
    PENDING,
  );
}
