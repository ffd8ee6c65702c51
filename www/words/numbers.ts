// Counts and positions as the reader sees them.

import type { Move, Position, RowPosition } from "../engine/results.js";
import { isCapped, isRow } from "../engine/rows.js";
import { language } from "./language.js";
import { say } from "./say.js";
import { digits } from "./template.js";

export { digits };

/** More piles than this are never written out, and are drawn as bars. */
export const FEW_PILES = 10;
/** The most characters in a position that is written out. */
export const LONGEST_POSITION = 50;

/** The engine sends only the ends of a longer row. */
const LONGEST_WHOLE_ROW = 12;

export function compact(value: number): string {
  return value < 1e15 ? language().abbreviated.format(value) : value.toExponential(1).replace("+", "");
}

/** Only the items that are shown are written out. */
export function shortList<Item>(items: readonly Item[], most: number, write: (item: Item) => string): string {
  const count = items.length - most;
  if (count <= 1) return say("list.whole", { items: items.map(write) });
  return say("list.cut", { items: items.slice(0, most).map(write), count });
}

/** A value among others in a row, where groups of digits would read as more values. */
export function ungrouped(value: number): string {
  return String(value).replace("-", "−");
}

/** Points or a margin, such as +3. */
export function signed(value: number): string {
  return (value > 0 ? "+" : "") + digits(value);
}

/** As much of both ends as fits, or else how many stones there are. */
function rowLabel({ row: values, count }: RowPosition, longest: number): string {
  // Only the ends of a long row are written.
  const row = (count > LONGEST_WHOLE_ROW ? [...values.slice(0, 4), ...values.slice(-4)] : values).map(ungrouped);
  const ends = [4, 3, 2, 1].filter((kept) => 2 * kept < count).map((kept) => [row.slice(0, kept), row.slice(-kept)]);
  const labels = [...(count > LONGEST_WHOLE_ROW ? [] : [[row]]), ...ends].map((parts) =>
    parts.map((part) => part.join(" ")).join(" … "),
  );
  return (labels.find(({ length }) => length <= longest) ?? say("row.count", { count })) || say("row.empty");
}

/** A whole position, unless it is too long for that. */
export function writtenOut(position: Position, longest = LONGEST_POSITION): string | false {
  if (typeof position === "number") return digits(position);
  if (isRow(position)) return rowLabel(position, longest);
  if (isCapped(position)) return position.most < position.pile ? say("piles.capped", position) : digits(position.pile);
  if (position.length === 0) return say("row.empty");
  if (position.length > FEW_PILES) return false;
  // Alone, its groups of digits would read as a list.
  const piles = position.map(position.length > 1 ? digits : String);
  // Where commas group digits, they cannot also part the piles.
  const text = `(${piles.join(piles.some((pile) => pile.includes(",")) ? "; " : ", ")})`;
  return (text.length <= longest || piles.length < 2) && text;
}

/** Of a position too long to write out, the first pile that differs from `before`, or else how many piles it has. */
export function positionLabel(position: Position, before?: Position, longest?: number): string {
  const [whole, piles] = [writtenOut(position, longest), position as number[]];
  if (whole) return whole;
  const pile = before ? piles.findIndex((size, index) => size !== (before as number[])[index]) : -1;
  // Where a pile has gone, those after it have only moved up.
  if (pile < 0 || piles.length < (before as number[]).length) return say("piles.count", { count: piles.length });
  const size = piles[pile] as number;
  // With more digits than these, it would not fit on a phone.
  return say("piles.changed", { pile: pile + 1, size: `${pile}${size}`.length > 12 ? `≈${compact(size)}` : size });
}

function pairsOf({ row, secondRow = [], count }: RowPosition): string[] {
  if (count > LONGEST_WHOLE_ROW) return [];
  return secondRow.map((second, at) => `${ungrouped(row[at] as number)}/${ungrouped(second)}`);
}

/** A row with each stone's second value, as in "6/1". Where that is too long, the stone that has gone since `before`. */
export function pairedLabel(position: RowPosition, longest: number, before?: Position): string {
  const [pairs, { secondRow, count }] = [pairsOf(position), position];
  if (!secondRow || count === 0) return rowLabel(position, longest);
  if (pairs.length > 0 && pairs.join(" ").length <= longest) return pairs.join(" ");
  const stone = isRow(before) && before.count === count + 1 && pairsOf(before).find((pair, at) => pair !== pairs[at]);
  return stone ? say("row.without", { stone }) : say("row.count", { count });
}

/** As `positionLabel`, with all that tells two rows apart: second values, and how far a move reaches. */
export function stateLabel(position: Position, before?: Position, longest = LONGEST_POSITION): string {
  if (!isRow(position)) return positionLabel(position, before, longest);
  const { reach, count } = position;
  return pairedLabel(position, longest, before) + (reach && count ? `, M=${reach}` : "");
}

/** A few piles are whole however long they are, so that they can be copied. */
export function positionText(position: Position): string {
  return positionLabel(position, undefined, Number.POSITIVE_INFINITY);
}

/** What a move leaves, for a sentence that has named its pile. */
export function leftText(position: Position, pile = 0): string {
  return writtenOut(position) || say("piles.rest", { size: (position as number[])[pile] as number });
}

export function lineLabels(line: Position[], longest?: number): string[] {
  return line.map((position, step) => positionLabel(position, line[step - 1], longest));
}

/** Readers count piles from 1. A move in a row is better told by its act, and some others by `moveOrder`. */
export function moveText(move: Move): string {
  if (typeof move === "string") return move;
  if (typeof move === "number") return digits(move);
  return "pile" in move ? say("amount.fromPile", { take: move.take, pile: move.pile + 1 }) : digits(move.take);
}
