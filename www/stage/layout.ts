// The stage's zones: a side for each player, the piles between them, and the air above the piles.

import { compact, digits } from "../words/numbers.js";
import { say } from "../words/say.js";
import type { Box, Point } from "./figures.js";

export const STAGE_HEIGHT = 220;
const FLOOR = 174;
const AIR = { y: 4, height: 72 };
const PILES_TOP = 86;
const PILES_ACROSS = 5;
const LABEL_ROOM = 18;

export interface Layout {
  sides: Box[];
  piles: Box[];
  air: Box;
}

/** Font size, and distance below the floor. */
const LABELS = { name: [15, 22], note: [12, 39], total: [24, 30], count: [12, 15] } as const;
/** A generous width of one character, in font sizes. */
const CHARACTER = 0.6;
const SMALLEST_FONT = 11;

export interface Label extends Point {
  text: string;
  fontSize: number;
  kind: keyof typeof LABELS;
  owner: string | undefined;
}

export function layoutOf(width: number, pileCount: number): Layout {
  const side = Math.min(170, width * (pileCount > 2 ? 0.17 : 0.24));
  const gap = width * 0.04;
  const middle = { x: side + gap, width: width - 2 * (side + gap) };
  const rows = Math.ceil(pileCount / PILES_ACROSS);
  const columns = Math.ceil(pileCount / rows);
  const spacing = Math.min(16, gap / 2);
  const cell = { width: (middle.width + spacing) / columns, height: (FLOOR - PILES_TOP + LABEL_ROOM) / rows };
  return {
    sides: [0, width - side].map((x) => ({ x, y: AIR.y, width: side, height: FLOOR - AIR.y })),
    air: { ...middle, ...AIR },
    piles: Array.from({ length: pileCount }, (_, pile) => ({
      x: middle.x + (pile % columns) * cell.width,
      y: PILES_TOP + Math.floor(pile / columns) * cell.height,
      width: cell.width - spacing,
      height: cell.height - LABEL_ROOM,
    })),
  };
}

/** A label under a box. It shrinks to fit; past that a number is rounded and a name is cut. */
export function fitted(value: string | number, box: Box, kind: Label["kind"], owner?: string): Label {
  const [largest, drop] = LABELS[kind];
  const room = Math.floor(box.width / (CHARACTER * SMALLEST_FONT));
  let text = typeof value === "string" ? value : kind === "note" ? say("stage.took", { count: value }) : digits(value);
  if (text.length > room)
    text = typeof value === "string" ? `${[...value].slice(0, room - 1).join("")}…` : compact(value);
  const fontSize = Math.max(SMALLEST_FONT, Math.min(largest, box.width / (CHARACTER * text.length)));
  return { text, fontSize, kind, owner, x: box.x + box.width / 2, y: box.y + box.height + drop };
}
