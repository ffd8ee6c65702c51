// What every command needs: Node and the npm packages.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Failure, root, run, say } from "./shell.js";

export const WASM_TARGET = "wasm32-unknown-unknown";

/** npm only warns of a Node that is too old. */
export function ensureNode(version = process.versions.node) {
  const oldest = JSON.parse(readFileSync(join(root, "package.json"), "utf8")).engines.node.replace(">=", "");
  if (version.localeCompare(oldest, "en", { numeric: true }) < 0) {
    throw new Failure(`Takeaway needs Node ${oldest} or newer, and this is ${version}.`);
  }
}

export function ensurePackages() {
  const stamp = join(root, "node_modules", ".lock-hash");
  const lock = join(root, "package-lock.json");
  // As `prepare`, this runs inside an install that has just fetched the packages.
  if (process.env.npm_lifecycle_event === "prepare" && existsSync(join(root, "node_modules", "esbuild"))) return;
  const hash = createHash("sha256").update(readFileSync(lock)).digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === hash) return;
  say("Installing npm packages…");
  // On Windows npm is a script, which needs a shell. Node 24 warns if a shell is given separate arguments.
  run("npm ci --ignore-scripts --include=dev --no-dry-run", [], { shell: true, stdio: ["ignore", 2, 2] });
  writeFileSync(stamp, hash);
}
