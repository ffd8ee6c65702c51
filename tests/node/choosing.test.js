// What `npm test` runs for its arguments, and what it reports.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join, relative } from "node:path";
import test from "node:test";
import { chooseTests, SUITES } from "../../scripts/choose-tests.js";
import { root } from "../../scripts/shell.js";
import { project } from "../support/workshop.js";

const choose = (...args) => chooseTests("test", args);

test("every test file belongs to one command", () => {
  const onDisk = readdirSync(join(root, "tests"), { recursive: true }).filter((path) => /\.(test\.js|rs)$/.test(path));
  assert.deepEqual(
    Object.keys(SUITES)
      .flatMap((suite) => chooseTests(suite, []).files)
      .sort(),
    onDisk.map((path) => `tests/${path.replaceAll("\\", "/")}`).sort(),
  );
});

test("a file is chosen by its path or the end of it, whichever command it belongs to", () => {
  const file = "tests/wide/input.test.js";
  for (const path of [
    file,
    `./${file}`,
    join(root, file),
    "wide/input.test.js",
    "input.test.js",
    "input.test",
    `${file}:9:1`,
  ])
    assert.deepEqual(choose(path), { files: [file], name: "" }, path);
  assert.deepEqual(choose("tests/slow/").files, chooseTests("slow", []).files);
});

test("a name that several files have means the command's own", () => {
  assert.deepEqual(choose("limits.test.js").files, ["tests/node/limits.test.js", "tests/browser/limits.test.js"]);
  assert.deepEqual(chooseTests("slow", ["limits.test.js"]).files, ["tests/slow/limits.test.js"]);
});

test("a path starts where it was typed, or else at the root", () => {
  const inNode = (path) => chooseTests("test", [path], join(root, "tests", "node")).files;
  assert.deepEqual(inNode("../rust/play.rs"), ["tests/rust/play.rs"]);
  assert.deepEqual(inNode("limits.test.js"), ["tests/node/limits.test.js"]);
  assert.deepEqual(inNode("tests/slow/limits.test.js"), ["tests/slow/limits.test.js"]);
  assert.deepEqual(inNode("."), choose("tests/node").files);
  assert.deepEqual(inNode("rust/"), choose("tests/rust").files);
});

test("other words are a name, within the files that are given", () => {
  assert.deepEqual(choose("x", "<=", "n/2"), { files: choose().files, name: "x <= n/2" });
  assert.deepEqual(choose("map.test.js", "the PNG"), { files: ["tests/browser/map.test.js"], name: "the PNG" });
});

test("a path without tests and an option are refused by name", () => {
  for (const argument of ["tests/browser/mpa.test.js", "ap.test.js", "tests/support", "--watch", "-t"])
    assert.throws(() => choose(argument), { message: new RegExp(`“${argument}”`) });
});

test("a run prints only the tests that match, and fails if one fails or none matches", (t) => {
  const folder = project(t, {
    "some.test.js": `import("node:test").then(({ test }) => {
      test("Takes (1, 2)", () => {});
      test("breaks", () => Promise.reject(new Error("broken")));
    })`,
  });
  const run = (name) => {
    const choice = JSON.stringify({ files: [relative(root, join(folder, "some.test.js"))], name });
    const program = `import("./scripts/test.js").then(({ test }) => test(${choice}))`;
    // A run that is told it has a parent reports to that, and not in words.
    const env = { ...process.env, NODE_TEST_CONTEXT: undefined };
    const { status, stdout, stderr } = spawnSync(process.execPath, { cwd: root, env, input: program });
    return { status, printed: `${stdout}${stderr}` };
  };
  const [matched, whole, unmatched] = ["takes (1", "", "nothing"].map(run);
  assert.deepEqual([matched.status, whole.status, unmatched.status], [0, 1, 1]);
  assert.match(matched.printed, /✔ Takes/);
  assert.doesNotMatch(matched.printed, /breaks/);
  assert.match(whole.printed, /✖ breaks.*npm test \S+some.test.js/s);
  assert.match(unmatched.printed, /has “nothing” in its name/);
});
