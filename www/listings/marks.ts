// Which line of a listing a solver's step stands for.

import type { Solver, Step } from "../engine/results.js";
import { isSearch } from "../model/solver/replay.js";
import type { Line, Role } from "./languages.js";

/** The roles that this step's line may have, the best fit first. */
function rolesOf(solver: Solver, step: Step): Role[] {
  if (step.kind === "call" && step.take === null) return ["enter"];
  if (step.kind !== "return" && step.kind !== "fill") return ["try"];
  if (step.kind === "return" && !isSearch(solver)) return ["answer"];
  if (step.reason === "memo") return ["memo"];
  return [...(step.reason === "stuck" ? (["stuck"] as const) : []), step.wins ? "win" : "lose"];
}

/** The index of the line that runs at this step. */
export function markedLine(lines: Line[], solver: Solver, step: Step): number | undefined {
  return rolesOf(solver, step)
    .map((role) => lines.findIndex((line) => line.roles?.includes(role)))
    .find((index) => index >= 0);
}
