// What set-up looks for and says, also on systems that the tests do not run on.

import assert from "node:assert/strict";
import { chmodSync } from "node:fs";
import { delimiter, join } from "node:path";
import test from "node:test";
import { findMicromamba } from "../../scripts/conda.js";
import { ensureNode } from "../../scripts/setup.js";
import { findChromium, findFirefox } from "../../scripts/setup-browsers.js";
import { advice } from "../../scripts/setup-rust.js";
import { onPath } from "../../scripts/shell.js";
import { project } from "../support/workshop.js";

const onLinux = { skip: process.platform !== "linux" && "this system's own programs would be found" };

function withPrograms(t, programs, others = {}) {
  const folder = project(t, { ...Object.fromEntries(programs.map((name) => [name, ""])), ...others });
  for (const name of programs) chmodSync(join(folder, name), 0o755);
  return folder;
}

function setVariables(t, variables) {
  const before = process.env;
  process.env = { ...before, ...variables };
  t.after(() => {
    process.env = before;
  });
}

test("a Node that is too old is refused by name", () => {
  for (const version of ["8.17.0", "18.20.4"]) assert.throws(() => ensureNode(version), /needs Node 20 or newer/);
  for (const version of ["20.0.0", "100.0.0"]) assert.doesNotThrow(() => ensureNode(version));
});

test("each system is told its own linker, and of micromamba only where that brings one", () => {
  assert.match(advice(["linker"], "linux", false), /build-essential.*install micromamba/s);
  for (const [platform, tools] of [
    ["darwin", /xcode-select --install/],
    ["win32", /Build Tools/],
  ]) {
    assert.match(advice(["linker"], platform, false), tools);
    assert.doesNotMatch(advice(["target", "linker"], platform, false), /micromamba|apt/);
    assert.match(advice(["target"], platform, false), /rustup target add wasm32-unknown-unknown.*micromamba/s);
  }
  assert.match(advice(["rust"], "linux", true), /why micromamba failed/);
});

test("a folder or a plain file on PATH is no program", onLinux, (t) => {
  const folder = withPrograms(t, ["c/tool"], { "a/tool/inside": "", "b/tool": "" });
  setVariables(t, { PATH: ["a", "b", "c"].map((name) => join(folder, name)).join(delimiter) });
  assert.equal(onPath("tool"), join(folder, "c/tool"));
});

test("micromamba is found where its shell function has it", onLinux, (t) => {
  const folder = withPrograms(t, ["elsewhere/micromamba"]);
  setVariables(t, { PATH: folder, MAMBA_EXE: join(folder, "elsewhere/micromamba") });
  assert.equal(findMicromamba(), join(folder, "elsewhere/micromamba"));
});

test("browsers are found in Windows' folders for one user and for all", onLinux, (t) => {
  const programs = ["local/Google/Chrome/Application/chrome.exe", "all/Mozilla Firefox/firefox.exe"];
  const folder = withPrograms(t, programs);
  setVariables(t, { PATH: folder, LOCALAPPDATA: join(folder, "local"), ProgramFiles: join(folder, "all") });
  assert.deepEqual(
    [findChromium(), findFirefox()],
    programs.map((name) => join(folder, name)),
  );
});
