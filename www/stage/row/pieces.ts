// The stones of a row: in their places, in the air during a move, and on the players' shelves.

import type { Act, RowPosition } from "../../engine/results.js";
import { moverAt, sideOf } from "../../model/game/record.js";
import type { Point } from "../../point.js";
import type { Box } from "../figures.js";
import type { Piece } from "./drawing.js";
import { clamp, leastCell, ROW_TOP, type RowLayout, SHELF_FLOOR } from "./layout.js";
import { goingIn, holderAt, IN_ROW, isTaking, NOBODY, type RowView, type Span, scoredIn, worthTo } from "./view.js";

/** How far a stone that is thrown away falls as it fades. */
const FALL = 34;

type Held = Pick<Piece, "key" | "shape" | "values"> & { turn: number };

const isIn = (stone: number, [first, end]: Span): boolean => stone >= first && stone < end;

/** The move that the row shows: the one that is aimed at, or else the last. */
export function moveOnShow({ record, step, aim }: RowView): { act: Act; side: number; from: RowPosition } | undefined {
  const turn = aim ? step : step - 1;
  const act = aim ?? record.turns[turn]?.act;
  return act && { act, side: moverAt(record, turn), from: record.line[turn] as RowPosition };
}

/** From the left edge of the first of these stones that is drawn, to the right edge of the last. */
export function extentOf(span: Span, { places, size }: RowLayout): Span | undefined {
  const middles = [...places].flatMap(([stone, { x }]) => (isIn(stone, span) ? x : []));
  return middles.length > 0 ? [Math.min(...middles) - size / 2, Math.max(...middles) + size / 2] : undefined;
}

export function piecesInRow(view: RowView, { places, size }: RowLayout): Piece[] {
  const { record, step, phase, start, position, aim, game } = view;
  const [holderOf, move, last] = [holderAt(view), moveOnShow(view), record.turns[step - 1]?.act];
  const before = record.line[step - 1] as RowPosition;
  const valuesAt = (stone: number, { first, row }: RowPosition): number[] =>
    game.layout === "merged-front" && stone === first
      ? row.slice(0, 1)
      : (start.secondRow ? [0, 1] : [0]).map((side) => worthTo(side, stone, start));
  const isMarked = (stone: number): boolean =>
    Boolean(move && (aim || phase === "gather" || last?.kind === "merge")) &&
    isIn(stone, aim && !game.isSolo ? [aim.first, aim.end] : scoredIn(move?.act as Act, move?.from as RowPosition));
  return [...places].flatMap(([stone, place]): Piece[] => {
    const holder = holderOf(stone);
    const piece = { ...place, size, key: `stone${stone}`, shape: "stone", tone: "stone" } as const;
    if (holder === IN_ROW)
      return [
        { ...piece, values: valuesAt(stone, position), ...(isMarked(stone) && { tone: sideOf(move?.side ?? 0) }) },
      ];
    const tone = holder === NOBODY ? "stone" : sideOf(holder);
    const empty: Piece = {
      ...piece,
      key: `place${stone}`,
      shape: "place",
      tone,
      values: [worthTo(holder, stone, start)],
    };
    if (!last || isTaking(last) || !isIn(stone, goingIn(last, before))) return [empty];
    const goal = last.kind === "merge" ? places.get(last.end - 1) : { y: place.y + FALL };
    return [empty, { ...piece, ...goal, values: valuesAt(stone, before), isLeaving: true }];
  });
}

/** The last things that a side has gained, up to `most` of them. */
function heldBy({ record, step, start }: RowView, side: number, most: number): Held[] {
  const held: Held[] = [];
  for (let turn = step - 1; turn >= 0 && held.length < most; turn--) {
    const act = record.turns[turn]?.act as Act;
    if (moverAt(record, turn) !== side) continue;
    if (!isTaking(act)) held.unshift({ turn, key: `points${turn}`, shape: "points", values: [act.points] });
    else
      for (let stone = act.end - 1; stone >= act.first && held.length < most; stone--)
        held.unshift({ turn, key: `stone${stone}`, shape: "stone", values: [worthTo(side, stone, start)] });
  }
  return held;
}

/** What a side has on its shelf and in the air. Where the shelf has no room for all, `more` is the place to say so. */
export function piecesHeld(
  view: RowView,
  layout: RowLayout,
  side: number,
  shelf: Box,
  air: Box,
): { pieces: Piece[]; more: Point | undefined } {
  const { step, phase, start, record } = view;
  const first = record.turns[0]?.act;
  const isWide = leastCell(start.row) > 35 || (first && !isTaking(first) && Math.abs(first.points) > 99);
  const [cell, lines] = isWide ? [Math.min(46, shelf.width / 2), 1] : [29, 2];
  const columns = Math.floor(shelf.width / cell);
  const held = heldBy(view, side, columns * lines + 1);
  const hasMore = held.length > columns * lines;
  const slotAt = (slot: number): Point => {
    const along = ((slot % columns) + 0.5) * cell;
    return {
      x: shelf.x + (side ? shelf.width - along : along),
      y: SHELF_FLOOR - (Math.floor(slot / columns) + 0.5) * cell,
    };
  };
  const shown = held.slice(hasMore ? 2 : 0);
  const lifted = shown.filter(({ turn }) => phase === "gather" && turn === step - 1);
  const move = moveOnShow({ ...view, aim: undefined });
  const [left, right] = (move && extentOf(scoredIn(move.act, move.from), layout)) ?? [air.x, air.x + air.width];
  const [origin, apart] = [(left + right) / 2, Math.min(Math.max(layout.cell, cell), air.width / lifted.length)];
  const reach = (apart * lifted.length) / 2;
  const liftedFrom = clamp(origin, air.x + reach, air.x + air.width - reach) - reach;
  const pieces = shown.map((one, slot): Piece => {
    const [index, tone] = [lifted.indexOf(one), sideOf(side)];
    if (index < 0) return { ...one, tone, size: cell - 2, ...slotAt(slot + Number(hasMore)) };
    const from = one.shape === "points" ? { x: origin, y: ROW_TOP } : undefined;
    return { ...one, tone, from, size: apart * 0.9, x: liftedFrom + (index + 0.5) * apart, y: SHELF_FLOOR };
  });
  return { pieces, more: hasMore ? slotAt(0) : undefined };
}
