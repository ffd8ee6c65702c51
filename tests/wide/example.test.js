// The lesson in examples/ is what the command makes of its source. UPDATE=1 makes it again.

import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { root } from "../../scripts/shell.js";
import { takeaway } from "../support/command.js";
import { project } from "../support/workshop.js";

const LESSON = join(root, "examples/stone-game-iv");

test("the Markdown lesson and its pictures are current", async (t) => {
  const source = readFileSync(join(LESSON, "source.md"), "utf8");
  const folder = project(t, { "source.md": source });
  const { status, stderr } = await takeaway(folder, /takeaway (markdown .*) -->/.exec(source)[1]);
  assert.equal(status, 0, stderr);
  if (process.env.UPDATE) {
    rmSync(join(LESSON, "figures"), { recursive: true, force: true });
    cpSync(folder, LESSON, { recursive: true });
  }
  const picturesIn = (place) => readdirSync(join(place, "figures")).map((name) => join("figures", name));
  const differs = (name) => !readFileSync(join(folder, name)).equals(readFileSync(join(LESSON, name)));
  const advice = "run UPDATE=1 npm test example.test.js";
  assert.deepEqual(picturesIn(LESSON), picturesIn(folder), advice);
  assert.deepEqual(["README.md", ...picturesIn(folder)].filter(differs), [], advice);
});
