// The engine inside a script, which leaves a host or a bundler no asset to get wrong.

import packedWasm from "build:wasm";
import workerSource from "build:worker";
import { Engine, scriptUrl } from "./backend.js";

export const packedEngine = new Engine(packedWasm, () => scriptUrl(workerSource));
