// Which test driver suits a game, for the page and for the command.

import { boardOf, hasDriverInputs } from "../engine/checking.js";
import type { Description, RowPosition } from "../engine/results.js";
import { driver } from "./drivers.js";
import type { LANGUAGES } from "./languages.js";
import { rowDriver, type Signature } from "./row-drivers.js";
import { sectionOf } from "./rows/recurrence.js";

/** The function that a driver calls: the judge's, or else that of the game's own listing. */
export function signatureOf(game: Description): Signature {
  const { rowGame, program, hasBoard } = game;
  if (rowGame) return rowGame.problem;
  const parameters = ((!program && sectionOf(game, "given")) || (hasBoard ? "currentState" : "piles")).split(", ");
  return {
    function: program?.name ?? "canWin",
    parameters,
    readsInput: false,
  };
}

/** `inputs` are the engine's `driverRows`, for a game that is checked by lists. */
export function driverFor(language: keyof typeof LANGUAGES, game: Description, inputs: RowPosition[] = []): string {
  const signature = signatureOf(game);
  if (!hasDriverInputs(game)) return driver(language, signature.function, game);
  if (game.hasBoard)
    return rowDriver(
      language,
      signature,
      inputs.map(({ row }, index) => [boardOf(row, index % 3)]),
    );
  const arePilesApart = !game.rowGame && signature.parameters[0] !== "piles";
  const argumentsOf = ({ row, secondRow, target }: RowPosition): (number | number[])[] =>
    arePilesApart ? row : target === undefined ? (secondRow ? [row, secondRow] : [row]) : [row.length, target];
  return rowDriver(language, signature, inputs.map(argumentsOf));
}
