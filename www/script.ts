// The entry point of dist/takeaway.js, the one file that holds everything.

import "./api.js";
import { defineElement } from "./element/define.js";
import { startEngine } from "./engine/client.js";
import { publish } from "./globals.js";

/** The function that the build wraps this script in. */
declare const takeawayScript: () => void;

defineElement();
publish({ source: async () => `(${takeawayScript})();\n`, loadEverything: startEngine });
