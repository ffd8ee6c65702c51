// Helpers that read a line of play: its piles, players, winner and mistakes at each step.

import type { Description, GameRecord, Position } from "../../engine/results.js";
import { isRow, plainPosition } from "../../engine/rows.js";
import { FEW_PILES } from "../../words/numbers.js";
import type { Mistake } from "../figure/events.js";
import type { Phase } from "../figure/playback.js";
import type { Players } from "../figure/settings.js";

export const MOVE_MILLISECONDS: Record<Phase, number> = { zoom: 650, gather: 750, rest: 950 };

/** Above this, a line may not be optimal, and the verdict may come before the results of the other moves. */
export const LARGE_PILE = 1e6;

/** A game at one of its steps. */
export interface Moment {
  record: GameRecord;
  step: number;
  phase: Phase;
  /** Whether it may be said who is winning. */
  isJudged: boolean;
}

/** A row counts as one pile of its stones. */
export function pilesOf(position: Position): number[] {
  if (Array.isArray(position)) return position;
  return [typeof position === "number" ? position : isRow(position) ? position.count : position.pile];
}

export function sizeAt({ line }: GameRecord, step: number, pile: number): number {
  return pilesOf(line[step] ?? 0)[pile] ?? 0;
}

export function hasManyPiles({ line: [start = 0] }: GameRecord): boolean {
  return pilesOf(start).length > FEW_PILES;
}

/** The largest pile that is drawn as single stones. A larger one is drawn by area. */
export function mostStones({ line: [start = 0] }: GameRecord): number {
  const { length } = pilesOf(start);
  return length === 1 ? 120 : length > 5 ? 24 : 48;
}

/** Whether the move to this step was cut from a pile that is still drawn by area. */
export function leavesBlock(record: GameRecord, step: number): boolean {
  const turn = record.turns[step - 1];
  return (
    turn !== undefined && !turn.act && !hasManyPiles(record) && sizeAt(record, step, turn.pile) > mostStones(record)
  );
}

/** The side that is to move after this many moves: 0 for the first player, 1 for the second. */
export function moverAt({ turns }: GameRecord, step: number): number {
  return turns[step - 1]?.next ?? 0;
}

/** A side's class, which gives it its colour. */
export function sideOf(side: number): "first" | "second" {
  return side ? "second" : "first";
}

export function playerAt(players: Players, side: number): string {
  return players[side ? 1 : 0];
}

export function isOverAt({ line, isOver }: GameRecord, step: number): boolean {
  return isOver && step === line.length - 1;
}

/** 0 if the first player wins from this step with best play, else 1. A row game may also be tied: see `isTiedAt`. */
export function winnerAt({ margins }: GameRecord, step: number): number {
  return Number(margins[step]) > 0 ? 0 : 1;
}

/** Whether the player to move at this step wins with best play. */
export function winsAt(record: GameRecord, step: number): boolean {
  return winnerAt(record, step) === moverAt(record, step);
}

/** The step of the last mistake, or −1. */
export function lastMistakeOf({ turns }: GameRecord): number {
  return turns.findLastIndex(({ missed }) => missed !== null);
}

export function mistakesOf(record: GameRecord, players: Players): Mistake[] {
  return record.turns.flatMap(({ move, missed: better, cost }, step) => {
    if (better === null) return [];
    return {
      step,
      player: playerAt(players, moverAt(record, step)),
      position: plainPosition(record.line, step),
      move,
      better,
      ...(cost && { cost }),
    };
  });
}

/** A line with only the starting position. Even the space kept for later moves would hint at the answer. */
export function unplayed({ position, isOnBoard, rowGame, kind }: Description): GameRecord {
  return {
    line: [position],
    margins: [],
    turns: [],
    isOver: false,
    outlooks: [],
    isSolo: Boolean(rowGame?.isSolo),
    ending: null,
    isOnBoard,
    kind,
    evidence: [],
  };
}
