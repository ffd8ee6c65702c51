// Compiles the crate to build/wasm/takeaway.wasm. Beside it go its JavaScript glue, the deflated copy that most
// scripts carry, and the packed copy that dist/takeaway.js carries, with its decoder.

import { readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { withoutPanicMessages } from "./drop-panics.js";
import { pack } from "./pack-wasm.js";
import { WASM_TARGET } from "./setup.js";
import { output, root, run, runInstalled } from "./shell.js";

const folder = join(root, "build", "wasm");

const LLVM = [
  // `opt-level = "s"` still inlines any `#[inline]` function that costs up to 325, and "z" makes the solvers' loops
  // up to three times as slow. These limits give nearly the size of "z" at the speed of "s".
  "-inline-threshold=15",
  "-inlinehint-threshold=100",
  // A function with one caller is otherwise always inlined. Kept apart, functions have small frames
  // that look alike, and pack 2 KB smaller.
  "-inline-max-stacksize=64",
  // Partial redundancy elimination copies code into branches, which costs 2 KB and gains no measurable speed.
  "-enable-pre=false",
  "-enable-load-pre=false",
  // Strength reduction in loops costs 1 KB, and gains none either.
  "-disable-lsr",
].map((option) => `-Cllvm-args=${option}`);

const WASM_OPT = [
  // Huge functions compress badly, and a browser compiles each whole before its first call.
  "--one-caller-inline-max-function-size=20",
  // Only a stack that is about to overflow reaches the first kilobyte.
  "--low-memory-unused",
  "-Oz",
  // The alignment of a load or a store is only a hint, which changes no result. One value for all packs 1 KB smaller.
  "--dealign",
  // Like functions then lie within deflate's reach of one another.
  "--reorder-functions-by-name",
  "--strip-debug",
  "--strip-producers",
  "--strip-target-features",
];

/** @param {string[]} args */
function runBindgen(...args) {
  run("cargo", ["run", "--locked", "--quiet", "--package=bindgen", "--", ...args]);
}

/**
 * @param {{ crate: string, profile: string, features: string, options: string[] }} build
 * @returns {string} the path of the wasm that Cargo wrote
 */
function compile({ crate, profile, features, options }) {
  // A source file's path would otherwise name the builder's home folder.
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  const flags = ["-Ctarget-feature=+simd128", `--remap-path-prefix=${cargoHome}=cargo`];
  const env = { ...process.env, CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") };
  const source = [`--package=${crate}`, "--lib", `--features=${features}`];
  const target = ["--crate-type=cdylib", `--profile=${profile}`, `--target=${WASM_TARGET}`];
  run("cargo", ["rustc", "--locked", ...source, ...target, "--", ...options], { env });
  const metadata = JSON.parse(output("cargo", ["metadata", "--format-version=1", "--no-deps"]) ?? "{}");
  return join(metadata.target_directory, WASM_TARGET, profile, `${crate}.wasm`);
}

/**
 * @param {"encoder" | "decoder"} role
 * @returns {Buffer<ArrayBuffer>}
 */
function buildPacker(role) {
  const options = ["-Cstrip=symbols"];
  const features = role === "encoder" ? role : "";
  const wasm = readFileSync(compile({ crate: "packer", profile: "packer", features, options }));
  writeFileSync(join(folder, `${role}.wasm`), wasm);
  return wasm;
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
  runBindgen("glue", compile({ crate: "takeaway", profile: "wasm", features: "binding", options: LLVM }), folder);
  writeGlue();
  const [bound, optimised] = [join(folder, "takeaway_bg.wasm"), join(folder, "takeaway.wasm")];
  writeFileSync(optimised, withoutPanicMessages(readFileSync(bound)));
  runInstalled("binaryen/bin/wasm-opt", [optimised, ...WASM_OPT, "-o", optimised]);
  runBindgen("deflate", optimised, join(folder, "takeaway.deflated"));
  const packed = pack(readFileSync(optimised), buildPacker("encoder"), buildPacker("decoder"));
  writeFileSync(join(folder, "takeaway.packed"), packed);
  // Gzip finds few of the repeats in what has been through base 64.
  runBindgen("deflate", join(folder, "decoder.wasm"), join(folder, "decoder.deflated"));
}
