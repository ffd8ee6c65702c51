// What `npm run test:wide` needs beyond `npm test`: other browsers, real site generators and compilers.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { ensureConda, ensureDebian } from "./setup.js";
import { cache, Failure, onPath, putFirstOnPath, run, say } from "./shell.js";

const MKDOCS_MATERIAL = "9.6.21";
const MDBOOK = "0.5.2";

function ensureMkDocs() {
  const prefix = join(cache, `mkdocs-material-${MKDOCS_MATERIAL}`);
  if (!existsSync(join(prefix, "bin", "mkdocs"))) {
    say("Installing MkDocs Material…");
    run("python3", ["-m", "venv", prefix]);
    run(join(prefix, "bin", "pip"), ["install", "--quiet", `mkdocs-material==${MKDOCS_MATERIAL}`]);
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
  ensureMkDocs();
  ensureConda(`mdbook-${MDBOOK}`, [`mdbook=${MDBOOK}`]);
  if (!onPath("mdbook")) throw new Failure("Install mdBook, or micromamba, which fetches it from conda-forge.");
}
