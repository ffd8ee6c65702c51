// What is said under the stage.

import "../words/en/stage.js";
import type { Story } from "../engine/results.js";
import type { Players } from "../model/figure/settings.js";
import { isOverAt, playerAt, winnerAt } from "../model/game/story.js";
import { digits, leftText, positionLabel } from "../words/numbers.js";
import { say, tell, weave } from "../words/say.js";
import type { Marked } from "../words/template.js";

/** The move that led to this step, in pieces, with the mover's name as `mark` gives it. */
export function movePieces<Markup extends object>(
  { line, turns, isOnBoard }: Story,
  step: number,
  players: Players,
  mark: (name: string, step: number) => string | Marked<Markup>,
): (string | Markup)[] {
  const [turn, left = 0] = [turns[step - 1], line[step]];
  const mover = Math.max(0, step - 1);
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

export function moveCaption(story: Story, step: number, players: Players): string {
  return movePieces(story, step, players, (name) => name).join("");
}

/** How things stand for the player to move. Unless it `isJudged`, only the end of the game is told. */
export function standingCaption(story: Story, step: number, players: Players, isJudged: boolean): string {
  const player = playerAt(players, step);
  if (isOverAt(story, step)) return say("caption.over", { player, winner: playerAt(players, winnerAt(story, step)) });
  if (!isJudged) return say("caption.toMove", { player });
  const [position = 0, wins] = [story.line[step], story.wins[step]];
  if (typeof position === "number") return say(wins ? "caption.winning" : "caption.losing", { position, player });
  return say(wins ? "caption.pilesWinning" : "caption.pilesLosing", { player });
}
