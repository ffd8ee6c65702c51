// The entry point of dist/takeaway.js.

import "./define.js";
import { addLanguage, check, cost, decide, moves, period, sequence, solve, trace } from "./api.js";
import { ask, Slow } from "./engine/client.js";
import { problemOf, toError } from "./engine/problem.js";
import { INTERNALS, type Internals } from "./internals.js";

/** The function that the build wraps this script in. */
declare const takeawayScript: () => void;

// A second copy of the script leaves the first, and its one worker, in charge.
if (!(INTERNALS in globalThis)) {
  const internals: Internals = { ask, Slow, problemOf, toError, source: () => `(${takeawayScript})();\n` };
  Object.assign(globalThis, {
    Takeaway: { solve, decide, moves, trace, cost, sequence, period, check, addLanguage },
    [INTERNALS]: internals,
  });
}
