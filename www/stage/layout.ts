// The stage's zones: the piles along the bottom, and above them a shelf for each player with the air between.

import { shortened } from "../model/figure/settings.js";
import { compact, digits, FEW_PILES } from "../words/numbers.js";
import { lengthOf } from "../words/text-size.js";
import type { Box } from "./figures.js";
import type { Label, Tone } from "./marks.js";

const HEIGHT = { narrow: 196, wide: 234, wideFrom: 440 };
const SHELVES_APART = 780;
/** Under a shelf for its name and total, under a pile for its count, and over one of several blocks for its piece. */
const ROOM = { shelf: 38, count: 20, lifted: 10 };
/** How far a piece that is cut from a block moves out of it. */
export const LIFT = 14;
/** A generous width of one character, in font sizes. */
export const CHARACTER = 0.64;
const SMALLEST_FONT = 11;

export interface StageLayout {
  sides: Box[];
  /** Where a move's stones form their shape. */
  air: Box;
  /** Each pile's room as stones, and as a block. */
  piles: Box[];
  blocks: Box[];
}

export function stageHeight(width: number): number {
  return width < HEIGHT.wideFrom ? HEIGHT.narrow : HEIGHT.wide;
}

export function layoutOf(width: number, pileCount: number): StageLayout {
  const [height, isOne] = [stageHeight(width), pileCount === 1];
  const side = Math.min(170, width * 0.22);
  const margin = Math.max(0, (width - SHELVES_APART) / 2);
  const shelf = Math.round(height * (isOne ? 0.42 : 0.25));
  const air = { x: margin + side + 8, y: 2, width: width - 2 * (margin + side + 8), height: shelf + ROOM.shelf - 10 };
  // The name of the last bar is wider than the bar.
  const cell = Math.min(220, (pileCount > FEW_PILES ? width - 50 : width) / pileCount);
  const gap = isOne ? 0 : cell * 0.22;
  const top = shelf + ROOM.shelf;
  const piles = Array.from({ length: pileCount }, (_, pile) => ({
    x: isOne ? 0 : (width - cell * pileCount + gap) / 2 + pile * cell,
    y: top,
    width: isOne ? width : cell - gap,
    height: height - top - (isOne ? 2 : ROOM.count),
  }));
  const middle = { x: air.x + LIFT / 2, y: LIFT + 2, width: air.width - LIFT, height: height - LIFT - 2 - ROOM.count };
  return {
    sides: [margin, width - margin - side].map((x) => ({ x, y: 2, width: side, height: shelf - 2 })),
    air,
    piles,
    blocks: isOne ? [middle] : piles.map((box) => ({ ...box, y: top + ROOM.lifted, height: box.height - ROOM.lifted })),
  };
}

/** The first of these wordings that fits whole, or else the last. */
export function firstFitting(wordings: (string | number)[], box: Box, y: number, largest: number): Label {
  const labels = wordings.map((words) => fitted(words, box, y, largest, "quiet"));
  return labels.find(({ text }) => !text.endsWith("…")) ?? (labels.at(-1) as Label);
}

/** A label centred on a box, at baseline `y`. It shrinks to fit; past that a number is rounded and words are cut. */
export function fitted(value: string | number, box: Box, y: number, largest: number, tone: Tone): Label {
  const room = Math.floor(box.width / (CHARACTER * SMALLEST_FONT));
  let text = typeof value === "string" ? value : digits(value);
  if (lengthOf(text) > room)
    text =
      typeof value === "string"
        ? shortened(value, Math.floor((room * text.length) / lengthOf(text)) - 1)
        : compact(value);
  if (lengthOf(text) > room && typeof value === "number" && value >= 1e15)
    text = value.toExponential(0).replace("+", "");
  const fontSize = Math.max(SMALLEST_FONT, Math.min(largest, box.width / (CHARACTER * lengthOf(text))));
  return { text, fontSize, tone, isBold: tone !== "quiet", x: box.x + box.width / 2, y };
}
