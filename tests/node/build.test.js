// When a step of the build runs, and when it is skipped.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, renameSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { update } from "../../scripts/build.js";
import { project } from "../support/workshop.js";

/** A step that copies one file, and has run once. `runsAgain` updates it, and tells whether it ran. */
async function builtProject(t) {
  const folder = project(t, { "in/deep/source": "one", other: "" });
  const at = (path) => join(folder, path);
  async function runsAgain(meanwhile) {
    let hasRun = false;
    const run = async () => {
      mkdirSync(at("out"), { recursive: true });
      writeFileSync(at("out/copy"), readFileSync(at("in/deep/source")));
      hasRun = true;
      meanwhile?.();
    };
    await update({ name: "copy", reads: ["in"], writes: ["out"], run }, folder);
    return hasRun;
  }
  assert.equal(await runsAgain(), true);
  return { at, runsAgain };
}

test("a step is skipped while its files say the same, whatever their dates", async (t) => {
  const { at, runsAgain } = await builtProject(t);
  utimesSync(at("in/deep/source"), 0, 0);
  writeFileSync(at("other"), "changed");
  assert.equal(await runsAgain(), false);
});

test("a step runs once after each change to what it reads or writes", async (t) => {
  const { at, runsAgain } = await builtProject(t);
  for (const change of [
    () => writeFileSync(at("in/deep/source"), "two"),
    () => writeFileSync(at("in/new"), ""),
    () => renameSync(at("in/new"), at("in/renamed")),
    () => rmSync(at("in/renamed")),
    () => writeFileSync(at("out/copy"), "spoilt"),
    () => rmSync(at("out"), { recursive: true }),
  ]) {
    change();
    assert.deepEqual([await runsAgain(), await runsAgain()], [true, false], String(change));
  }
});

test("a step that failed, or whose input was saved while it ran, runs again", async (t) => {
  const { at, runsAgain } = await builtProject(t);
  writeFileSync(at("in/deep/source"), "two");
  await assert.rejects(runsAgain(() => assert.fail("broken")));
  assert.equal(await runsAgain(() => writeFileSync(at("in/deep/source"), "three")), true);
  assert.equal(await runsAgain(), true);
  assert.equal(readFileSync(at("out/copy"), "utf8"), "three");
});
