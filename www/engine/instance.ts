// Turns the wasm into a running instance.

import { bind, type Engine } from "build:glue";
import { unpack } from "build:unpack";
import { BLOCKED, engineProblem, OLD_BROWSER } from "./problem.js";
import type { Problem } from "./protocol.js";

export interface Instance {
  engine: Engine;
  memory: WebAssembly.Memory;
}

/** Packed and in base 64; or compiled; or the reason that it cannot be. */
export type Wasm = string | WebAssembly.Module | Problem;

/** `onSlice` is called now and then while a slow unpacking goes on. */
export async function instantiate(wasm: Wasm, onSlice: () => void): Promise<Instance | Problem> {
  if (typeof WebAssembly !== "object" || typeof DecompressionStream !== "function") return OLD_BROWSER;
  if (typeof wasm === "object" && "code" in wasm) return wasm as Problem;
  /** What was last given to the compiler. If it is valid, only the page's policy can have refused it. */
  let bytes: Uint8Array<ArrayBuffer> | undefined;
  const compile = (next: Uint8Array<ArrayBuffer>): Promise<WebAssembly.Module> => {
    bytes = next;
    return WebAssembly.compile(next);
  };
  try {
    const module = typeof wasm === "string" ? await compile(await unpack(wasm, compile, onSlice)) : wasm;
    const glue = bind();
    const { memory } = await glue({ module_or_path: module });
    return { engine: new glue.Engine(), memory };
  } catch (error) {
    if (error instanceof RangeError) return engineProblem("too-large", "engine.noMemory");
    return !bytes || WebAssembly.validate(bytes) ? BLOCKED : OLD_BROWSER;
  }
}
