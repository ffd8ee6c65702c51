// Set-up on machines that lack something. Each is a PATH with only the chosen programs.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import test from "node:test";
import { pathToFileURL } from "node:url";
import { findMicromamba } from "../../scripts/conda.js";
import { onPath, output, root } from "../../scripts/shell.js";
import { copyOfCheckout, project } from "../support/workshop.js";

const ofToolchain = (name) => join(output("rustc", ["--print", "sysroot"]), "bin", name);
const RUST = ["cargo", "rustc"].map(ofToolchain);
const micromamba = findMicromamba();
const script = (name) => pathToFileURL(join(root, "scripts", name)).href;

/** A folder with these files, and a way to run Node in it with no programs but these. */
function machine(t, programs, files = {}, variables = {}) {
  const folder = project(t, files);
  const bin = join(folder, "bin");
  mkdirSync(bin);
  for (const program of programs) symlinkSync(program, join(bin, basename(program)));
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(CARGO_(TARGET|BUILD)_.*|CC|MAMBA_EXE)$/.test(name),
  );
  const homes = { XDG_CACHE_HOME: join(folder, "cache"), CARGO_HOME: join(folder, "cargo") };
  const env = { ...Object.fromEntries(inherited), ...homes, PATH: bin, ...variables };
  const node = (...args) => spawnSync(process.execPath, args, { cwd: folder, env, encoding: "utf8" });
  return { folder, bin, node };
}

for (const [lacking, programs, remedy] of [
  ["Rust", [], /Rust 1\.\d+ or newer\. Install rustup/],
  ["a linker", RUST, /A C linker\. Install gcc/],
]) {
  test(`without ${lacking} or micromamba, a command says what to install and nothing else`, (t) => {
    const { status, stderr } = machine(t, programs).node(join(copyOfCheckout(t), "scripts/run.js"), "start");
    const [first, step, last, ...rest] = stderr.trim().split("\n");
    assert.deepEqual([status, first, rest], [1, "Takeaway cannot be built without:", []]);
    assert.match(step, remedy);
    assert.match(last, /Or install micromamba/);
  });
}

test("rustup is asked for a component that is missing, and a linker that is not called cc is accepted", (t) => {
  const variable = `CARGO_TARGET_${output("rustc", ["--print", "host-tuple"]).toUpperCase().replaceAll("-", "_")}_LINKER`;
  const ensure = `import { ensureRust } from "${script("setup-rust.js")}"; ensureRust(["rustfmt"]);`;
  const programs = [...RUST, ...["g++", "ld", "ln"].map((name) => onPath(name))];
  const { bin, node } = machine(t, programs, { "ensure.mjs": ensure }, { [variable]: "g++" });
  const formatter = ["cargo-fmt", "rustfmt"].map((name) => `"${ofToolchain(name)}"`).join(" ");
  const rustup = `#!/bin/sh\necho "$@" >> "${bin}/asked"\nln -s ${formatter} "${bin}"\n`;
  writeFileSync(join(bin, "rustup"), rustup, { mode: 0o755 });
  const { status, stderr } = node("ensure.mjs");
  assert.equal(status, 0, stderr);
  assert.equal(readFileSync(join(bin, "asked"), "utf8"), "component add rustfmt\n");
});

test("without a linker, micromamba brings one for build scripts, doctests, clippy and C", {
  skip: !micromamba,
}, (t) => {
  const { node } = machine(t, [...RUST, micromamba, "/bin/sh"], {
    "Cargo.toml": '[package]\nname = "user"\nedition = "2024"\n',
    "build.rs": "fn main() {}",
    "src/lib.rs": "/// ```\n/// assert_eq!(user::SEVEN, 7);\n/// ```\npub const SEVEN: u8 = 7;",
    "baseline.c": '#include <stdio.h>\nint main(void) { puts("C runs"); }',
    "use.mjs": `import { ensureRust } from "${script("setup-rust.js")}";
      import { run } from "${script("shell.js")}";
      ensureRust(["clippy", "rustfmt"]);
      const here = { cwd: process.cwd() };
      run("cargo", ["test", "--doc"], here);
      run("cargo", ["clippy", "--target=wasm32-unknown-unknown"], here);
      run(process.env.CC, ["-o", "baseline", "baseline.c"], here);
      run("./baseline", [], here);`,
  });
  const { status, stdout, stderr } = node("use.mjs");
  assert.equal(status, 0, stderr);
  assert.match(stdout, /1 passed.*C runs/s);
});
