// What `npm run test:wide` needs beyond `npm test`: other browsers, real site generators and compilers.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { ensureConda, ensureDebian } from "./setup.js";
import { cache, Failure, onPath, putFirstOnPath, run, say } from "./shell.js";

const MKDOCS_MATERIAL = "9.6.21";
const JUPYTERLAB = "4.7.0";
const MDBOOK = "0.5.2";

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

export function ensureHostsAndCompilers() {
  ensureDebian({
    "firefox-esr": "firefox-esr",
    WebKitWebDriver: "webkit2gtk-driver",
    Xvfb: "xvfb",
    javac: "default-jdk-headless",
    "g++": "g++",
    python3: "python3-venv",
  });
  ensurePython("jupyterlab", JUPYTERLAB, "jupyter-lab");
  ensurePython("mkdocs-material", MKDOCS_MATERIAL, "mkdocs");
  ensureConda(`mdbook-${MDBOOK}`, [`mdbook=${MDBOOK}`]);
  if (!onPath("mdbook")) throw new Failure("Install mdBook, or micromamba, which fetches it from conda-forge.");
}
