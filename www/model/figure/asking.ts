// Builds further questions for the engine from its description of a game.

import type { Description, Order, Solver } from "../../engine/results.js";
import { keysAt } from "./attributes.js";

/** The question about a description's position, without its opening. */
export function about({ game, misere, position }: Description, method?: { solver: Solver; order: Order }): object {
  return { game, misere, ...keysAt(position), ...method };
}

/** The chosen solver, or else the engine's pick of one that has something to show in these panels. */
export function solverShown({ solver, stepSolvers }: Description, show: string[] | undefined): Solver {
  if (solver !== "auto") return solver;
  if (!show) return stepSolvers.any;
  const hasTable = show.includes("table");
  if (show.includes("call-tree")) return stepSolvers[hasTable ? "both" : "callTree"];
  return stepSolvers[hasTable ? "table" : "code"];
}
