// What is said under the stage.

import "../words/en/stage.js";
import type { GameRecord } from "../engine/results.js";
import type { Players } from "../model/figure/settings.js";
import { isOverAt, moverAt, playerAt, winnerAt, winsAt } from "../model/game/record.js";
import { digits, leftText, positionLabel } from "../words/numbers.js";
import { say, tell, weave } from "../words/say.js";
import type { Marked } from "../words/template.js";

/** The move that led to this step, in pieces, with the mover's name as `mark` gives it. */
export function movePieces<Markup extends object>(
  record: GameRecord,
  step: number,
  players: Players,
  mark: (name: string, side: number) => string | Marked<Markup>,
): (string | Markup)[] {
  const { line, turns, isOnBoard } = record;
  const [turn, left = 0] = [turns[step - 1], line[step]];
  const mover = moverAt(record, step - 1);
  const values = {
    player: mark(playerAt(players, mover), mover),
    position: turn ? leftText(left, turn.pile) : positionLabel(left),
  };
  if (!turn)
    return typeof left === "number"
      ? weave(isOnBoard ? "caption.startsOnBoard" : "caption.starts", { player: values.player, count: left })
      : weave("caption.startsPiles", values);
  // Rows of one stone are no reason for anything.
  const { note, shape } = turn.figure;
  const amount = note && (shape !== "rows" || turn.take > 1) ? tell(note) : digits(turn.take);
  if (typeof left === "number") return weave("caption.takes", { ...values, amount });
  return weave("caption.takesFromPile", { ...values, amount, pile: turn.pile + 1 });
}

export function moveCaption(record: GameRecord, step: number, players: Players): string {
  return movePieces(record, step, players, (name) => name).join("");
}

/** How things stand for the player to move. Unless it `isJudged`, only the end of the game is told. */
export function standingCaption(record: GameRecord, step: number, players: Players, isJudged: boolean): string {
  const player = playerAt(players, moverAt(record, step));
  if (isOverAt(record, step)) return say("caption.over", { player, winner: playerAt(players, winnerAt(record, step)) });
  if (!isJudged) return say("caption.toMove", { player });
  const [position = 0, wins] = [record.line[step], winsAt(record, step)];
  if (typeof position === "number") return say(wins ? "caption.winning" : "caption.losing", { position, player });
  return say(wins ? "caption.pilesWinning" : "caption.pilesLosing", { player });
}
