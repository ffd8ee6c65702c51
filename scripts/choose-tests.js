// Which tests a command's arguments ask for.

import { readdirSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { Failure, root } from "./shell.js";

/** @typedef {{ files: string[], name: string }} Choice `files` are relative to the root. An empty `name` matches all. */

/** The folders in tests/ that each command runs. */
export const SUITES = { test: ["rust", "node", "browser"], wide: ["wide"], slow: ["slow"] };

/** @param {string} folder */
function filesIn(folder) {
  const names = readdirSync(join(root, "tests", folder)).filter((name) => /\.(test\.js|rs)$/.test(name));
  return names.map((name) => `tests/${folder}/${name}`);
}

/**
 * The test files at a path, or whose path ends in it.
 * @param {string} path
 */
function filesAt(path) {
  const spelled = relative(root, resolve(root, path)).replaceAll("\\", "/");
  const all = Object.values(SUITES).flat().flatMap(filesIn);
  const found = all.filter((file) => `/${file}`.endsWith(`/${spelled}`) || file.startsWith(`${spelled}/`));
  if (found.length === 0) throw new Failure(`There is no test file at “${path}”.`);
  return found;
}

/** @param {string} argument */
const isPath = (argument) => /\.(js|rs)$|^(\.[\\/])?tests([\\/]|$)/.test(argument);

/**
 * An argument is a test file, a folder of them, or words from a test's name.
 * @type {(suite: keyof typeof SUITES, args: string[]) => Choice}
 */
export function chooseTests(suite, args) {
  const flag = args.find((argument) => argument.startsWith("--"));
  if (flag) throw new Failure(`“${flag}” is not an option. Give a test file, or words from a test's name.`);
  const paths = args.filter(isPath);
  return {
    files: paths.length > 0 ? [...new Set(paths.flatMap(filesAt))] : SUITES[suite].flatMap(filesIn),
    name: args.filter((argument) => !isPath(argument)).join(" "),
  };
}
