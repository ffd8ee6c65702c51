// What is said under a row's stage.

import "../../words/en/row-stage.js";
import "../../words/en/stage.js";
import type { GameRecord, RowPosition } from "../../engine/results.js";
import type { Players } from "../../model/figure/settings.js";
import { isOverAt, moverAt, playerAt, winnerAt, winsAt } from "../../model/game/record.js";
import { isTiedAt, outlookAt, scoresAt } from "../../model/game/scores.js";
import { actValues } from "../../words/acts.js";
import { positionLabel } from "../../words/numbers.js";
import { joined, say, tell, weave } from "../../words/say.js";
import type { Marked } from "../../words/template.js";

/** The most characters in which a caption gives a row. */
export const LONGEST_ROW = 24;

/** The move that led to this step, in pieces, with the mover's name as `mark` gives it. */
export function rowMovePieces<Markup extends object>(
  record: GameRecord,
  step: number,
  players: Players,
  mark: (name: string, side: number) => string | Marked<Markup>,
): (string | Markup)[] {
  const [act, left, mover] = [record.turns[step - 1]?.act, record.line[step] as RowPosition, moverAt(record, step - 1)];
  const player = mark(playerAt(players, mover), mover);
  if (!act) return weave("caption.startsPiles", { player, position: positionLabel(left, undefined, LONGEST_ROW) });
  return weave(`rowCaption.${act.kind}`, { ...actValues(act), player, total: left.total ?? 0 });
}

export function rowMoveCaption(record: GameRecord, step: number, players: Players): string {
  return rowMovePieces(record, step, players, (name) => name).join("");
}

/** How things stand. Unless it `isJudged`, only the end of the game is told. `isBrief` leaves the scores so far to a stage. */
export function rowStandingCaption(
  record: GameRecord,
  step: number,
  players: Players,
  isJudged: boolean,
  isBrief = false,
): string {
  const { isSolo, ending, margins } = record;
  const [player, side] = [playerAt(players, moverAt(record, step)), winnerAt(record, step)];
  const [winner, isTied] = [playerAt(players, side), isTiedAt(record, step)];
  const [[one, two], end] = [scoresAt(record, step), outlookAt(record, step)];
  if (isOverAt(record, step)) {
    if (ending) return joined(tell(ending), say("rowCaption.won", { winner }));
    if (isSolo) return say("rowCaption.endedAlone", { player, count: one });
    return say(isTied ? "rowCaption.tied" : "rowCaption.wonBy", {
      winner,
      one: side ? two : one,
      two: side ? one : two,
    });
  }
  const outlook = (): string => {
    if (!isJudged) return say("caption.toMove", { player });
    if (!end) return say(winsAt(record, step) ? "caption.pilesWinning" : "caption.pilesLosing", { player });
    if (isSolo) return say("rowCaption.willScore", { player, count: end[0] - one });
    return isTied
      ? say("rowCaption.willTie")
      : say("rowCaption.willWin", { winner, count: Math.abs(margins[step] ?? 0) });
  };
  if (isBrief || !end || step === 0) return outlook();
  const [first, second] = players;
  return joined(say(isSolo ? "rowCaption.scoreAlone" : "rowCaption.scores", { first, second, one, two }), outlook());
}
