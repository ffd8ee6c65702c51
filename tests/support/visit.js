// Opening a site that a real host has built.

import { mkdirSync } from "node:fs";
import { serve } from "../../scripts/serve.js";
import { newPage } from "./browser.js";

/** Serves a folder until the test ends, and gives its address. */
export async function publish(t, folder) {
  mkdirSync(folder, { recursive: true });
  const site = await serve(folder);
  t.after(site.close);
  return site.address;
}

/** A tab that reaches nothing but that address. The options are those of `newPage`. */
export async function tabFor(t, address, options = {}) {
  const page = await newPage(t, { viewport: { width: 1400, height: 1100 }, ...options });
  await page.route(
    (url) => url.origin !== address,
    (route) => route.abort(),
  );
  return page;
}

/** The `theme` of a `mkdocs.yml`, with instant navigation and a switch whose label is "Dark". */
export const MATERIAL_THEME = `theme:
  name: material
  font: false
  features: [navigation.instant, navigation.footer]
  palette:
    - { scheme: default, toggle: { icon: material/brightness-4, name: Dark } }
    - { scheme: slate, toggle: { icon: material/brightness-4, name: Light } }`;

export async function darkenMdBook(page) {
  await page.locator("#mdbook-theme-toggle").click();
  await page.locator("#mdbook-theme-navy").click();
}
