// What a scene is made of. The live stage and the exported SVG both animate by moving marks of the same key.

import type { GameRecord, ListedMove, Shape, Turn } from "../engine/results.js";
import type { Phase } from "../model/figure/playback.js";
import type { Point } from "../point.js";
import type { Box } from "./figures.js";
import type { StageLayout } from "./layout.js";

/** A colour of the palette. */
export type Tone = "stone" | "first" | "second" | "ink" | "quiet" | "paper";

/** A block's texture: the size of one cell, as a share of the block, counted from its top left or top right. */
export interface Grain {
  width: number;
  height: number;
  origin: number;
  isStones: boolean;
}

export interface Mark extends Box {
  key: string;
  /** A `place` is where a stone was, and a `block` stands for more stones than can be drawn. */
  shape: "stone" | "place" | "block";
  tone: Tone;
  /** It fades on its way here. */
  isLeaving?: boolean;
  /** Where it comes from, if it is new. */
  from?: Box | undefined;
  /** A block's path in a unit square, unless it fills that. */
  outline?: string;
  grain?: Grain | undefined;
}

export interface Label extends Point {
  text: string;
  fontSize: number;
  tone: Tone;
  isBold: boolean;
  /** The colour of the block that it is written on, whose texture it covers. */
  ground?: Tone;
}

/** What the reader may do, where it is their move. */
export interface Choice {
  legal: ListedMove[];
  aim: ListedMove | undefined;
  /** Whether a finger has aimed, and is to touch again. */
  isTouched?: boolean;
  shape: Shape;
}

/** A turn, with the size of the pile that it took from. */
export interface Taking extends Turn {
  index: number;
  /** Who made it. */
  side: number;
  before: number;
}

/** A moment of a game, and the room to draw it in. */
export interface StageView {
  record: GameRecord;
  takings: Taking[];
  step: number;
  /** The side that is to move at `step`. */
  mover: number;
  phase: Phase;
  layout: StageLayout;
  mostStones: number;
  /** Of very many piles, the first that is drawn. */
  firstPile: number;
  choice: Choice | undefined;
}

export interface DrawnPile {
  marks: Mark[];
  labels: Label[];
  /** Dashed lines, as a path. */
  guides?: string;
  /** The number of stones that a point means, if it is on the pile. */
  amountAt?: ((point: Point) => number | undefined) | undefined;
}
