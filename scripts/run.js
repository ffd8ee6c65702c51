// The npm commands. Each installs what it needs, so packages are imported only once they are there.

import { join } from "node:path";
import { build } from "./build.js";
import { chooseTests } from "./choose-tests.js";
import { ensureNode, ensurePackages, WASM_TARGET } from "./setup.js";
import { ensureChromium } from "./setup-browsers.js";
import { ensureRust } from "./setup-rust.js";
import { Failure, root, run, runInstalled, say } from "./shell.js";

/**
 * @param {Parameters<typeof chooseTests>[0]} suite
 * @returns {(args: string[]) => Promise<void>}
 */
const testing = (suite) => async (args) => {
  const choice = chooseTests(suite, args, process.env.INIT_CWD);
  // The wasm comes before Rust's tests, since Cargo would have its tools wait for their compile.
  if (choice.files.some((file) => file.endsWith(".js"))) await build("wasm");
  await (await import("./test.js")).test(choice, () => build("site"));
};

/** @type {Record<string, (flags: string[]) => void | Promise<void>>} */
const commands = {
  build: () => build(),
  async start() {
    await build();
    const { serve } = await import("./serve.js");
    const { address } = await serve(join(root, "dist"), Number(process.env.PORT ?? 8000));
    console.log(`Takeaway is at ${address}/`);
  },
  test: testing("test"),
  wide: testing("wide"),
  slow: testing("slow"),
  lint() {
    ensureRust(["clippy", "rustfmt"]);
    const clippy = ["clippy", "--locked", "--quiet", "--all-targets"];
    run("cargo", ["fmt", "--all", "--check"]);
    run("cargo", [...clippy, "--workspace", "--", "-Dwarnings"]);
    run("cargo", [...clippy, "--features=binding", `--target=${WASM_TARGET}`, "--", "-Dwarnings"]);
    // The packer is only ever wasm. Without its feature it is the decoder, and with it the encoder.
    for (const features of ["--features=", "--features=encoder"])
      run("cargo", [
        "clippy",
        "--locked",
        "--quiet",
        "--package=packer",
        features,
        `--target=${WASM_TARGET}`,
        "--",
        "-Dwarnings",
      ]);
    runInstalled("@biomejs/biome/bin/biome", ["ci", "--error-on-warnings"]);
    for (const project of ["www", "www/node", "scripts"]) runInstalled("typescript/bin/tsc", ["--project", project]);
  },
  format() {
    ensureRust(["rustfmt"]);
    run("cargo", ["fmt", "--all"]);
    runInstalled("@biomejs/biome/bin/biome", ["check", "--write"]);
  },
  async bench(flags) {
    await build();
    // Where there is no other C compiler, the baseline uses the one that comes with conda-forge's Rust.
    ensureRust();
    await ensureChromium();
    const name =
      [
        "decide",
        "batch",
        "opening",
        "crowd",
        "stalls",
        "frames",
        "paste",
        "formulas",
        "pictures",
        "rows",
        "splits",
      ].find((one) => flags.includes(`--${one}`)) ?? "run";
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
