// The engine inside a script, which leaves a host or a bundler no asset to get wrong.

// biome-ignore-all assist/source/organizeImports: Side by side, the backend and the worker's copy of it gzip as one.
import { Engine, scriptUrl } from "./backend.js";
import workerSource from "build:worker";
import packedWasm from "build:wasm";

export const packedEngine = new Engine(packedWasm, () => scriptUrl(workerSource));
