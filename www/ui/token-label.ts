// What a tree writes in a position's token.

import type { Position } from "../engine/results.js";
import { positionLabel } from "../words/numbers.js";
import { lengthOf } from "../words/text-size.js";

/** A label may have one character for each of this many pixels of its picture's width. */
const ROOM_A_CHARACTER = 17;

/** The piles without their brackets. Where they are too long for a picture this wide, the one that differs from `before`. */
export function tokenLabel(position: Position, before: Position | undefined, width: number): string {
  return positionLabel(position, before, width / ROOM_A_CHARACTER).replace(/^[(（](.*)[)）]$/, "$1");
}

/** In digits. A comma and the space after it are as wide as one, and a space in a row is half of one. */
export function labelLength(label: string): number {
  return lengthOf(label.replaceAll(" ", "")) + (label.match(/[\d…] [−…]?(?=[ \d])/g)?.length ?? 0) / 2;
}
