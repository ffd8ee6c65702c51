// Whether the judge would accept a row's listing.

import "../../words/en/row-code.js";
import "../../words/en/solvers.js";
import type { RowGame, Solver } from "../../engine/results.js";
import { solverName } from "../../model/solver/solver-names.js";
import { say } from "../../words/say.js";
import { LANGUAGES } from "../languages.js";
import { degreeOf } from "./cost.js";
import { isDeep } from "./listing.js";
import { isRolling, type RowSubject, sectionOf } from "./recurrence.js";
import type { LanguageName } from "./spelling.js";

/** A judge waits for about this many steps of a table, and this many calls. */
const [MOST_STEPS, MOST_CALLS] = [2e8, 1e7];

/** The solver whose listing passes the judge in this language. */
export function solverToSubmit(game: RowGame, language: LanguageName): Solver {
  return (language === "python" && (sectionOf(game, "python") as Solver)) || game.submit;
}

/** For a solver other than the one to submit. */
function timesOut(solver: Solver, game: RowGame): boolean {
  const longest = game.problem.lengths[1];
  if (solver === game.submit || game.layout === "subset" || isRolling(game)) return true;
  return solver === "recursive" ? 2 ** longest > MOST_CALLS : longest ** degreeOf(game) > MOST_STEPS;
}

/** Why the judge would reject this listing, if it would, and which to submit. */
export function rowWarning(solver: Solver, subject: RowSubject, language: LanguageName): string | undefined {
  const [submit, count] = [solverToSubmit(subject.rowGame, language), subject.rowGame.problem.lengths[1]];
  if (solver === submit) return undefined;
  const facts = { count, solver: solverName(submit, subject.rowGame) };
  if (timesOut(solver, subject.rowGame)) return say("rowCode.slow", facts);
  const mayOverflow = solver === "top-down" && count > LANGUAGES[language].stackDepth && !isDeep(subject, language);
  return mayOverflow ? say("rowCode.deep", facts) : undefined;
}
