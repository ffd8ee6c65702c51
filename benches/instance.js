// A fresh instance of the built wasm, driven in slices as the page drives it. The Node tests use it too.

import { readFileSync } from "node:fs";

const SLICE_MILLISECONDS = 8;
const build = new URL("../build/", import.meta.url);

/**
 * @typedef {{ run(milliseconds: number): any, fraction(): number, free(): void }} Job
 * @typedef {{ start(operation: string, question: object): Job, ask(operation: string, question: object): any, bytes(): number }} Instance
 */

/**
 * @param {number} [blockRows]
 * @returns {Promise<Instance>}
 */
export async function freshInstance(blockRows) {
  const glue = (await import(new URL("glue.js", build).href)).bind();
  const { memory } = await glue({ module_or_path: readFileSync(new URL("takeaway.wasm", build)) });
  const engine = new glue.Engine(blockRows);
  return {
    start: (operation, question) => engine.start(operation, question),
    bytes: () => memory.buffer.byteLength,
    ask(operation, question) {
      const job = engine.start(operation, question);
      let outcome;
      while (!outcome) outcome = job.run(SLICE_MILLISECONDS);
      job.free();
      if (outcome.Err) throw new Error(outcome.Err.message);
      return outcome.Ok;
    },
  };
}
