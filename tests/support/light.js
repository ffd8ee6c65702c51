// An article with pre-rendered figures and the light build.

import { render } from "../../dist/esm/render-node.js";
import { newPage, redrawn, site } from "./browser.js";

export const STEPPED = { n: 7, show: "stage caption playback" };
export const LIGHT = '<script type="module" src="light/takeaway.js"></script>';
export const FIRST_PICTURE = "[part~=first-picture]";

export const prerendered = (attributes, options) => render(attributes, { format: "html", ...options });

/**
 * A page with this markup. `page.fetched` lists the files of the light build that it has asked for, without their
 * stamps. `page.blocked` is a pattern for those that fail, and `held` for those that wait until `page.release()`.
 */
export async function openArticle(test, markup, given = {}) {
  const { blocked, held, headers, doctype = "<!doctype html>", ...options } = given;
  const page = Object.assign(await newPage(test, options), { fetched: [], blocked, underWay: new Set() });
  const released = new Promise((release) => Object.assign(page, { release }));
  page.on("request", (request) => page.underWay.add(request));
  for (const ending of ["requestfinished", "requestfailed"])
    page.on(ending, (request) => page.underWay.delete(request));
  await page.route("**/light/*", async (route) => {
    const name = new URL(route.request().url()).pathname.replace(/.*\/|-[A-F\d]{8}/g, "");
    page.fetched.push(name);
    if (held?.test(name)) await released;
    return page.blocked?.test(name) ? route.abort() : route.continue();
  });
  const body = `${doctype}<meta charset="utf-8"><link rel="icon" href="data:,">${markup}`;
  await page.route("**/article.html", (route) => route.fulfill({ body, headers, contentType: "text/html" }));
  await page.goto(`${site.address}/article.html`);
  return page;
}

/** Waits until every file that the article has asked for has come or failed, and its figures have taken note. */
export async function downloadsEnded(page) {
  do await redrawn(page);
  while (page.underWay.size > 0);
  await redrawn(page);
}

/** Lets every file through. One that is already failing would otherwise spoil the next attempt. */
export async function unblock(page) {
  await downloadsEnded(page);
  page.blocked = undefined;
}

export const hasFetchedEngine = ({ fetched }) => fetched.includes("engine.wasm");

/** The words that a reader sees in a part of the figure. */
export async function seenIn(page, part) {
  return (await page.locator(`[part=${part}]`).innerText()).replace(/\s+/g, " ").trim();
}
