// What a solver is called, and its idea. On a row, the one that passes the judge may go by the name of its method.

import "../../words/en/row-steps.js";
import "../../words/en/solvers.js";
import "../../words/en/split-steps.js";
import type { RowGame, Solver } from "../../engine/results.js";
import { say } from "../../words/say.js";

type Game = RowGame | null | undefined;

function methodOf(solver: Solver, game: Game) {
  return solver === "shortcut" ? game?.shortcut : solver === "top-down" && game?.hasTarget && "mask";
}

export function solverName(solver: Solver, game: Game): string {
  const method = methodOf(solver, game);
  return say(method ? `rowSolver.${method}` : `solver.${solver}`);
}

export function solverIdea(solver: Solver, game: Game, isTied: boolean): string | false {
  if (isTied && solver === "closed-form") return say("method.wholeFormula");
  const method = methodOf(solver, game) || (game && solver === "bottom-up" && "table");
  return method ? say(`rowMethod.${method}`) : solver !== "auto" && solver !== "shortcut" && say(`method.${solver}`);
}
