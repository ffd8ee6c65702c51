// Where tied piles stand: which of them are on show, each one's plinth, and its stones or its bar.

import { digits } from "../../words/numbers.js";
import { type Box, tidyPile } from "../figures.js";

const STONE = { smallest: 7, largest: 30, most: 200 };
const PLINTH = 22;

/** The width of a column that has this number under it. */
export function columnWidth(size: number): number {
  return 13 + 7.2 * digits(size).length;
}

/** As many neighbouring piles as have room for their numbers, up to `most`, with `focus` among them. */
export function windowOf(
  length: number,
  sizeOf: (pile: number) => number,
  focus: number,
  most: number,
  width: number,
): number[] {
  for (let count = Math.min(length, most); ; count--) {
    // Pages overlap by one, so that a stair is seen with the one below it.
    const below = Math.max(0, focus - 1);
    const first = Math.min(length - count, count > 1 ? below - (below % (count - 1)) : focus);
    const shown = Array.from({ length: count }, (_, index) => first + index);
    if (shown.every((pile) => columnWidth(Math.max(pile + 1, sizeOf(pile))) * count <= width)) return shown;
  }
}

export interface Plinths {
  isBars: boolean;
  plinthOf(pile: number): Box;
  /** The stones of a pile from one count up to another: a box for each, or one bar for all. */
  run(pile: number, from: number, to: number, lift?: number): Box[];
}

/** Each plinth is `rise` higher than the one before. Stones stand `abreast`, or else as suits the `tallest` pile. */
export function plinthsOf(shown: number[], tallest: number, box: Box, rise: number, abreast: number): Plinths {
  const [first = 0, count] = [shown[0], shown.length];
  const width = Math.min(140, box.width / count);
  const room = { ...box, width: width * 0.8, height: box.height - PLINTH - rise * (count - 1) };
  const most = Math.min(tallest, STONE.most);
  const depth = abreast || tidyPile(most, most, room, STONE.largest, false).arrangement.width;
  const unit = Math.min(STONE.largest, room.width / depth, room.height / Math.ceil(tallest / depth));
  const isBars = tallest > most || unit < STONE.smallest;
  const plinthOf = (pile: number): Box => {
    const height = PLINTH + rise * (pile - first);
    return {
      x: box.x + box.width / 2 + (pile - first - count / 2) * width,
      y: box.y + box.height - height,
      width,
      height,
    };
  };
  return {
    isBars,
    plinthOf,
    run(pile, from, to, lift = 0) {
      const { x, y } = plinthOf(pile);
      const height = Math.max(2, ((to - from) * room.height) / tallest);
      if (to <= from) return [];
      if (isBars)
        return [{ x: x + width / 4, y: y - lift - (from * room.height) / tallest - height, width: width / 2, height }];
      return Array.from({ length: to - from }, (_, index) => ({
        x: x + width / 2 + (((from + index) % depth) - depth / 2 + 0.04) * unit,
        y: y - lift - Math.floor((from + index) / depth + 1) * unit,
        width: unit * 0.92,
        height: unit * 0.92,
      }));
    },
  };
}
