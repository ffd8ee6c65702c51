// The entry point of dist/takeaway.js.

import "./define.js";
import { addLanguage, check, cost, decide, moves, period, sequence, solve, trace } from "./api.js";
import { cursorOf, objectionTo } from "./element/lineup.js";
import { ask } from "./engine/client.js";
import { problemOf } from "./engine/problem.js";
import { INTERNALS, type Internals } from "./internals.js";
import { PANELS, type PublicPanel } from "./panels/registry.js";

/** The function that the build wraps this script in. */
declare const takeawayScript: () => void;

// A second copy of the script leaves the first, and its one worker, in charge.
if (!(INTERNALS in globalThis)) {
  const panels = Object.keys(PANELS) as PublicPanel[];
  const internals: Internals = {
    ask,
    problemOf,
    panels,
    objectionTo,
    cursorOf,
    source: () => `(${takeawayScript})();\n`,
  };
  Object.assign(globalThis, {
    Takeaway: { solve, decide, moves, trace, cost, sequence, period, check, addLanguage },
    [INTERNALS]: internals,
  });
}
