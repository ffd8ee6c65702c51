// The two steps of the build. Each is skipped while the files that it reads and writes are as it left them.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ensureRust } from "./setup-rust.js";
import { root } from "./shell.js";

/** @typedef {{ name: string, reads: string[], writes: string[], run(): Promise<void> }} Step */

/** @type {Step[]} A step imports its packages only when it runs, by which time they are installed. */
const STEPS = [
  {
    name: "wasm",
    reads: [
      "src",
      "Cargo.toml",
      "Cargo.lock",
      ".cargo",
      "package-lock.json",
      "scripts/bindgen",
      "scripts/build-wasm.js",
      "scripts/drop-panics.js",
      "scripts/pack-wasm.js",
      "scripts/packer",
    ],
    writes: ["build/wasm"],
    async run() {
      ensureRust();
      (await import("./build-wasm.js")).buildWasm();
    },
  },
  {
    name: "site",
    reads: ["build/wasm", "www", "index.html", "LICENSE", "Cargo.lock", "package.json", "package-lock.json", "scripts"],
    writes: ["dist", "build/parts.js", "build/rows.js"],
    async run() {
      // Cargo lists the crates whose notices the scripts carry.
      ensureRust();
      await (await import("./build-site.js")).buildSite();
    },
  },
];

/**
 * A hash of the names and contents of these files, and of all the files in these folders.
 * @type {(folder: string, names: string[]) => string}
 */
function fingerprint(folder, names) {
  const hash = createHash("sha256");
  for (const name of names.toSorted()) {
    const path = join(folder, name);
    if (!existsSync(path)) continue;
    hash.update(name).update(statSync(path).isDirectory() ? fingerprint(path, readdirSync(path)) : readFileSync(path));
  }
  return hash.digest("hex");
}

/**
 * Runs a step in a folder, unless it is up to date there.
 * @type {(step: Step, folder: string) => Promise<void>}
 */
export async function update({ name, reads, writes, run }, folder) {
  const stamp = join(folder, "build", `${name}.stamp`);
  // Taken first, so that a file that is saved while the step runs counts as changed.
  const inputs = fingerprint(folder, reads);
  const state = () => `${inputs} ${fingerprint(folder, writes)}`;
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === state()) return;
  mkdirSync(join(folder, "build"), { recursive: true });
  await run();
  writeFileSync(stamp, state());
}

/** @param {string} [only] the name of one step */
export async function build(only) {
  for (const step of STEPS) if (!only || step.name === only) await update(step, root);
}
