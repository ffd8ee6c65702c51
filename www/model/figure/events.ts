// The element's events, and the detail of each.

import type { Failure } from "../../engine/protocol.js";
import type { Move, Solution } from "../../engine/results.js";
import type { PlainPosition as Position } from "../../engine/rows.js";

/** A move that threw a win away. */
export interface Mistake {
  /** How many moves came before it. */
  step: number;
  player: string;
  position: Position;
  move: Move;
  /** A move that would have kept the win. */
  better: Move;
}

export interface GameOver {
  view: string;
  winner: string;
  firstPlayerWon: boolean;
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
  said?: { firstPlayerWins: boolean; move: Move | null };
}

export interface TakeawayEvents {
  /** A question has been answered. */
  "takeaway-solved": Solution;
  /** A step is on show. `position` is the pile or piles that it is about. */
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
