// Programs from conda-forge, each set in an environment of its own in the cache.

import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { attempt, cache, isProgram, onPath, putFirstOnPath, say } from "./shell.js";

/** Written last, so that an interrupted install starts again. */
const FINISHED = ".finished";

/** Where an environment keeps its programs. */
const PROGRAM_FOLDERS = process.platform === "win32" ? ["", "Library/bin", "Scripts", "bin"] : ["bin"];

/** @param {string} name */
export function hasEnvironment(name) {
  return existsSync(join(cache, name, FINISHED));
}

/** Its installer may leave only a shell function, and the program's path in MAMBA_EXE. */
export function findMicromamba() {
  const named = process.env.MAMBA_EXE;
  return onPath("micromamba") ?? (named && isProgram(named) ? named : undefined);
}

/**
 * Installs conda-forge packages, if micromamba can.
 * @param {string} name
 * @param {string[]} packages
 * @returns {string | undefined} the environment's folder
 */
export function installConda(name, packages) {
  const prefix = join(cache, name);
  if (!hasEnvironment(name)) {
    const micromamba = findMicromamba();
    if (!micromamba) return undefined;
    say(`Installing ${packages.join(" and ")} from conda-forge into ${prefix}…`);
    rmSync(prefix, { recursive: true, force: true });
    const args = ["create", "--quiet", "--yes", "--prefix", prefix, "--override-channels", "-c", "conda-forge"];
    if (!attempt(micromamba, [...args, ...packages], { stdio: ["ignore", 2, 2] })) return undefined;
    writeFileSync(join(prefix, FINISHED), "");
  }
  return prefix;
}

/**
 * Also puts their programs on PATH.
 * @type {typeof installConda}
 */
export function useConda(name, packages) {
  const prefix = installConda(name, packages);
  if (prefix) putFirstOnPath(...PROGRAM_FOLDERS.map((folder) => join(prefix, folder)));
  return prefix;
}
