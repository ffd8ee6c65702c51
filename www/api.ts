// The package's main entry point: the public functions, with their engine.

import { supplyEngine } from "./engine/client.js";
import { packedEngine } from "./engine/packed.js";

export * from "./functions.js";

supplyEngine(packedEngine);
