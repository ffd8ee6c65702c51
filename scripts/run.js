// The npm commands. Each installs what it needs, so packages are imported only once they are there.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { build } from "./build.js";
import { ensureNode, ensurePackages, WASM_TARGET } from "./setup.js";
import { ensureChromium } from "./setup-browsers.js";
import { ensureRust } from "./setup-rust.js";
import { Failure, root, run, runInstalled, say } from "./shell.js";

/** @param {string} folder */
function runTests(folder) {
  const names = readdirSync(join(root, "tests", folder)).filter((name) => name.endsWith(".test.js"));
  const files = names.map((name) => join("tests", folder, name));
  run(process.execPath, ["--test", "--test-reporter=spec", "--test-concurrency=1", ...files]);
}

/** @type {Record<string, (flags: string[]) => void | Promise<void>>} */
const commands = {
  build,
  async start() {
    await build();
    const { serve } = await import("./serve.js");
    const { address } = await serve(join(root, "dist"), Number(process.env.PORT ?? 8000));
    console.log(`Takeaway is at ${address}/`);
  },
  async test() {
    await build();
    ensureRust();
    await ensureChromium();
    run("cargo", ["test", "--locked", "--quiet"]);
    runTests("node");
    runTests("browser");
  },
  async wide() {
    await build();
    await ensureChromium();
    (await import("./setup-wide.js")).ensureHostsAndCompilers();
    runTests("wide");
  },
  lint() {
    ensureRust(["clippy", "rustfmt"]);
    const clippy = ["clippy", "--locked", "--quiet", "--all-targets"];
    run("cargo", ["fmt", "--all", "--check"]);
    run("cargo", [...clippy, "--workspace", "--", "-Dwarnings"]);
    run("cargo", [...clippy, "--features=binding", `--target=${WASM_TARGET}`, "--", "-Dwarnings"]);
    runInstalled("@biomejs/biome/bin/biome", ["ci", "--error-on-warnings"]);
    runInstalled("typescript/bin/tsc", ["--project", "www"]);
    runInstalled("typescript/bin/tsc", ["--project", "scripts"]);
  },
  format() {
    ensureRust(["rustfmt"]);
    run("cargo", ["fmt", "--all"]);
    runInstalled("@biomejs/biome/bin/biome", ["check", "--write"]);
  },
  async bench(flags) {
    await build();
    await ensureChromium();
    const name =
      ["decide", "batch", "opening", "stalls", "frames", "paste", "formulas"].find((one) =>
        flags.includes(`--${one}`),
      ) ?? "run";
    run(process.execPath, [join("benches", `${name}.js`), ...flags]);
  },
};

const [name = "", ...flags] = process.argv.slice(2);
try {
  const command = commands[name];
  if (!command) throw new Failure(`Choose a command: ${Object.keys(commands).join(", ")}.`);
  ensureNode();
  ensurePackages();
  await command(flags);
} catch (error) {
  if (!(error instanceof Failure)) throw error;
  say(error.message);
  process.exitCode = 1;
}
