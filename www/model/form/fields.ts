// What the form shows: the reader's choices, and what is known about them.

import type { Problem } from "../../engine/protocol.js";
import type { Description, Entry, Preview, Solver } from "../../engine/results.js";
import { isRow } from "../../engine/rows.js";
import { type Attributes, DEFAULT_N, questionOf } from "../figure/attributes.js";
import type { Request } from "../figure/requests.js";
import { pilesOf } from "../game/record.js";
import { fieldsFor, MOST_FIELDS, onOneLine } from "./pile-texts.js";
import { ROW_FIELDS, type RowField, type RowTexts, textsAt } from "./row-texts.js";

export interface Choices {
  /** A game from the picker, until it is in play. */
  picked: Entry | undefined;
  /** Any text here is the game. */
  moves: string;
  /** The text of each pile's field. A field holds one number, so its commas never part piles. */
  piles: string[];
  rows: RowTexts;
  isMisere: boolean;
  solver: Solver;
}

export interface Fields extends Choices {
  /** As much of the question as could be read. */
  rules: Description | undefined;
  solvers: Solver[];
  /** What stands in the place of the piles, where the game is played on a row. */
  rowFields: RowField[];
  /** Typed moves that a picked game has pushed out of their field. */
  movesPutBy: string;
  /** What the typed moves come to, or why they come to nothing yet. */
  preview: { request: Request<Preview>; hasPile: boolean } | undefined;
  problem: Problem | undefined;
  /** The places of the piles that the problem is about. */
  refusedPiles: number[];
  /** The text that was last read as a list of piles, or refused as one. */
  list: string | undefined;
  /** The question that stays on show under a refused one. */
  kept: Description | undefined;
}

/** The choices that a question stands for. `rules` is as much of it as could be read. */
export function choicesFor(
  attributes: Attributes,
  rules: Description | undefined,
  unreadable: Problem | undefined,
): Choices {
  const { game, n = DEFAULT_N, piles, misere } = questionOf(attributes);
  const isMistyped = unreadable?.key === "game" && /[\d<>=(]/.test(String(game));
  const kept = unreadable ? undefined : rules;
  const ownMoves = !rules || rules.isNamed ? "" : rules.game.replace(/,(?! )/g, ", ");
  return {
    picked: undefined,
    moves: isMistyped ? onOneLine(String(game).trim()) : ownMoves,
    piles:
      piles && kept && pilesOf(kept.position).length <= MOST_FIELDS
        ? pilesOf(kept.position).map(String)
        : fieldsFor(String(piles ?? n).trim(), Boolean(piles)),
    rows: isRow(kept?.position)
      ? textsAt(kept.position)
      : Object.fromEntries(ROW_FIELDS.map((field) => [field, onOneLine(attributes[field]?.trim() ?? "")])),
    isMisere: misere === true,
    solver: rules?.solver ?? "auto",
  };
}
