// The repository as other systems and GitHub read it.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { root } from "../../scripts/shell.js";
import { project, runIn } from "../support/workshop.js";

/** A major version of each action that runs on Node 24. actionlint still accepts those on Node 20. */
const OLDEST_MAJORS = {
  checkout: 5,
  "setup-node": 5,
  "upload-pages-artifact": 5,
  "deploy-pages": 5,
  "upload-artifact": 6,
  "download-artifact": 7,
};

const folder = join(root, ".github/workflows");
const workflows = readdirSync(folder).map((name) => join(folder, name));

test("a clone of the last commit with core.autocrlf has no CRLF", (t) => {
  const clone = project(t);
  runIn(clone, "git", ["clone", "--quiet", "--config", "core.autocrlf=true", root, "."]);
  const files = runIn(clone, "git", ["ls-files", "--eol"]).split("\n");
  assert.match(
    files.find((line) => line.endsWith("\tindex.html")),
    /w\/lf/,
  );
  assert.deepEqual(
    files.filter((line) => /w\/(crlf|mixed)/.test(line)),
    [],
  );
});

test("macOS and Windows can hold every file's name", () => {
  const paths = runIn(root, "git", ["ls-files", "-z"]).toLowerCase().split("\0");
  assert.deepEqual(
    paths.filter((path, index) => paths.indexOf(path) < index),
    [],
  );
  assert.deepEqual(
    paths.filter((path) => /[<>:"\\|?*]|(^|\/)(aux|con|nul|prn|(com|lpt)\d)([./]|$)/.test(path)),
    [],
  );
});

test("actionlint accepts the workflows", () => {
  const { status, stdout } = spawnSync("actionlint", workflows, { cwd: root, encoding: "utf8" });
  assert.equal(status, 0, stdout);
});

test("no action runs on a deprecated Node", () => {
  const uses = workflows.flatMap((path) => readFileSync(path, "utf8").match(/(?<=uses: )\S+/g));
  assert.ok(uses.length > 0);
  for (const action of uses) {
    const [, name, major] = /^actions\/(.+)@v(\d+)/.exec(action) ?? [];
    assert.ok(Number(major) >= OLDEST_MAJORS[name], action);
  }
});
