// The notices of everything that ends up inside the built scripts.

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { WASM_TARGET } from "./setup.js";
import { output, root } from "./shell.js";

/** @returns {[name: string, folder: string][]} */
function linkedCrates() {
  const tree = [
    "tree",
    "--locked",
    "--all-features",
    `--target=${WASM_TARGET}`,
    "--edges=normal,no-proc-macro",
    "--prefix=none",
  ];
  const names = new Set((output("cargo", tree) ?? "").split("\n").map((line) => line.split(" ")[0]));
  const metadata = output("cargo", [
    "metadata",
    "--locked",
    "--all-features",
    "--format-version=1",
    `--filter-platform=${WASM_TARGET}`,
  ]);
  /** @type {{ name: string, manifest_path: string }[]} */
  const crates = JSON.parse(metadata ?? "").packages;
  return crates.filter(({ name }) => names.has(name)).map((crate) => [crate.name, dirname(crate.manifest_path)]);
}

export function licences() {
  /** @type {Map<string, string[]>} */
  const namesByText = new Map();
  for (const [name, folder] of [...linkedCrates(), ["preact", join(root, "node_modules", "preact")]]) {
    const file = readdirSync(folder).find((entry) => /^LICENSE(-MIT)?(\.md|\.txt)?$/.test(entry));
    if (!file) throw new Error(`${name} has no licence file.`);
    const text = readFileSync(join(folder, file), "utf8").trim();
    namesByText.set(text, [...(namesByText.get(text) ?? []), name]);
  }
  return [...namesByText].map(([text, names]) => `== ${names.join(", ")} ==\n\n${text}\n`).join("\n");
}
