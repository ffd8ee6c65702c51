// What either build lends to the site's own page. It is not public.

import type * as client from "./engine/client.js";
import type * as problem from "./engine/problem.js";
import type { Attributes } from "./model/figure/attributes.js";

export const INTERNALS = Symbol.for("takeaway.internals");

/** An element's property for what no address has room for, as plain data. The page stores it in its history. */
export const PROGRESS = Symbol.for("takeaway.progress");

/** An element's method that puts its fields back to its attributes. Back calls it, even where those stay the same. */
export const FORGET_TYPING = Symbol.for("takeaway.forget");

/** An element's method that uses the n, moves and range that are only typed. It resolves to false if that is newly refused. */
export const USE_TYPING = Symbol.for("takeaway.use");

/** Where dist/dialog.js leaves its function for the page. */
export const EMBED_DIALOG = Symbol.for("takeaway.dialog");

/** Opens the Embed dialog. It asks for the page's figure again when it closes. */
export type EmbedDialog = (pageFigure: () => Attributes) => Promise<void>;

export interface Internals
  extends Pick<typeof client, "ask" | "Slow" | "isEngineLoaded" | "startEngine">,
    Pick<typeof problem, "problemOf" | "toError"> {
  /** The text of dist/takeaway.js. */
  source(): Promise<string>;
  /** Fetches and starts what no figure has needed yet, so that the reader's next action need not wait. */
  loadEverything(): Promise<void>;
}
