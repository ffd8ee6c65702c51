// The manual's links lead somewhere, and its lists are complete.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import test from "node:test";
import { root } from "../../scripts/shell.js";
import { importSource } from "../../scripts/source.js";
import { PAGES, proseOf } from "../support/manual.js";

function linksOf(page) {
  const prose = proseOf(page).replace(/`[^`\n]*`/g, "");
  return [...prose.matchAll(/\]\((.+?)\)|<img src="(.+?)"/g)]
    .map(([, link, picture]) => link ?? picture)
    .filter((link) => !/^https?:/.test(link))
    .map((link) => {
      const [path, anchor] = link.split("#");
      return { link, anchor, file: path ? posix.join(posix.dirname(page), path) : page };
    });
}

/** As GitHub spells them. */
function anchorsOf(page) {
  return [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, "")
      .replaceAll(" ", "-"),
  );
}

test("every relative link and anchor resolves", () => {
  const resolves = ({ file, anchor }) => existsSync(join(root, file)) && (!anchor || anchorsOf(file).includes(anchor));
  const broken = PAGES.flatMap((page) => linksOf(page).flatMap((one) => (resolves(one) ? [] : `${page}: ${one.link}`)));
  assert.deepEqual(broken, []);
});

test("the README's table has every page", () => {
  const listed = [...proseOf("README.md").matchAll(/^\| \[.+?\]\((.+?)\)/gm)].map(([, page]) => page);
  assert.deepEqual(["README.md", ...listed].sort(), PAGES.toSorted());
});

test("the table of attributes has every attribute", async () => {
  const { ATTRIBUTES } = await importSource("model/figure/attributes.ts");
  const [table] = proseOf("docs/element.md").split("\n## Methods");
  const listed = table.match(/^\| `[^|]*/gm).flatMap((cell) => cell.match(/[a-z-]+/g));
  assert.deepEqual(listed.sort(), ATTRIBUTES.toSorted());
});
