// The README's picture is what the Embed dialog exports. `UPDATE=1` rewrites it.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { root } from "../../scripts/shell.js";
import { downloaded, openSite, press, shows } from "../support/browser.js";

test("docs/play.svg is the animated export of the game from 7", async (t) => {
  const page = await openSite(t, "n=7&show=stage+caption+graph+playback");
  await press(page, "Embed");
  await shows(page.getByRole("dialog"), "graph", "always leaves");
  const [file, path] = [String(await downloaded(page, "Download animated SVG")), join(root, "docs", "play.svg")];
  if (process.env.UPDATE) writeFileSync(path, file);
  assert.equal(readFileSync(path, "utf8").replaceAll("\r", ""), file);
});
