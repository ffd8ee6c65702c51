// How a program is checked in each kind of game.

import type { Description } from "./results.js";

/** Whether each of a program's answers follows its whole input, a row or a list of piles, since no single n tells the position. */
export function isCheckedByLists(description: Description | undefined): boolean {
  return description !== undefined && description.kind !== "amounts" && !description.hasPattern;
}

/** Whether its test driver carries whole inputs. Where piles split, it calls what the judge or the listing would. */
export function hasDriverInputs(description: Description | undefined): boolean {
  if (description?.kind !== "split") return isCheckedByLists(description);
  return description.hasBoard || description.misere || Array.isArray(description.position);
}

/** Piles as runs of plus signs. `more` minus signs than are needed go between them, and before them. */
export function boardOf(piles: number[], more = 0): string {
  return "-".repeat(more) + piles.map((run) => "+".repeat(run)).join("-".repeat(more + 1));
}
