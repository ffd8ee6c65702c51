// The element's events, and the detail of each.

import type { Failure } from "../../engine/protocol.js";
import type { Move, Solution } from "../../engine/results.js";
import type { PlainPosition as Position } from "../../engine/rows.js";

/** A move that threw a win away, or where points are scored, some of those. */
export interface Mistake {
  /** How many moves came before it. */
  step: number;
  player: string;
  position: Position;
  move: Move;
  /** A move that would have kept the win, or the points. */
  better: Move;
  /** Where points are scored, how much of the player's final lead it gave away. */
  cost?: number;
}

export interface GameOver {
  view: string;
  /** `null` for a tie. */
  winner: string | null;
  firstPlayerWon: boolean;
  /** Only for a row: the first player's points and the second's, or `null` where nothing is scored. */
  scores?: [number, number] | null;
  /** `null` unless the reader played against the computer. */
  readerWon: boolean | null;
  /** Whether the reader took help in this game, or had hints on show. */
  helped: boolean;
  /** In the reader's own game, those since the opening. */
  mistakes: Mistake[];
}

export interface Answer {
  panel: "question" | "quiz";
  /** The pile or piles that were asked about. */
  n: Position;
  correct: boolean;
  /** The score so far. */
  right: number;
  asked: number;
  /** Whether it was the quiz's last question. A `question` is done with each answer. */
  done: boolean;
  /** Whether the reader has used Show the answer on this position. */
  helped: boolean;
  /** Whether the figure has asked and answered this before. */
  repeat: boolean;
  /** What the reader told a `question`. */
  said?: { firstPlayerWins: boolean; move: Move | null; tie?: boolean };
}

export interface TakeawayEvents {
  /** A question has been answered. */
  "takeaway-solved": Omit<Solution, "line"> & { line: Position[] };
  /** A step is on show. `position` is the pile, the piles or the row that it is about. */
  "takeaway-step": { view: string; step: number; last: number; position: Position };
  /** A game that is watched or played has reached its end. */
  "takeaway-gameover": GameOver;
  /** The reader has answered a question, or a step of the quiz. */
  "takeaway-answer": Answer;
  /** The reader has taken help. */
  "takeaway-help": { kind: "reveal" | "hint" | "undo" };
  /** An attribute or a question was refused. */
  "takeaway-error": Failure;
  /** The reader has changed these attributes, or the computer has answered their move. */
  "takeaway-change": { attributes: string[] };
}
