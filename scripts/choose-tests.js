// Which tests a command's arguments ask for.

import { readdirSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { Failure, root } from "./shell.js";

/** @typedef {{ files: string[], name: string }} Choice `files` are relative to the root. An empty `name` matches all. */

/** The folders in tests/ that each command runs. */
export const SUITES = { test: ["rust", "node", "browser"], wide: ["wide"], slow: ["slow"] };

const USAGE = "Give test files, folders, or words from a test's name, as in: npm test play.test.js undo";

/** @param {string} folder */
function filesIn(folder) {
  const names = readdirSync(join(root, "tests", folder)).filter((name) => /\.(test\.js|rs)$/.test(name));
  return names.map((name) => `tests/${folder}/${name}`);
}

/**
 * The test files at a path from the folder `from`. Failing that, those whose path has it as a part: the command's `own`
 * before all others.
 * @type {(path: string, own: string[], from: string) => string[]}
 */
function filesAt(path, own, from) {
  const all = Object.values(SUITES).flat().flatMap(filesIn);
  /** @param {string} folder */
  const spelledFrom = (folder) => `/${relative(root, resolve(folder, path)).replaceAll("\\", "/")}/`;
  const found = [
    all.filter((file) => `/${file}/`.startsWith(spelledFrom(from))),
    ...[own, all].map((files) => files.filter((file) => `/${file}/`.includes(spelledFrom(root)))),
  ].find((files) => files.length > 0);
  if (!found) throw new Failure(`There is no test file at “${path}”. ${USAGE}`);
  return found;
}

/** @param {string} argument */
const isPath = (argument) => /\.(js|rs)$|[\\/]$|^(tests|\.\.?)([\\/]|$)/.test(argument);

/**
 * An argument is a test file, a folder of them, or words from a test's name.
 * @type {(suite: keyof typeof SUITES, args: string[], from?: string) => Choice} `from` is where they were typed.
 */
export function chooseTests(suite, args, from = root) {
  const flag = args.find((argument) => /^--?[a-z]/i.test(argument));
  if (flag) throw new Failure(`“${flag}” is not an option. ${USAGE}`);
  // A failure is reported with its line and column.
  const plain = args.map((argument) => argument.replace(/(\.js|\.rs)(:\d+)+$/, "$1").replace(/\.test$/, ".test.js"));
  const [paths, own] = [plain.filter(isPath), SUITES[suite].flatMap(filesIn)];
  return {
    files: paths.length > 0 ? [...new Set(paths.flatMap((path) => filesAt(path, own, from)))] : own,
    name: plain.filter((argument) => !isPath(argument)).join(" "),
  };
}
