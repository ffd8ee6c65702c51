// The listing that a figure shows, for piles or for a row, with the warning that goes wherever it does.

import "../words/en/split-code.js";
import type { Description } from "../engine/results.js";
import type { Settings } from "../model/figure/settings.js";
import { codeWarning } from "../model/solver/code.js";
import type { SolverChoice } from "../model/solver/run.js";
import { say } from "../words/say.js";
import { LANGUAGES, type Line } from "./languages.js";
import { listing } from "./listing.js";
import type { Subject } from "./moves.js";
import { lacksTable, pilesListing } from "./piles.js";
import { rowListing } from "./rows/listing.js";
import type { RowSubject } from "./rows/recurrence.js";
import { rowWarning } from "./rows/warning.js";

function isOnRow(description: Description): description is Description & RowSubject {
  return description.rowGame !== null;
}

/** The game must have a listing, which `listed` sees to. */
export function shownListing(
  { solver, description }: SolverChoice,
  { "code-language": language, values }: Settings,
): { lines: Line[]; warning: string | undefined } {
  if (isOnRow(description))
    return { lines: rowListing(solver, description, language), warning: rowWarning(solver, description, language) };
  if (description.recurrence) {
    const warning = lacksTable(solver, description) ? say("splitCode.noTable") : undefined;
    return { lines: pilesListing(solver, description, language), warning };
  }
  const lines = listing(solver, description as Subject, LANGUAGES[language], values);
  return { lines, warning: codeWarning(description, solver) };
}
