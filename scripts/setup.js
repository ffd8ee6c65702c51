// Finds or installs what the commands need.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { attempt, cache, Failure, onPath, output, putFirstOnPath, root, run, runInstalled, say } from "./shell.js";

export const WASM_TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96.0";
const OLDEST_RUST_MINOR = Number(/rust-version = "1\.(\d+)/.exec(readFileSync(join(root, "Cargo.toml"), "utf8"))?.[1]);
const CHROME_FOLDERS = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

export function ensurePackages() {
  const stamp = join(root, "node_modules", ".lock-hash");
  const lock = join(root, "package-lock.json");
  // As `prepare`, this runs inside an install that has just fetched the packages.
  if (process.env.npm_lifecycle_event === "prepare" && existsSync(join(root, "node_modules", "esbuild"))) return;
  const hash = createHash("sha256").update(readFileSync(lock)).digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === hash) return;
  say("Installing npm packages…");
  run("npm", ["ci", "--ignore-scripts", "--include=dev", "--no-dry-run"], { stdio: ["ignore", 2, 2] });
  writeFileSync(stamp, hash);
}

function rustBuildsWasm() {
  const minor = Number(/rustc 1\.(\d+)/.exec(output("rustc", ["--version"]) ?? "")?.[1]);
  const library = output("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]);
  return minor >= OLDEST_RUST_MINOR && library !== undefined && existsSync(library);
}

/** Puts a Rust with the wasm target on PATH: the one there, else through rustup, else from conda-forge. */
export function ensureRust() {
  if (rustBuildsWasm()) return;
  if (!existsSync(join(cache, `rust-${CONDA_RUST}`)) && onPath("rustup")) {
    say("Adding the wasm target with rustup…");
    attempt("rustup", ["target", "add", WASM_TARGET], { stdio: "ignore", timeout: 180_000 });
    if (rustBuildsWasm()) return;
  }
  ensureConda(`rust-${CONDA_RUST}`, [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`]);
  if (rustBuildsWasm()) return;
  throw new Failure(
    `Takeaway needs Rust 1.${OLDEST_RUST_MINOR} or newer with the ${WASM_TARGET} target. Install rustup and run ` +
      `"rustup update && rustup target add ${WASM_TARGET}", or install micromamba, and then run this command again.`,
  );
}

/**
 * Puts conda-forge packages on PATH, if micromamba can install them.
 * @param {string} name
 * @param {string[]} packages
 */
export function ensureConda(name, packages) {
  const prefix = join(cache, name);
  const finished = join(prefix, ".finished");
  if (!existsSync(finished)) {
    if (!onPath("micromamba")) return;
    say(`Installing ${packages.join(" and ")} from conda-forge…`);
    rmSync(prefix, { recursive: true, force: true });
    const args = ["create", "--quiet", "--yes", "--prefix", prefix, "--override-channels", "-c", "conda-forge"];
    if (!attempt("micromamba", [...args, ...packages], { stdio: ["ignore", 2, 2] })) return;
    writeFileSync(finished, "");
  }
  putFirstOnPath(join(prefix, "bin"));
}

/**
 * Installs the Debian packages whose programs are missing, where that needs no password.
 * @param {Record<string, string>} packageByProgram
 * @returns {string[]} the packages that are still missing
 */
function installDebian(packageByProgram) {
  const missing = () => Object.entries(packageByProgram).flatMap(([program, name]) => (onPath(program) ? [] : [name]));
  if (missing().length > 0 && onPath("apt-get")) {
    const [command, ...prefix] = process.getuid?.() === 0 ? ["env"] : ["sudo", "-n", "env"];
    const apt = [...prefix, "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"];
    say(`Installing ${missing().join(", ")}…`);
    if (command && attempt(command, [...apt, "update"])) {
      attempt(command, [...apt, "install", "-y", ...missing()], { stdio: ["ignore", "ignore", 2] });
    }
  }
  return missing();
}

/** @param {Record<string, string>} packageByProgram */
export function ensureDebian(packageByProgram) {
  const missing = installDebian(packageByProgram);
  if (missing.length > 0) throw new Failure(`Install these Debian packages, or their equals: ${missing.join(" ")}`);
}

/** Sets CHROMIUM to a browser for the tests. */
export async function ensureChromium() {
  const { chromium } = await import("playwright-core");
  const find = () =>
    onPath("chromium", "chromium-browser", "google-chrome", "google-chrome-stable") ??
    [...CHROME_FOLDERS, chromium.executablePath()].find((path) => existsSync(path));
  if (process.env.CHROMIUM) return;
  if (!find()) installDebian({ chromium: "chromium" });
  try {
    if (!find()) runInstalled("playwright-core/cli.js", ["install", "chromium"]);
  } catch {
    throw new Failure("The tests need Chromium or Chrome. Install one, or set CHROMIUM to its path.");
  }
  process.env.CHROMIUM = find();
}
