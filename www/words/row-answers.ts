// A game on a row in words: where it starts, why it ends as it does, and what a bad first move costs.

import "./en/row-answers.js";
import type { Act, GameRecord, Position } from "../engine/results.js";
import { isRow } from "../engine/rows.js";
import { actText } from "./acts.js";
import { positionLabel, signed } from "./numbers.js";
import { joined, say, tell } from "./say.js";

/** A starting position, with the second row or the target that it also takes to know who wins. */
export function startLabel(position: Position): string {
  const row = positionLabel(position);
  if (!isRow(position)) return row;
  const { secondRow, target } = position;
  if (secondRow) return say("outcome.twoRows", { row, secondRow: positionLabel({ ...position, row: secondRow }) });
  return target === undefined ? row : say("outcome.withTarget", { row, target });
}

/** `record` starts with a best move. */
export function rowReason(record: GameRecord, [first, second]: readonly [string, string]): string {
  const { margins, outlooks, turns, ending, isSolo } = record;
  const [margin = 0, act, isScored] = [margins[0], turns[0]?.act, outlooks.length > 0];
  if (!act && ending) return tell(ending);
  const sides = margin > 0 ? { winner: first, loser: second } : { winner: second, loser: first };
  const why = isSolo
    ? say("outcome.most")
    : margin === 0
      ? say("outcome.level")
      : say(isScored ? "outcome.ahead" : "outcome.wins", { ...sides, margin: Math.abs(margin) });
  return act && (isScored || margin > 0) ? joined(why, say("outcome.firstMove", { act: actText(act) })) : why;
}

/** `margins` are the first player's with best play and after this move. There are none where nothing is scored. */
export function slipText(act: Act, margins: number[] | null | undefined, player: string, isSolo = false): string {
  const values = { act: actText(act), player };
  if (!margins) return say("slip.win", values);
  const [best = 0, after = 0] = margins;
  const ends = isSolo ? { best, after } : { best: signed(best), after: signed(after) };
  return say(isSolo ? "slip.total" : "slip.lead", { ...values, ...ends, cost: best - after });
}
