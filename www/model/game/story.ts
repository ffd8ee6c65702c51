// Helpers that read a line of play: its piles, players, winner and mistakes at each step.

import type { Description, ListedMove, Move, Position, Story, Turn } from "../../engine/results.js";
import { FEW_PILES } from "../../words/numbers.js";
import type { Mistake } from "../figure/events.js";
import type { Phase } from "../figure/playback.js";
import type { Players } from "../figure/settings.js";

export const MOVE_MILLISECONDS: Record<Phase, number> = { zoom: 650, gather: 750, rest: 950 };

/** Above this, a line may not be optimal, and the verdict may come before the results of the other moves. */
export const LARGE_PILE = 1e6;

/** A game at one of its steps. */
export interface Moment {
  story: Story;
  step: number;
  phase: Phase;
  /** Whether it may be said who is winning. */
  isJudged: boolean;
}

export function pilesOf(position: Position): number[] {
  return typeof position === "number" ? [position] : position;
}

export function sizeAt({ line }: Story, step: number, pile: number): number {
  return pilesOf(line[step] ?? 0)[pile] ?? 0;
}

export function hasManyPiles({ line: [start = 0] }: Story): boolean {
  return pilesOf(start).length > FEW_PILES;
}

/** The largest pile that is drawn as single stones. A larger one is drawn by area. */
export function mostStones({ line: [start = 0] }: Story): number {
  const { length } = pilesOf(start);
  return length === 1 ? 120 : length > 5 ? 24 : 48;
}

/** Whether the move to this step was cut from a pile that is still drawn by area. */
export function leavesBlock(story: Story, step: number): boolean {
  const turn = story.turns[step - 1];
  return turn !== undefined && !hasManyPiles(story) && sizeAt(story, step, turn.pile) > mostStones(story);
}

/** The class, and the colour, of the player who moves at this step. */
export function sideOf(step: number): "first" | "second" {
  return step % 2 === 0 ? "first" : "second";
}

export function moveOf({ pile, take }: ListedMove): Move {
  return pile === undefined ? take : { pile, take };
}

export function moveOfTurn({ line }: Story, { pile, take }: Turn): Move {
  return typeof line[0] === "number" ? take : { pile, take };
}

/** Who is to move after this many moves. */
export function playerAt(players: Players, step: number): string {
  return step % 2 === 0 ? players[0] : players[1];
}

export function isOverAt({ line, isOver }: Story, step: number): boolean {
  return isOver && step === line.length - 1;
}

/** 0 if the first player wins from this step with best play, else 1. */
export function winnerAt({ wins }: Story, step: number): number {
  return (step + (wins[step] ? 0 : 1)) % 2;
}

/** The step of the last move that threw a win away, or −1. */
export function lastMistakeOf({ turns }: Story): number {
  return turns.findLastIndex(({ missed }) => missed !== null);
}

export function mistakesOf(story: Story, players: Players): Mistake[] {
  return story.turns.flatMap((turn, step) => {
    const better = turn.missed;
    if (better === null) return [];
    const move = moveOfTurn(story, turn);
    return { step, player: playerAt(players, step), position: story.line[step] ?? 0, move, better };
  });
}

/** A line with only the starting position. Even the space kept for later moves would hint at the answer. */
export function unplayed({ position, isOnBoard }: Description): Story {
  return { line: [position], wins: [], turns: [], isOver: false, isOnBoard };
}
