// Compiles the crate to build/takeaway.wasm, with its glue in build/glue.js and the packed copy that
// the scripts carry in build/takeaway.packed.

import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { toLanes } from "./lanes.js";
import { WASM_TARGET } from "./setup.js";
import { output, root, run, runInstalled } from "./shell.js";

const FEATURES = ["simd", "bulk-memory", "nontrapping-float-to-int", "sign-ext", "reference-types", "multivalue"];

const SMALLER = [
  // Less inlining makes the script 9 KB smaller. What a hot loop calls is marked `#[inline(always)]` instead.
  "-Cllvm-args=--inline-threshold=15",
  "-Cllvm-args=--inlinehint-threshold=25",
  // Nothing recurses deeply, and the data after a small stack has shorter addresses.
  "-Clink-arg=-zstack-size=262144",
];

/** Takes the place of the glue's loaders, which fetch and stream and so are of no use to an inlined module. */
const START = `async ({ module_or_path }) => {
  const made = await WebAssembly.instantiate(module_or_path, __wbg_get_imports());
  return __wbg_finalize_init(made.instance ?? made);
}`;

/** @param {string[]} args */
function runBindgen(...args) {
  run("cargo", ["run", "--locked", "--quiet", "--package=bindgen", "--", ...args]);
}

export function buildWasm() {
  const build = join(root, "build");
  const optimised = join(build, "takeaway.wasm");
  const packed = join(build, "takeaway.packed");
  const metadata = JSON.parse(output("cargo", ["metadata", "--format-version=1", "--no-deps"]) ?? "{}");
  const compiled = join(metadata.target_directory, WASM_TARGET, "wasm", "takeaway.wasm");
  const sourceFolder = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  // Panic locations would otherwise carry the builder's home folder into every embed.
  const flags = ["-Ctarget-feature=+simd128", `--remap-path-prefix=${sourceFolder}=cargo`];
  const env = { ...process.env, CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") };
  const target = ["--lib", "--features=binding", "--crate-type=cdylib", "--profile=wasm", `--target=${WASM_TARGET}`];
  // The bindgen step follows the relocations to find what only a panic reaches.
  run("cargo", ["rustc", "--locked", ...target, "--", "-Clink-arg=--emit-relocs", ...SMALLER], { env });
  if (existsSync(packed) && statSync(packed).mtimeMs > statSync(compiled).mtimeMs) return;

  mkdirSync(build, { recursive: true });
  runBindgen("glue", compiled, build);
  // The generated glue holds one instance for good. Inside a function, each call gets its own.
  const glue = readFileSync(join(build, "takeaway.js"), "utf8")
    .replace("__wbg_init, { initSync }", START)
    // Text goes in by one call to the encoder. The glue's own loop takes a quarter of a second over a long paste.
    .replace("realloc === undefined", "true");
  writeFileSync(
    join(build, "glue.js"),
    `export function bind() {\nconst document = undefined;\n${glue}\nreturn wasm_bindgen;\n}\n`,
  );
  const features = FEATURES.map((feature) => `--enable-${feature}`);
  const input = join(build, "takeaway_bg.wasm");
  runInstalled("binaryen/bin/wasm-opt", [
    input,
    ...["-Oz", "--gufa", "-Oz", "--converge"],
    // These two make the wasm longer, and its deflated copy shorter.
    ...["--one-caller-inline-max-function-size=8", "--skip-pass=local-cse"],
    ...["--zero-filled-memory", "--low-memory-unused"],
    "--strip-debug",
    "--strip-producers",
    "--strip-target-features",
    ...features,
    "-o",
    optimised,
  ]);
  const parts = toLanes(readFileSync(optimised)).map((bytes, index) => {
    const path = join(build, `lane-${index}`);
    writeFileSync(path, bytes);
    return path;
  });
  runBindgen("deflate", packed, ...parts);
}
