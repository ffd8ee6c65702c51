// Writes the pages of dist/, with their figures pre-rendered.

import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "./shell.js";

const dist = join(root, "dist");
const FIGURE = /<takeaway-game(.*?)>(.*?)<\/takeaway-game>/s;
/** A figure's width on a desktop. */
const WIDTHS = { page: 1232, lesson: 680 };

/**
 * A figure's text becomes the alternative text of its image.
 * @param {string} page
 * @param {number} width
 */
async function prerendered(page, width) {
  const { render } = await import(pathToFileURL(join(dist, "esm", "render-node.js")).href);
  let [result, rest] = ["", page];
  for (let found = FIGURE.exec(rest); found; found = FIGURE.exec(rest)) {
    const [whole, written = "", text = ""] = found;
    const pairs = [...written.matchAll(/([\w-]+)(?:="(.*?)")?/g)].map(([, name, value = ""]) => [name, value]);
    const { id, ...attributes } = Object.fromEntries(pairs);
    const tag = await render(attributes, { format: "html", width, alt: text.trim() || undefined });
    result += rest.slice(0, found.index) + (id ? tag.replace(" ", ` id="${id}" `) : tag).trim();
    rest = rest.slice(found.index + whole.length);
  }
  return result + rest;
}

/**
 * Saves the first picture a round trip. The link stays, at the end, for a host whose policy refuses inline styles.
 * @param {string} page
 */
function withStylesInline(page) {
  const link = '<link rel="stylesheet" href="page.css" />';
  const styles = `<style>${readFileSync(join(dist, "page.css"), "utf8").trim()}</style>`;
  return page.replace(link, () => styles).replace("</body>", `  ${link}\n  </body>`);
}

/** The package must be in dist already. */
export async function writePages() {
  const page = readFileSync(join(root, "index.html"), "utf8")
    .replaceAll('"dist/', '"')
    .replace(/<p id="unbuilt">.*?<\/p>/s, "");
  // No feed shows this page, and the image is not hidden from a reader who came for another figure.
  const home = (await prerendered(page, WIDTHS.page)).replace(/<img .*/, "");
  writeFileSync(join(dist, "index.html"), withStylesInline(home));
  const site = join(root, "www", "site");
  for (const name of ["lesson.html", "divisor-game.html", "stone-game.html", "nim.html"])
    writeFileSync(join(dist, name), await prerendered(readFileSync(join(site, name), "utf8"), WIDTHS.lesson));
  cpSync(join(site, "embed.html"), join(dist, "embed.html"));
}
