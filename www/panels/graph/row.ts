// Where the positions stand: every pile on a number line if there is room, and otherwise the line's own, a page at a time.

import type { GameRecord } from "../../engine/results.js";
import type { Plotted, Stop } from "../../model/game/graph.js";
import { moverAt, winsAt } from "../../model/game/record.js";
import { TOKEN_HEIGHT } from "../../ui/marks.js";
import { oncePerLanguage } from "../../words/language.js";
import { digits, lineLabels } from "../../words/numbers.js";
import { lengthOf } from "../../words/text-size.js";

const PITCH = { least: 19.5, most: 96 };
const GAP = { least: 14, most: 64 };
/** The room at an end of the row for the sign that the line goes on. */
export const MORE_WIDTH = 26;
/** The room for a ring round the first and last position. */
const MARGIN = 5;
/** A row shrinks rather than hold fewer positions than this. */
const FEWEST = 3;
/** The most characters in a position that is written out. Two of them fit a row at the usual width. */
export const LONGEST_LABEL = 34;

export interface Placed extends Stop {
  label: string;
  x: number;
  width: number;
}

export interface Row {
  stops: Placed[];
  tokenHeight: number;
  /** More than the panel's, where the picture has to shrink. */
  width: number;
  isNumberLine: boolean;
}

export function widthOf(label: string, height: number): number {
  return Math.max(height, height * 0.4 + Math.min(13, height * 0.56) * 0.62 * lengthOf(label));
}

export const labelsOf = oncePerLanguage(({ line }: GameRecord): string[] => lineLabels(line, LONGEST_LABEL));

export function stopAt(record: GameRecord, step: number): Stop {
  return { position: record.line[step] ?? 0, wins: winsAt(record, step), step, side: moverAt(record, step) };
}

function numberLine(piles: Stop[], width: number): Row {
  const room = width - 2 * MARGIN;
  const tokenHeight = Math.min(TOKEN_HEIGHT + 2, room / piles.length - 1.5);
  const pitch = Math.min(PITCH.most, (room - tokenHeight) / Math.max(1, piles.length - 1));
  const left = (width - pitch * (piles.length - 1)) / 2;
  const stops = piles.map((stop, index) => ({
    ...stop,
    label: digits(stop.position as number),
    x: left + index * pitch,
    width: tokenHeight,
  }));
  return { stops, tokenHeight, width, isNumberLine: true };
}

/** The page that holds the move to `anchor`. Each page begins with the position that the one before ends with. */
function pageOf(record: GameRecord, anchor: number, panelWidth: number): Row {
  const labels = labelsOf(record);
  const widths = labels.map((label) => widthOf(label, TOKEN_HEIGHT));
  const last = widths.length - 1;
  const marginsOf = (from: number, to: number): [number, number] => [
    from > 0 ? MORE_WIDTH : MARGIN,
    to < last ? MORE_WIDTH : MARGIN,
  ];
  const needed = (from: number, to: number, gap: number): number =>
    [...widths.slice(from, to + 1), ...marginsOf(from, to)].reduce((sum, one) => sum + one, (to - from) * gap);
  let [from, to] = [0, 0];
  do {
    from = to;
    const widest = Math.max(...widths.slice(from, from + FEWEST));
    to = Math.min(last, from + (widest * FEWEST > panelWidth * 1.1 ? 1 : FEWEST - 1));
    while (to < last && needed(from, to + 1, GAP.least) <= panelWidth) to++;
  } while (to < Math.min(anchor, last));
  // The last page is filled up from the one before.
  while (to === last && from > 0 && needed(from - 1, to, GAP.least) <= panelWidth) from--;

  const width = Math.max(panelWidth, needed(from, to, GAP.least));
  const gap = Math.min(GAP.most, (width - needed(from, to, 0)) / Math.max(1, to - from));
  let left = (width - needed(from, to, gap)) / 2 + marginsOf(from, to)[0];
  const stops = widths.slice(from, to + 1).map((own, index) => {
    left += own + gap;
    return {
      ...stopAt(record, from + index),
      label: labels[from + index] as string,
      x: left - gap - own / 2,
      width: own,
    };
  });
  return { stops, tokenHeight: TOKEN_HEIGHT, width, isNumberLine: false };
}

export function rowOf({ piles, record, anchor }: Plotted, width: number): Row {
  const fits = piles && piles.length * PITCH.least <= width - 2 * MARGIN;
  return fits ? numberLine(piles, width) : pageOf(record, anchor, width);
}
