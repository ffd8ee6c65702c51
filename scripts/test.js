// Runs the chosen tests: Rust's through Cargo, and the other files side by side through Node's runner.

import { writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { basename, join } from "node:path";
import { run as runFiles } from "node:test";
import { ensureChromium } from "./setup-browsers.js";
import { ensureCompilersAndEngines, ensureHosts } from "./setup-hosts.js";
import { ensureRust } from "./setup-rust.js";
import { Failure, output, root, run } from "./shell.js";
import { Report } from "./test-report.js";

/** @type {Record<string, (() => unknown)[]>} What the tests of each folder need. */
const NEEDS = {
  rust: [ensureRust],
  browser: [ensureChromium],
  wide: [ensureChromium, ensureCompilersAndEngines],
  slow: [ensureChromium, ensureRust, ensureHosts],
};

const CORES = availableParallelism();

/** @type {(name: string) => RegExp} These words anywhere in a name, in any case. Rust joins them with `_`. */
const patternOf = (name) => new RegExp(name.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&").replaceAll(" ", "[ _]"), "i");

/**
 * `main.rs` stands for all the crate's tests, those in src/ too.
 * @type {(files: string[], name: string) => boolean} whether any test was run
 */
function testRust(files, name) {
  const [cargoTest, modules] = [["test", "--locked", "--quiet"], files.map((file) => basename(file, ".rs"))];
  const isWholeCrate = modules.includes("main");
  if (isWholeCrate && !name) {
    run("cargo", cargoTest);
    return true;
  }
  cargoTest.push(isWholeCrate ? "--tests" : "--test=rust");
  run("cargo", [...cargoTest, "--no-run"]);
  const chosen = (output("cargo", [...cargoTest, "--", "--list"])?.match(/^\S+(?=: test$)/gm) ?? []).filter(
    (test) => (isWholeCrate || modules.includes(test.split("::")[0] ?? "")) && patternOf(name).test(test),
  );
  if (chosen.length > 0) run("cargo", [...cargoTest, "--", "--exact", "--format=pretty", ...chosen]);
  return chosen.length > 0;
}

/**
 * Starting Playwright and Chromium costs more than most test files do, so the files of tests/browser run in
 * batches, one for each core. A batch is a module that imports its files.
 * @param {string[]} files
 */
function inBatches(files) {
  const inBrowser = files.filter((file) => file.startsWith("tests/browser/"));
  if (inBrowser.length <= CORES) return files;
  const batches = Array.from({ length: CORES }, (_, batch) => {
    const path = `build/browser-tests-${batch + 1}.js`;
    const own = inBrowser.filter((_, index) => index % CORES === batch);
    writeFileSync(join(root, path), own.map((file) => `import "../${file}";\n`).join(""));
    return path;
  });
  return [...batches, ...files.filter((file) => !inBrowser.includes(file))];
}

/** @type {(files: string[], name: string) => Promise<boolean>} whether any test was run */
async function testJavaScript(files, name) {
  const report = new Report(name !== "");
  // A browser test often waits for a frame, so one process more than there are cores keeps them all busy.
  const events = runFiles({
    files: inBatches(files).map((file) => join(root, file)),
    testNamePatterns: name ? [patternOf(name)] : undefined,
    concurrency: CORES + 1,
  });
  await report.print(events);
  if (report.failedFiles.size > 0)
    throw new Failure(`Some tests failed. To run just their files: npm test ${[...report.failedFiles].join(" ")}`);
  return report.hasRun;
}

/** @param {import("./choose-tests.js").Choice} choice */
export async function test({ files, name }) {
  for (const ensure of new Set(files.flatMap((file) => NEEDS[file.split("/")[1] ?? ""] ?? []))) await ensure();
  const [rust, javaScript] = [".rs", ".js"].map((ending) => files.filter((file) => file.endsWith(ending)));
  const ranRust = rust?.length ? testRust(rust, name) : false;
  const ranJavaScript = javaScript?.length ? await testJavaScript(javaScript, name) : false;
  if (!ranRust && !ranJavaScript)
    throw new Failure(name ? `None of these tests has “${name}” in its name.` : `${files.join(", ")} has no tests.`);
}
