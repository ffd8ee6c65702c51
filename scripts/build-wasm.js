// Compiles the crate to build/wasm/takeaway.wasm. Beside it go its JavaScript glue, and the deflated copy that the
// scripts carry.

import { readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { WASM_TARGET } from "./setup.js";
import { output, root, run, runInstalled } from "./shell.js";

const folder = join(root, "build", "wasm");

/** @param {string[]} args */
function runBindgen(...args) {
  run("cargo", ["run", "--locked", "--quiet", "--package=bindgen", "--", ...args]);
}

/** @returns {string} the path of the wasm that Cargo wrote */
function compile() {
  // Panic locations would otherwise carry the builder's home folder into every embed.
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  const flags = ["-Ctarget-feature=+simd128", `--remap-path-prefix=${cargoHome}=cargo`];
  const env = { ...process.env, CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") };
  const target = ["--lib", "--features=binding", "--crate-type=cdylib", "--profile=wasm", `--target=${WASM_TARGET}`];
  run("cargo", ["rustc", "--locked", ...target], { env });
  const metadata = JSON.parse(output("cargo", ["metadata", "--format-version=1", "--no-deps"]) ?? "{}");
  return join(metadata.target_directory, WASM_TARGET, "wasm", "takeaway.wasm");
}

/**
 * wasm-bindgen's script holds one instance for good, so it goes inside a function: each call gets its own.
 * `document` is hidden from it, because it would look for its own address, which a `srcdoc` frame does not have.
 */
function writeGlue() {
  const script = readFileSync(join(folder, "takeaway.js"), "utf8");
  const module = `export function bind() {\nconst document = undefined;\n${script}\nreturn wasm_bindgen;\n}\n`;
  writeFileSync(join(folder, "glue.js"), module);
}

export function buildWasm() {
  runBindgen("glue", compile(), folder);
  writeGlue();
  const [bound, optimised] = [join(folder, "takeaway_bg.wasm"), join(folder, "takeaway.wasm")];
  runInstalled("binaryen/bin/wasm-opt", [bound, "-Oz", "--strip-debug", "--strip-producers", "-o", optimised]);
  runBindgen("deflate", optimised, join(folder, "takeaway.deflated"));
}
