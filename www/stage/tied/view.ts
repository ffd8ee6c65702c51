// What the board and the columns of tied piles are drawn from, and what they give.

import type { VNode } from "preact";
import type { ListedMove } from "../../engine/results.js";
import type { Moment } from "../../model/game/record.js";
import type { Mark, Tone } from "../marks.js";
import { label } from "../row/drawing.js";

export interface TiedView extends Moment {
  /** The piles now, before the last move, and after the move that the reader is choosing. */
  now: number[];
  before: number[];
  aimed: number[];
  /** The pile that must be in view. */
  focus: number;
  /** The colours of the player to move, and of the one who has just moved. */
  mover: Tone;
  last: Tone;
}

export interface Part {
  /** What lies under the marks. */
  ground: VNode;
  marks: Mark[];
  /** The x and y that the reader touches to make a move, or nothing if that is out of view. */
  spotOf(move: ListedMove): number[];
}

/** Small print, or in a stronger colour, bold. */
export function written(text: string, x: number, y: number, tone: Tone = "quiet"): VNode {
  const isBold = tone !== "quiet";
  return label({ text, x, y, fontSize: isBold ? 12 : 11, tone, isBold });
}
