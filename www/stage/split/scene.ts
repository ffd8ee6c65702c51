// What both drawings of piles that split are made from, and what they give.

import type { ListedMove } from "../../engine/results.js";
import type { Moment } from "../../model/game/record.js";
import type { Point } from "../../point.js";
import type { SplitMove } from "../../words/moves.js";
import type { Mark, Tone } from "../marks.js";

export interface SplitView extends Moment {
  width: number;
  height: number;
  /** The move that led here, and the one that the reader is choosing. */
  last: SplitMove | undefined;
  aim: SplitMove | undefined;
  /** The colours of those two moves. */
  lastTone: Tone;
  aimTone: Tone;
}

/** Where one of the position's piles lies. `y` is its lower edge. */
export interface Span extends Point {
  pile: number;
  width: number;
}

export interface SplitScene {
  marks: Mark[];
  spans: Span[];
  /** The pixels from one stone to the next, unless the piles are bars. */
  unit?: number;
}

/** The piles that a move leaves in the place of its own. */
export function partsOf({ left, right }: SplitMove): number[] {
  return [left, right].filter(Boolean);
}

/** How far along its pile a move is made, in stones. */
export function middleOf({ move }: ListedMove): number {
  const { left, take } = move as SplitMove;
  return left + take / 2;
}
