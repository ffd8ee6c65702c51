// How the time and space of a listing grow, in words.

import "../words/en/row-code.js";
import "../words/en/solvers.js";
import type { Description, Solver } from "../engine/results.js";
import { say } from "../words/say.js";
import { formula } from "./formula.js";
import { helpersFor } from "./helpers.js";
import { LANGUAGES } from "./languages.js";
import { costOf } from "./rows/cost.js";
import { sectionOf } from "./rows/recurrence.js";

/** The steps that go through one pile's moves, and through those of every pile. */
function growthOf({ moveGrowth, program }: Description): { moves: string; work: string } {
  if (moveGrowth === "root") return { moves: "√n", work: "n√n" };
  const rule = program?.loop?.over === "counter" && program.loop.rule;
  if (!rule) return { moves: say("complexity.moves"), work: say("complexity.work") };
  // A formula is tried on every amount, however few are moves. With a helper, a try is more than one step.
  const { javascript } = LANGUAGES;
  const each = helpersFor(formula(rule, javascript).text, javascript).length > 0 ? " × isMove" : "";
  return { moves: `n${each}`, work: `n²${each}` };
}

/** Where piles split or are tied together. */
function ofRecurrence(solver: Solver, game: Description): string {
  const cost = (time: string, space: string): string => say("rowCode.cost", { time, space });
  if (solver === "recursive") return say("complexity.piles.recursive");
  if (solver === "nim-values") return cost("n²", "n");
  const isClosed = solver === "closed-form";
  if (!sectionOf(game, "size")) return say(`complexity.piles.${isClosed ? solver : "top-down"}`, growthOf(game));
  return isClosed ? cost("log n", sectionOf(game, "shortcut").includes("def") ? "log n" : "1") : cost("n³", "n²");
}

export function complexity(solver: Solver, description: Description): string {
  if (description.rowGame) {
    const [time, space] = costOf(solver, description.rowGame);
    return time ? say("rowCode.cost", { time, space }) : say("complexity.recursive");
  }
  if (description.recurrence) return ofRecurrence(solver, description);
  if (solver === "auto" || solver === "shortcut" || !description.program) return "";
  const isForOnePile =
    typeof description.position === "number" || solver === "bottom-up" || solver === "sieve" || solver === "parity";
  return say(isForOnePile ? `complexity.${solver}` : `complexity.piles.${solver}`, growthOf(description));
}
