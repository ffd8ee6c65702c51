// What dist/takeaway.js lends to the site's own page. It is not public.

import type { Operation, Operations, Problem } from "./engine/protocol.js";
import type { PublicPanel } from "./panels/registry.js";

export const INTERNALS = Symbol.for("takeaway.internals");

/** An element's property for what no address has room for, as plain data. The page stores it in its history. */
export const PROGRESS = Symbol.for("takeaway.progress");

/** An element's method that puts its fields back to its attributes. Back calls it, even where those stay the same. */
export const FORGET_TYPING = Symbol.for("takeaway.forget");

/** An element's method that uses the n, moves and range that are only typed. It resolves to false if that is newly refused. */
export const USE_TYPING = Symbol.for("takeaway.use");

export interface Internals {
  ask<Name extends Operation>(
    operation: Name,
    question: object,
    options: { signal?: AbortSignal },
  ): Promise<Operations[Name]>;
  problemOf(error: unknown): Problem;
  panels: PublicPanel[];
  /** Why these panels cannot be one figure. */
  objectionTo(show: string[]): Problem | undefined;
  /** What these panels step through, if anything. */
  cursorOf(show: string[]): "game" | "run" | undefined;
  /** The text of dist/takeaway.js. */
  source(): string;
}
