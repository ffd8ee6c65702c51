// What the wide and the slow tests need beyond `npm test`: other browsers, compilers and real site generators.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { installConda, useConda } from "./conda.js";
import { installDebian } from "./debian.js";
import { findFirefox } from "./setup-browsers.js";
import { cache, Failure, onPath, output, putFirstOnPath, run, say } from "./shell.js";

const MKDOCS_MATERIAL = "9.6.21";
const JUPYTERLAB = "4.7.0";
const MDBOOK = "0.5.2";
const HUGO = "0.162.1";
/** Astro 7 and npm 12 do not support Node 20. */
const NODE = "24.16.0";
const ACTIONLINT = "1.7.12";

/**
 * Installs a program from PyPI in an environment of its own.
 * @param {string} name
 * @param {string} version
 * @param {string} program
 */
function ensurePython(name, version, program) {
  const prefix = join(cache, `${name}-${version}`);
  if (!existsSync(join(prefix, "bin", program))) {
    say(`Installing ${name}…`);
    run("python3", ["-m", "venv", prefix]);
    run(join(prefix, "bin", "pip"), ["install", "--quiet", `${name}==${version}`]);
  }
  putFirstOnPath(join(prefix, "bin"));
}

/**
 * @param {string} program
 * @param {string} version
 */
function ensureCondaProgram(program, version) {
  useConda(`${program}-${version}`, [`${program}=${version}`]);
  if (!onPath(program)) throw new Failure(`Install ${program}, or micromamba, which fetches it from conda-forge.`);
}

/** @param {Parameters<typeof installDebian>[0]} probes */
function ensureDebian(probes) {
  if (process.platform !== "linux") throw new Failure("The wide and the slow tests need Linux.");
  const missing = installDebian(probes);
  if (missing.length > 0) throw new Failure(`Install these Debian packages, or their equals: ${missing.join(" ")}`);
}

export function ensureCompilersAndEngines() {
  ensureDebian({
    "firefox-esr": findFirefox,
    "webkit2gtk-driver": () => onPath("WebKitWebDriver"),
    xvfb: () => onPath("Xvfb"),
    "default-jdk-headless": () => onPath("javac"),
    "g++": () => onPath("g++"),
    python3: () => onPath("python3"),
  });
  ensureCondaProgram("actionlint", ACTIONLINT);
}

/** Folders that put a newer Node first on a PATH: none without micromamba. */
export function newerNodeFolders() {
  const prefix = installConda(`nodejs-${NODE}`, [`nodejs=${NODE}`]);
  return prefix ? [join(prefix, "bin")] : [];
}

export function ensureHosts() {
  ensureDebian({
    "g++": () => onPath("g++"),
    // Debian's python3 comes without the part that a new environment needs.
    "python3-venv": () => output("python3", ["-m", "ensurepip", "--version"]),
  });
  ensurePython("jupyterlab", JUPYTERLAB, "jupyter-lab");
  ensurePython("mkdocs-material", MKDOCS_MATERIAL, "mkdocs");
  ensureCondaProgram("mdbook", MDBOOK);
  ensureCondaProgram("hugo", HUGO);
  // Now, since two test files that run side by side would each install it.
  newerNodeFolders();
}
