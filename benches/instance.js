// A fresh instance of the built wasm, driven in slices as the page drives it. The Node tests use it too.

import { readFileSync } from "node:fs";

const SLICE_MILLISECONDS = 8;
const build = new URL("../build/", import.meta.url);
const { addPart, withLists } = await import(new URL("parts.js", build).href);
export const { withPlainLine } = await import(new URL("rows.js", build).href);

/**
 * @typedef {{ run(milliseconds: number): any, fraction(): number, secondsLeft(): number, searched(): number | undefined, free(): void }} Job
 * @typedef {{ start(operation: string, question: object): Job, ask(operation: string, question: object): any, bytes(): number }} Instance
 */

/**
 * Runs a job to its outcome, and frees it.
 * @param {Job} job
 * @param {() => void} [afterSlice]
 */
export function finish(job, milliseconds = SLICE_MILLISECONDS, afterSlice = undefined) {
  const lists = new Map();
  for (;;) {
    const outcome = job.run(milliseconds);
    afterSlice?.();
    if (outcome?.Part) addPart(lists, outcome.Part);
    else if (outcome) {
      job.free();
      return outcome.Err ? outcome : { Ok: withLists(outcome.Ok, lists) };
    }
  }
}

/**
 * @param {number} [blockRows]
 * @returns {Promise<Instance>}
 */
export async function freshInstance(blockRows) {
  const glue = (await import(new URL("wasm/glue.js", build).href)).bind();
  const { memory } = await glue({ module_or_path: readFileSync(new URL("wasm/takeaway.wasm", build)) });
  const engine = new glue.Engine(blockRows);
  return {
    start: (operation, question) => engine.start(operation, question),
    bytes: () => memory.buffer.byteLength,
    ask(operation, question) {
      const outcome = finish(engine.start(operation, question));
      if (outcome.Err) throw new Error(outcome.Err.message);
      return outcome.Ok;
    },
  };
}
