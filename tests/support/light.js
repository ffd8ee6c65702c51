// An article with pre-rendered figures and the light build.

import { render } from "../../dist/esm/render-node.js";
import { newPage, site } from "./browser.js";

export const STEPPED = { n: 7, show: "stage caption playback" };
export const LIGHT = '<script type="module" src="light/takeaway.js"></script>';
export const FIRST_PICTURE = "[part~=first-picture]";

export const prerendered = (attributes, options) => render(attributes, { format: "html", ...options });

/**
 * A page with this markup. `page.fetched` lists the files of the light build that it has asked for, without their
 * stamps, and `page.blocked` is a pattern for those that fail.
 */
export async function openArticle(test, markup, { blocked, headers, doctype = "<!doctype html>", ...options } = {}) {
  const page = Object.assign(await newPage(test, options), { fetched: [], blocked });
  await page.route("**/light/*", (route) => {
    const name = new URL(route.request().url()).pathname.replace(/.*\/|-[A-F\d]{8}/g, "");
    page.fetched.push(name);
    return page.blocked?.test(name) ? route.abort() : route.continue();
  });
  const body = `${doctype}<meta charset="utf-8"><link rel="icon" href="data:,">${markup}`;
  await page.route("**/article.html", (route) => route.fulfill({ body, headers, contentType: "text/html" }));
  await page.goto(`${site.address}/article.html`);
  return page;
}

export const hasFetchedEngine = ({ fetched }) => fetched.includes("engine.wasm");

/** The words that a reader sees in a part of the figure. */
export async function seenIn(page, part) {
  return (await page.locator(`[part=${part}]`).innerText()).replace(/\s+/g, " ").trim();
}
