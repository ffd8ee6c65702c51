// Turns the wasm into a running instance.

import { bind, type Engine } from "build:glue";
import { BLOCKED, engineProblem, OLD_BROWSER } from "./problem.js";
import type { Problem } from "./protocol.js";

export interface Instance {
  engine: Engine;
  memory: WebAssembly.Memory;
}

/** Deflated and in base 64; or compiled; or the reason that it cannot be. */
export type Wasm = string | WebAssembly.Module | Problem;

async function unpack(packed: string): Promise<Uint8Array<ArrayBuffer>> {
  const text = atob(packed);
  const deflated = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) deflated[index] = text.charCodeAt(index);
  // Not through a Blob, which WebKit cannot read in a worker without an origin.
  const inflater = new DecompressionStream("deflate");
  const writer = inflater.writable.getWriter();
  const [inflated] = await Promise.all([
    new Response(inflater.readable).arrayBuffer(),
    writer.write(deflated),
    writer.close(),
  ]);
  return new Uint8Array(inflated);
}

export async function instantiate(wasm: Wasm): Promise<Instance | Problem> {
  if (typeof WebAssembly !== "object" || typeof DecompressionStream !== "function") return OLD_BROWSER;
  if (typeof wasm === "object" && "code" in wasm) return wasm as Problem;
  const bytes = typeof wasm === "string" && (await unpack(wasm));
  try {
    const glue = bind();
    const { memory } = await glue({ module_or_path: bytes ? await WebAssembly.compile(bytes) : wasm });
    return { engine: new glue.Engine(), memory };
  } catch (error) {
    if (error instanceof RangeError) return engineProblem("too-large", "engine.noMemory");
    return !bytes || WebAssembly.validate(bytes) ? BLOCKED : OLD_BROWSER;
  }
}
