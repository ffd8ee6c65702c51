// The pages of the manual, and the fenced blocks in them.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/shell.js";

const FENCED = /^ *(`{3,})([\w-]*)\n(.*?)^ *\1$/gms;

export const PAGES = [
  "README.md",
  "CHANGELOG.md",
  ...readdirSync(join(root, "docs")).flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : [])),
];

export function textOf(page) {
  return readFileSync(join(root, page), "utf8").replaceAll("\r", "");
}

export function proseOf(page) {
  return textOf(page).replace(FENCED, "");
}

/** The blocks of a page, or of its section under this heading. */
export function blocksOf(page, heading) {
  const text = heading ? textOf(page).split(`\n## ${heading}\n`)[1].split("\n## ")[0] : textOf(page);
  return [...text.matchAll(FENCED)].map(([, , language, code]) => ({ page, language, code }));
}
