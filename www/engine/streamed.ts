// The engine as files of its own, for the light build.

import type { Engine } from "./backend.js";
import type { Wasm } from "./instance.js";
import { BLOCKED, OLD_BROWSER } from "./problem.js";

const EMPTY_MODULE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]);

/** It rejects only where another attempt may do better. */
async function compiled(url: string): Promise<Wasm> {
  if (typeof WebAssembly !== "object") return OLD_BROWSER;
  if (!(await WebAssembly.compile(EMPTY_MODULE).catch(() => undefined))) return BLOCKED;
  const { body, status } = await fetch(url);
  // Not every server knows the type, without which a browser refuses to compile as it streams.
  return WebAssembly.compileStreaming(new Response(body, { status, headers: { "content-type": "application/wasm" } }));
}

export async function streamEngine(wasmUrl: string, workerUrl: string): Promise<Engine> {
  const compiling = compiled(wasmUrl).catch((error) => Promise.reject(new Error(`${wasmUrl}: ${error}`)));
  const [{ Engine, scriptUrl }, wasm] = await Promise.all([import("./backend.js"), compiling]);
  // A worker has to start on the page's own origin, but may then import from any.
  const isOwn = new URL(workerUrl).origin === self.origin;
  return new Engine(wasm, () => (isOwn ? workerUrl : scriptUrl(`importScripts(${JSON.stringify(workerUrl)})`)));
}
