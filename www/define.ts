// The package's `element` entry point. Under a bundler, the figure, each panel and the engine become chunks of their own.

import { defineElement } from "./element/define.js";
import { supplyEngine } from "./engine/client.js";

export type { TakeawayGame } from "./element/interface.js";
export type { TakeawayEvents } from "./model/figure/events.js";

supplyEngine(async () => (await import("./engine/packed.js")).packedEngine);
defineElement();
