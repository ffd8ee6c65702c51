// Running other programs. This file uses Node alone, since it runs before anything is installed.

import { spawn, spawnSync } from "node:child_process";
import { accessSync, constants, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** Downloads live outside the checkout, where every clone shares them. */
export const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "takeaway");

/** A failure whose message is all that the user needs. */
export class Failure extends Error {}

/**
 * Progress goes to standard error, which keeps the output of `npm pack` clean.
 * @param {string} message
 */
export function say(message) {
  console.error(message);
}

/**
 * @param {string} command
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function attempt(command, args, options = {}) {
  return spawnSync(command, args, { cwd: root, stdio: "inherit", ...options }).status === 0;
}

/**
 * As `attempt`, but this program goes on meanwhile.
 * @type {(command: string, args: string[]) => Promise<boolean>}
 */
export function attemptMeanwhile(command, args) {
  return new Promise((resolve) => {
    spawn(command, args, { cwd: root, stdio: "inherit" })
      .on("error", () => resolve(false))
      .on("exit", (status) => resolve(status === 0));
  });
}

/** @type {(...call: Parameters<typeof attempt>) => void} */
export function run(command, args, options) {
  if (!attempt(command, args, options)) throw new Failure(`Failed: ${[command, ...args].join(" ")}`);
}

/**
 * What a command prints, or nothing if it fails.
 * @param {string} command
 * @param {string[]} args
 */
export function output(command, args) {
  const result = spawnSync(command, args, { cwd: root, encoding: "utf8", maxBuffer: 1 << 26 });
  return result.status === 0 ? result.stdout.trim() : undefined;
}

/**
 * Runs a JavaScript program from `node_modules`.
 * @param {string} path
 * @param {string[]} args
 */
export function runInstalled(path, args) {
  run(process.execPath, [join(root, "node_modules", path), ...args]);
}

/** @param {string} path */
export function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** @param {string[]} names */
export function onPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  // Windows allows quotes in PATH. The other endings in its PATHEXT are scripts, which only a shell can start.
  const spell = (/** @type {string} */ path) =>
    process.platform === "win32" ? `${path.replaceAll('"', "")}.exe` : path;
  return names.flatMap((name) => folders.map((folder) => spell(join(folder, name)))).find(isProgram);
}

/** @param {string[]} folders */
export function putFirstOnPath(...folders) {
  process.env.PATH = [...folders, process.env.PATH].join(delimiter);
}
