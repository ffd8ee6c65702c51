// The page's script runs after takeaway.js, and borrows its engine rather than carry a second one.

import { INTERNALS, type Internals } from "../internals.js";

export const internals = Reflect.get(globalThis, INTERNALS) as Internals;
