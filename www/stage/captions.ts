// What is said under the stage.

import type { Story } from "../engine/results.js";
import type { Players } from "../state/settings.js";
import { counted, digits, outcome, playerAt, positionText } from "../words.js";

/** The move that led to this step. */
export function moveCaption({ line, turns }: Story, step: number, players: Players): string {
  const [turn, position = 0] = [turns[step - 1], line[step]];
  const isOnePile = typeof position === "number";
  if (!turn) return `${players[0]} starts with ${isOnePile ? counted(position, "stone") : positionText(position)}`;
  const amount = `${digits(turn.take)} ${turn.figure.note}`.trim();
  const source = isOnePile ? "" : ` from pile ${turn.pile + 1}`;
  return `${playerAt(players, step - 1)} takes ${amount}${source}, leaving ${positionText(position)}`;
}

export function isOverAt({ line, isOver }: Story, step: number): boolean {
  return isOver && step === line.length - 1;
}

/** 0 if the first player wins from this step with best play, else 1. */
export function winnerAt({ wins }: Story, step: number): number {
  return (step + (wins[step] ? 0 : 1)) % 2;
}

/** How things stand for the player to move. */
export function standingCaption(story: Story, step: number, players: Players): string {
  const mover = playerAt(players, step);
  if (isOverAt(story, step)) return `${mover} cannot move, so ${playerAt(players, winnerAt(story, step))} wins.`;
  const position = story.line[step] ?? 0;
  const subject = typeof position === "number" ? digits(position) : "This";
  return `${subject} is a ${outcome(story.wins[step] ?? false)} position for ${mover}.`;
}
