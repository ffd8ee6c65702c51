// Runs the chosen tests: Rust's through Cargo, and the other files side by side through Node's runner.

import { writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { basename, dirname, join } from "node:path";
import { run as runFiles } from "node:test";
import { ensureChromium } from "./setup-browsers.js";
import { ensureCompilersAndEngines, ensureHosts } from "./setup-hosts.js";
import { ensureRust } from "./setup-rust.js";
import { attemptMeanwhile, Failure, output, root, run, say } from "./shell.js";
import { Report } from "./test-report.js";

/** @type {Record<string, (() => unknown)[]>} What the tests of each folder need. */
const NEEDS = {
  rust: [ensureRust],
  browser: [ensureChromium],
  wide: [ensureChromium, ensureCompilersAndEngines],
  slow: [ensureChromium, ensureCompilersAndEngines, ensureRust, ensureHosts],
};

/** A browser test often waits for a frame, so one process more than there are cores keeps them all busy. */
const PROCESSES = availableParallelism() + 1;

/** @type {(name: string) => RegExp} These words anywhere in a name, in any case. Rust joins them with `_`. */
const patternOf = (name) => new RegExp(name.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&").replaceAll(" ", "[ _]"), "i");

/** @typedef {{ hasRun: boolean, complaint?: string }} Outcome `complaint` says what failed. */

/**
 * `main.rs` stands for all the crate's tests, those in src/ too.
 * @type {(files: string[], name: string) => Promise<Outcome>}
 */
async function testRust(files, name) {
  const [cargoTest, modules] = [["test", "--locked", "--quiet"], files.map((file) => basename(file, ".rs"))];
  /** @type {(...args: string[]) => Promise<Outcome>} */
  const runCargo = async (...args) =>
    (await attemptMeanwhile("cargo", [...cargoTest, ...args]))
      ? { hasRun: true }
      : { hasRun: true, complaint: "Some Rust tests failed. To run one, give its name: npm test tests/rust NAME" };
  const isWholeCrate = modules.includes("main");
  if (isWholeCrate && !name) return runCargo();
  cargoTest.push(isWholeCrate ? "--tests" : "--test=rust");
  run("cargo", [...cargoTest, "--no-run"]);
  const chosen = (output("cargo", [...cargoTest, "--", "--list"])?.match(/^\S+(?=: test$)/gm) ?? []).filter(
    (test) => (isWholeCrate || modules.includes(test.split("::")[0] ?? "")) && patternOf(name).test(test),
  );
  return chosen.length > 0 ? runCargo("--", "--exact", "--format=pretty", ...chosen) : { hasRun: false };
}

/**
 * Starting Playwright and Chromium costs more than most test files do, so the files of tests/browser run in
 * batches, one for each process. A batch is a module that imports its files.
 * @type {(files: string[]) => Map<string, string[]>} the files of each batch, by its path
 */
function writeBatches(files) {
  const inBrowser = files.filter((file) => file.startsWith("tests/browser/"));
  const batches = new Map();
  if (inBrowser.length <= PROCESSES) return batches;
  for (let batch = 0; batch < PROCESSES; batch++) {
    const path = `build/browser-tests-${batch + 1}.js`;
    const own = inBrowser.filter((_, index) => index % PROCESSES === batch);
    writeFileSync(join(root, path), own.map((file) => `import "../${file}";\n`).join(""));
    batches.set(path, own);
  }
  return batches;
}

/** @type {(files: string[], name: string) => Promise<Report>} */
async function runSideBySide(files, name) {
  const report = new Report(name !== "");
  const events = runFiles({
    files: files.map((file) => join(root, file)),
    testNamePatterns: name ? [patternOf(name)] : undefined,
    concurrency: PROCESSES,
  });
  await report.print(events);
  return report;
}

/** @type {(files: string[], name: string) => Promise<Outcome>} */
async function testJavaScript(files, name) {
  const batches = writeBatches(files);
  const batched = [...batches.values()].flat();
  const unbatched = files.filter((file) => !batched.includes(file));
  const { hasRun, failedFiles } = await runSideBySide([...batches.keys(), ...unbatched], name);
  if (failedFiles.size === 0) return { hasRun };

  const failed = [...failedFiles].filter((file) => !batches.has(file));
  const stopped = [...failedFiles].flatMap((file) => batches.get(file) ?? []);
  if (stopped.length > 0) {
    say(`One broken file stops its whole batch, so these ${stopped.length} files now run one by one.`);
    const { failedFiles: broken } = await runSideBySide(stopped, name);
    failed.push(...(broken.size > 0 ? broken : stopped));
  }
  const complaint = `Some tests failed. To run just their files: npm test ${[...new Set(failed)].join(" ")}`;
  return { hasRun, complaint };
}

/**
 * @param {import("./choose-tests.js").Choice} choice
 * @param {() => Promise<void>} [buildSite] makes what the JavaScript tests need
 */
export async function test({ files, name }, buildSite) {
  for (const ensure of new Set(files.flatMap((file) => NEEDS[file.split("/")[1] ?? ""] ?? []))) await ensure();
  const [rust, javaScript] = [".rs", ".js"].map((ending) => files.filter((file) => file.endsWith(ending)));
  // Building the site keeps only one core busy, so Rust's tests run beside it. If it fails, they still end first.
  const inRust = rust?.length ? [testRust(rust, name)] : [];
  const building = javaScript?.length ? buildSite?.() : undefined;
  await Promise.allSettled([...inRust, building]);
  await building;
  const outcomes = await Promise.all(inRust);
  if (javaScript?.length) outcomes.push(await testJavaScript(javaScript, name));
  const complaints = outcomes.flatMap(({ complaint }) => complaint ?? []);
  if (complaints.length > 0) throw new Failure(complaints.join("\n"));
  if (outcomes.some(({ hasRun }) => hasRun)) return;
  if (!name) throw new Failure(`${files.join(", ")} has no tests.`);
  const folders = [...new Set(files.map((file) => dirname(file)))].join(", ");
  throw new Failure(
    `None of these tests in ${folders} has “${name}” in its name. npm test, npm run test:wide and npm run test:slow each search their own folders.`,
  );
}
