// Which test driver suits a game, for the page and for the command.

import type { Description, RowPosition } from "../engine/results.js";
import { isCheckedByLists } from "../engine/rows.js";
import { driver } from "./drivers.js";
import type { LANGUAGES } from "./languages.js";
import { rowDriver } from "./row-drivers.js";

/** The function that a driver calls where no judge names one. */
const OWN_NAME = "firstPlayerWins";

export function calledBy({ rowGame, program }: Description): string {
  return rowGame?.problem.function ?? program?.name ?? OWN_NAME;
}

/** `inputs` are the engine's `driverRows`, for a game that is checked by lists. */
export function driverFor(language: keyof typeof LANGUAGES, game: Description, inputs: RowPosition[] = []): string {
  const [name, { rowGame, program, judge }] = [calledBy(game), game];
  if (!isCheckedByLists(game)) return driver(language, name, program, judge);
  const problem = rowGame?.problem ?? { function: name, parameters: ["piles"], readsInput: false };
  return rowDriver(language, problem, inputs);
}
