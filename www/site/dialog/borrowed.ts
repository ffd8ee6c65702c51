// The dialog uses the engine of its page rather than carry a second one.
// In dist/dialog.js, this stands in for engine/client.ts and engine/problem.ts.

import { INTERNALS, type Internals } from "../../internals.js";

export const { ask, isEngineLoaded, startEngine, Slow, problemOf, toError, source } = Reflect.get(
  globalThis,
  INTERNALS,
) as Internals;
