// Which line of a row's listing a solver's step stands for.

import type { Step, Trace } from "../../engine/results.js";
import { isSearch } from "../../model/solver/replay.js";
import type { Line, Role } from "../languages.js";
import { lineWith } from "../marks.js";

/**
 * The roles that a step's line may have, the best fit first. `try` follows a move, or `right` the right-hand one of a
 * pair. `stuck` is the base case, and `best`, `win` and `lose` settle any other position. `first` is where a shortcut
 * starts. `ahead` and `behind` give the judge its answer without coming to `answer`.
 */
function rolesOf({ solver, steps, acts }: Trace, index: number): Role[] {
  const step = steps[index] as Step;
  if (step.kind === "visit") return index > 1 ? ["try"] : ["first", "try"];
  if (step.kind === "call" || step.kind === "read")
    return step.take === null ? ["enter"] : [acts?.[step.take]?.kind.endsWith("Right") ? "right" : "try"];
  if (step.kind !== "return" && step.kind !== "fill") return [];
  const early: Role[] = step.value === 0 ? [] : [step.wins ? "ahead" : "behind"];
  if (step.kind === "return" && !isSearch(solver)) return [...early, "answer"];
  if (step.reason === "memo") return ["memo"];
  // A game that is over at its start may be answered before any search.
  if (step.reason === "stuck") return step.kind === "return" && index === 1 ? [...early, "stuck"] : ["stuck"];
  return ["best", step.wins ? "win" : "lose"];
}

/** The index of the line that runs at this step of the trace. */
export function markedRowLine(lines: Line[], trace: Trace, index: number): number | undefined {
  return lineWith(rolesOf(trace, index), lines);
}
