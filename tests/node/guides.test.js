// The guides, followed as a reader would follow them.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { cost } from "../../dist/takeaway.mjs";
import { shell } from "../support/command.js";
import { blocksOf, textOf } from "../support/manual.js";
import { project } from "../support/workshop.js";

test("the guide to checking finds the mistake, and passes the program once it is fixed", async (t) => {
  const guide = "docs/check-my-solution.md";
  const [{ code: program }, ...sessions] = blocksOf(guide);
  const folder = project(t, { "mine.js": program });
  const follow = async ({ code }) => {
    const [before, ...steps] = code.split(/^\$ /m);
    assert.equal(before, "");
    for (const step of steps) {
      const [command, ...printed] = step.split("\n");
      assert.equal((await shell(folder, `exec 2>&1; ${command}`)).stdout, printed.join("\n"), command);
    }
  };
  for (const session of sessions.slice(0, -1)) await follow(session);
  const [, mistake, fix] = /change `(.+?)` to `(.+?)`/.exec(textOf(guide));
  writeFileSync(join(folder, "mine.js"), program.replace(mistake, fix));
  await follow(sessions.at(-1));
});

test("the guide to solving has each solver's count of moves", async () => {
  const guide = textOf("docs/solve-a-problem.md");
  const [, n] = /Type `(\d+)` in the box/.exec(guide);
  const rows = [...guide.matchAll(/^\| ([\w-]+) +\| +([\d,]+) \|$/gm)];
  assert.equal(rows.length, 3);
  for (const [, name, count] of rows) {
    const { movesTried } = await cost({ game: "square", n, solver: name.toLowerCase() });
    assert.equal(movesTried, count.replaceAll(",", ""), name);
  }
});
