// What a script tag leaves on the global object: the functions for any page, and more for the site's own.

import { ask, isEngineLoaded, Slow, startEngine } from "./engine/client.js";
import { problemOf, toError } from "./engine/problem.js";
import { addLanguage, check, cost, decide, moves, period, sequence, solve, trace } from "./functions.js";
import { INTERNALS, type Internals } from "./internals.js";

/** A second copy of a script leaves the first, and its one worker, in charge. */
export function publish(own: Pick<Internals, "source" | "loadEverything">): void {
  if (INTERNALS in globalThis) return;
  const internals: Internals = { ask, isEngineLoaded, startEngine, Slow, problemOf, toError, ...own };
  Object.assign(globalThis, {
    Takeaway: { solve, decide, moves, trace, cost, sequence, period, check, addLanguage },
    [INTERNALS]: internals,
  });
}
