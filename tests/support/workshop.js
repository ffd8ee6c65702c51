// Scratch projects outside the checkout, built from the recipes in the docs.

import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/shell.js";
import { blocksOf } from "./manual.js";

/** A folder with these files, removed after the test. */
export function project(test, files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "takeaway-"));
  test.after(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** The working tree's sources and packages, with nothing built. */
export function copyOfCheckout(test) {
  const folder = project(test);
  const filter = (path) => ![".git", "target", "node_modules", "build", "dist"].includes(relative(root, path));
  cpSync(root, folder, { recursive: true, preserveTimestamps: true, filter });
  symlinkSync(join(root, "node_modules"), join(folder, "node_modules"));
  return folder;
}

export function runIn(cwd, command, args, options = {}) {
  return execFileSync(command, args, { cwd, encoding: "utf8", stdio: "pipe", ...options }).trim();
}

/** The first code block in this language in a doc that contains `marker`. */
export function recipe(doc, language, marker = "") {
  return blocksOf(doc).find((block) => block.language === language && block.code.includes(marker))?.code;
}

/** Installs packages that only one test needs, such as `yaml@2`, and gives their modules in the same order. */
export function installed(test, ...packages) {
  const names = packages.map((one) => one.replace(/@\d+$/, ""));
  const folder = project(test, {
    "package.json": "{}",
    "all.mjs": `export default await Promise.all(${JSON.stringify(names)}.map((name) => import(name)));`,
  });
  runIn(folder, "npm", ["install", "--no-audit", "--ignore-scripts", ...packages]);
  return import(pathToFileURL(join(folder, "all.mjs"))).then((all) => all.default);
}
