// Prints the events of Node's test runner, and then the files that took longest.

import { isAbsolute, relative } from "node:path";
import { pipeline } from "node:stream/promises";
import { spec } from "node:test/reporters";
import { fileURLToPath } from "node:url";
import { root } from "./shell.js";

/** @typedef {AsyncIterable<{ type: string, data: any }>} Events */

const SLOWEST_SHOWN = 5;

/** @param {string} file a path or a URL */
const fromRoot = (file) => relative(root, isAbsolute(file) ? file : fileURLToPath(file)).replaceAll("\\", "/");

export class Report {
  hasRun = false;
  /** @type {Set<string>} */
  failedFiles = new Set();
  /** @type {Map<string, number>} The time that each file's tests took together. */
  #seconds = new Map();
  #isByName;

  /** @param {boolean} isByName whether tests were chosen by name. Those that were not are then left out. */
  constructor(isByName) {
    this.#isByName = isByName;
  }

  /** @param {Events} events */
  async print(events) {
    await pipeline(this.#chosen(events), new spec(), process.stdout, { end: false });
    if (this.#seconds.size <= SLOWEST_SHOWN) return;
    console.log("The slowest files:");
    for (const [file, seconds] of [...this.#seconds].sort((one, other) => other[1] - one[1]).slice(0, SLOWEST_SHOWN))
      console.log(`${seconds.toFixed(0).padStart(5)} s  ${file}`);
  }

  /** @param {Events} events */
  async *#chosen(events) {
    // A test's start is held back until the next event shows whether it was passed over.
    const starts = [];
    for await (const event of events) {
      const { type, data } = event;
      // A file in which no test matches is itself reported as a test.
      const isPassedOver = this.#isByName && type === "test:pass" && (data.skip || data.name === data.file);
      if (type === "test:start") starts.push(event);
      else if (isPassedOver) starts.pop();
      // Totals of no tests would hide that Cargo has just run some.
      else if (type !== "test:diagnostic" || this.hasRun) {
        if (type === "test:pass" || type === "test:fail") this.#count(data, type === "test:fail");
        yield* [...starts.splice(0), event];
      }
    }
  }

  /** @type {(test: { file: string, nesting: number, details: { duration_ms: number } }, hasFailed: boolean) => void} */
  #count({ file, nesting, details }, hasFailed) {
    const path = fromRoot(file);
    this.hasRun = true;
    if (hasFailed) this.failedFiles.add(path);
    if (nesting === 0) this.#seconds.set(path, (this.#seconds.get(path) ?? 0) + details.duration_ms / 1000);
  }
}
