// The entry point of dist/takeaway.js.

import "./define.js";
import { cost, moves, period, sequence, solve, trace } from "./api.js";
import { ask } from "./engine/client.js";
import { INTERNALS, type Internals } from "./internals.js";

/** The function that the build wraps this script in. */
declare const takeawayScript: () => void;

// A second copy of the script leaves the first, and its one worker, in charge.
if (!(INTERNALS in globalThis)) {
  const internals: Internals = { ask, source: () => `(${takeawayScript})();\n` };
  Object.assign(globalThis, { Takeaway: { solve, moves, trace, cost, sequence, period }, [INTERNALS]: internals });
}
