// The line of play as a self-contained SVG file, with each amount over its arrow.

import type { Story } from "../../engine/results.js";
import { digits, lineLabels } from "../../words/numbers.js";
import { lengthOf } from "../../words/room.js";
import { escaped } from "./snippets.js";
import { MOST_MOVES, svgFile } from "./svg-file.js";

const WIDEST = 640;
const ROW = 44;
/** A generous width of one character of a position and of an amount, and the space around each. */
const WIDTH = { position: 11.5, amount: 7.5, arrow: 18, gap: 12 };

export function linePicture({ line, turns }: Story, colour: (name: string) => string): string {
  const texts = [...lineLabels(line.slice(0, MOST_MOVES + 1)), ...(turns.length > MOST_MOVES ? ["…"] : [])];
  const parts: string[] = [];
  let [x, y, width] = [0, 32, 0];
  const write = (text: string, middle: number, baseline: number, size: number, fill: string): void => {
    parts.push(
      `<text x="${middle}" y="${baseline}" font-size="${size}" text-anchor="middle" fill="${colour(fill)}">${escaped(text)}</text>`,
    );
  };
  texts.forEach((text, index) => {
    const turn = turns[index - 1];
    const amount = turn ? `−${digits(turn.take)}` : "";
    const arrow = turn ? Math.max(WIDTH.arrow, amount.length * WIDTH.amount) + WIDTH.gap : 0;
    const position = lengthOf(text) * WIDTH.position + WIDTH.gap;
    if (x > 0 && x + arrow + position > WIDEST) [x, y] = [0, y + ROW];
    if (turn) {
      const side = index % 2 === 1 ? "first" : "second";
      write(amount, x + arrow / 2, y - 15, 12, side);
      write("→", x + arrow / 2, y, 18, side);
    }
    write(text, x + arrow + position / 2, y, 18, "ink");
    x += arrow + position;
    width = Math.max(width, x);
  });
  return svgFile({ title: texts.join(" → "), width, height: y + 6, paper: colour("paper") }, parts.join("\n"));
}
