// Compiles the crate to build/takeaway.wasm, with its glue in build/glue.js and a zlib copy in
// build/takeaway.wasm.deflate.

import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { WASM_TARGET } from "./setup.js";
import { output, root, run, runInstalled } from "./shell.js";

const FEATURES = ["simd", "bulk-memory", "nontrapping-float-to-int", "sign-ext", "reference-types", "multivalue"];

/** @param {string[]} args */
function runBindgen(...args) {
  run("cargo", ["run", "--locked", "--quiet", "--package=bindgen", "--", ...args]);
}

export function buildWasm() {
  const build = join(root, "build");
  const optimised = join(build, "takeaway.wasm");
  const deflated = `${optimised}.deflate`;
  const metadata = JSON.parse(output("cargo", ["metadata", "--format-version=1", "--no-deps"]) ?? "{}");
  const compiled = join(metadata.target_directory, WASM_TARGET, "wasm", "takeaway.wasm");
  const sourceFolder = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  // Panic locations would otherwise carry the builder's home folder into every embed.
  const flags = ["-Ctarget-feature=+simd128", `--remap-path-prefix=${sourceFolder}=cargo`];
  const env = { ...process.env, CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") };
  const target = ["--lib", "--crate-type=cdylib", "--profile=wasm", `--target=${WASM_TARGET}`];
  // The bindgen step follows the relocations to find the data that only a panic reads.
  run("cargo", ["rustc", "--locked", ...target, "--", "-Clink-arg=--emit-relocs"], { env });
  if (existsSync(deflated) && statSync(deflated).mtimeMs > statSync(compiled).mtimeMs) return;

  mkdirSync(build, { recursive: true });
  runBindgen("glue", compiled, build);
  // The generated glue holds one instance for good. Inside a function, each call gets its own.
  const glue = readFileSync(join(build, "takeaway.js"), "utf8");
  writeFileSync(
    join(build, "glue.js"),
    `export function bind() {\nconst document = undefined;\n${glue}\nreturn wasm_bindgen;\n}\n`,
  );
  const features = FEATURES.map((feature) => `--enable-${feature}`);
  const input = join(build, "takeaway_bg.wasm");
  runInstalled("binaryen/bin/wasm-opt", [
    input,
    "-Os",
    "--converge",
    "--zero-filled-memory",
    // Similar functions end up side by side, where they compress better.
    "--reorder-functions-by-name",
    "--strip-debug",
    "--strip-producers",
    ...features,
    "-o",
    optimised,
  ]);
  runBindgen("deflate", optimised, deflated);
}
