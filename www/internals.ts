// What dist/takeaway.js lends to the site's own page. It is not public.

import type { ask } from "./engine/client.js";

export const INTERNALS = Symbol.for("takeaway.internals");

export interface Internals {
  ask: typeof ask;
  /** The text of dist/takeaway.js. */
  source(): string;
}
