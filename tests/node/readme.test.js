// The README's picture is what the command draws. `UPDATE=1` rewrites it.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { root } from "../../scripts/shell.js";
import { takeaway } from "../support/command.js";
import { textOf } from "../support/manual.js";

const PICTURE = "docs/play.svg";

test("docs/play.svg is the game from 7, animated", async () => {
  const { status, stdout, stderr } = await takeaway(root, ["render", "7", "--show=stage caption graph", "--autoplay"]);
  assert.equal(status, 0, stderr);
  if (process.env.UPDATE) writeFileSync(join(root, PICTURE), stdout);
  assert.ok(textOf(PICTURE) === stdout, "run UPDATE=1 npm test readme.test.js");
});
