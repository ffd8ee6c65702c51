// Finds or installs a Rust that builds both for this machine and for wasm.

import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findMicromamba, hasEnvironment, useConda } from "./conda.js";
import { WASM_TARGET } from "./setup.js";
import { attempt, Failure, onPath, output, root, say } from "./shell.js";

const CONDA_RUST = "1.96.0";
const ENVIRONMENT = `rust-${CONDA_RUST}`;
const OLDEST_MINOR = Number(/rust-version = "1\.(\d+)/.exec(readFileSync(join(root, "Cargo.toml"), "utf8"))?.[1]);

/** The cargo command that each of rustup's components adds. */
const COMPONENTS = { clippy: "clippy", rustfmt: "fmt" };

/** @typedef {keyof typeof COMPONENTS} Component */
/** @typedef {"rust" | "linker" | "target" | Component} Lack */

/** @type {Partial<Record<NodeJS.Platform, string>>} */
const LINKER_ADVICE = {
  darwin: 'Install Xcode\'s command line tools with "xcode-select --install".',
  win32: 'Install Visual Studio\'s Build Tools, with "Desktop development with C++".',
};

/** Build scripts and macros run on this machine. Only a real build sees a configured linker, or a missing C library. */
function links() {
  const folder = mkdtempSync(join(tmpdir(), "takeaway-link-"));
  const manifest = join(folder, "Cargo.toml");
  try {
    writeFileSync(manifest, '[workspace]\n[package]\nname = "probe"\n[[bin]]\nname = "probe"\npath = "main.rs"\n');
    writeFileSync(join(folder, "main.rs"), "fn main() {}\n");
    return attempt("cargo", ["build", "--manifest-path", manifest, "--target-dir", folder], { stdio: "ignore" });
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

/**
 * What the Rust on PATH lacks.
 * @param {Component[]} components
 * @returns {Lack[]}
 */
function lacks(components) {
  const minor = Number(/rustc 1\.(\d+)/.exec(output("rustc", ["--version"]) ?? "")?.[1]);
  if (!(minor >= OLDEST_MINOR && onPath("cargo"))) return ["rust"];
  /** @type {Lack[]} */
  const lacking = components.filter((name) => !output("cargo", [COMPONENTS[name], "--version"]));
  if (!existsSync(output("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]) ?? "")) lacking.push("target");
  if (!links()) lacking.push("linker");
  return lacking;
}

/**
 * What rustup must be told, to add something to a toolchain.
 * @param {Lack} lack
 */
function rustupArguments(lack) {
  return lack === "target" ? ["target", "add", WASM_TARGET] : ["component", "add", lack];
}

/**
 * Apple's and Microsoft's linkers come only from their makers.
 * @param {Lack[]} lacking
 * @param {NodeJS.Platform} platform
 */
function condaHelps(lacking, platform) {
  return !(platform in LINKER_ADVICE && lacking.includes("linker"));
}

/** On Linux the environment has a C compiler under a name of its own, which only its activation script tells cargo. */
function useCondaRust() {
  const prefix = useConda(ENVIRONMENT, [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`]);
  if (!prefix || process.platform !== "linux") return;
  const compiler = readdirSync(join(prefix, "bin")).find((name) => name.endsWith("-conda-linux-gnu-cc"));
  const host = output("rustc", ["--print", "host-tuple"]);
  if (!compiler || !host) return;
  process.env[`CARGO_TARGET_${host.toUpperCase().replaceAll("-", "_")}_LINKER`] ??= compiler;
  // For the benchmark's baseline.
  if (!onPath("cc")) process.env.CC ??= compiler;
}

/**
 * One message with all that the user must do.
 * @param {Lack[]} lacking
 * @param {NodeJS.Platform} platform
 * @param {boolean} hasMicromamba
 */
export function advice(lacking, platform, hasMicromamba) {
  const linker = LINKER_ADVICE[platform] ?? 'Install gcc, as with "sudo apt install build-essential".';
  const steps = lacking.map((lack) => {
    if (lack === "rust") return `Rust 1.${OLDEST_MINOR} or newer. Install rustup, or run "rustup update stable".`;
    if (lack === "linker") return `A C linker. ${linker}`;
    return `Rust's ${lack === "target" ? "wasm target" : lack}. Run "rustup ${rustupArguments(lack).join(" ")}".`;
  });
  const other = hasMicromamba
    ? "Or see above why micromamba failed."
    : "Or install micromamba, which fetches all of it.";
  return [
    "Takeaway cannot be built without:",
    ...steps.map((step) => `  - ${step}`),
    `${condaHelps(lacking, platform) ? `${other} ` : ""}Then run this command again.`,
  ].join("\n");
}

/**
 * Puts a Rust that lacks nothing on PATH: the one there, else that one completed by rustup, else conda-forge's.
 * @param {Component[]} [components]
 */
export function ensureRust(components = []) {
  let lacking = lacks(components);
  const rustupHelps = !lacking.includes("rust") && !lacking.includes("linker");
  if (lacking.length > 0 && rustupHelps && onPath("rustup") && !hasEnvironment(ENVIRONMENT)) {
    for (const args of lacking.map(rustupArguments)) {
      say(`Running rustup ${args.join(" ")}…`);
      attempt("rustup", args, { stdio: "ignore", timeout: 180_000 });
    }
    lacking = lacks(components);
  }
  if (lacking.length > 0 && condaHelps(lacking, process.platform)) {
    useCondaRust();
    if (hasEnvironment(ENVIRONMENT)) lacking = lacks(components);
  }
  if (lacking.length > 0) throw new Failure(advice(lacking, process.platform, findMicromamba() !== undefined));
}
