// A move in a row, in words.

import "./en/acts.js";
import type { Act } from "../engine/results.js";
import { signed, ungrouped } from "./numbers.js";
import { say } from "./say.js";

/** The values that a sentence about an act may name. Readers count stones from 1. */
export function actValues({ first, end, value, points }: Act): Record<"count" | "place" | "value" | "points", number> {
  return { count: end - first, place: first + 1, value, points };
}

/** As an order, such as "Take 9 from the left". */
export function actText(act: Act): string {
  return say(`act.${act.kind}`, actValues(act));
}

/** For an arrow: its points, or where nothing is scored, its stone. */
export function actLabel({ kind, value, points }: Act): string {
  return kind === "remove" || kind === "add" ? ungrouped(value) : signed(points);
}
