// The move that a point on a row's stage means.

import type { Act, ListedMove } from "../../engine/results.js";
import { moverAt } from "../../model/game/record.js";
import type { Point } from "../../point.js";
import { nearest } from "../nearest.js";
import { PROFILE, ROW_TOP, type RowLayout } from "./layout.js";
import { holderAt, IN_ROW, type RowView, spotOf, takingStone, worthTo } from "./view.js";

export const spotOfMove = ({ act }: ListedMove): number => spotOf(act as Act);

export function isOnProfile({ y }: Point, { closeUps }: RowLayout): boolean {
  return closeUps.length > 0 && y > PROFILE.top - 6;
}

export function moveAt(point: Point, legal: ListedMove[], view: RowView, layout: RowLayout): ListedMove | undefined {
  const { record, step, start, game } = view;
  const { places, cell, left, across } = layout;
  const nearestTo = (spot: number, moves: ListedMove[]): ListedMove | undefined =>
    nearest(moves, (move) => Math.abs(spotOfMove(move) - spot));
  if (point.y < ROW_TOP - 16 || point.y > view.height - 56) return undefined;
  if (isOnProfile(point, layout)) return nearestTo(((point.x - left) / across) * start.count, legal);
  const holderOf = holderAt(view);
  const standing = [...places].filter(([stone]) => holderOf(stone) === IN_ROW);
  const [[sample], closest] = [legal, nearest(standing, ([, { x, y }]) => Math.hypot(x - point.x, y - point.y))];
  if (!sample || !closest) return undefined;
  const [stone, { x }] = closest;
  if (game.layout !== "subset") {
    const drawn = legal.filter((move) => places.has(Math.floor(spotOfMove(move))));
    const move = nearestTo(stone + 0.5 + (point.x - x) / cell, drawn);
    // A stone that cannot be taken is no move. A cut is made between stones.
    return move && (game.isSolo || Math.floor(spotOfMove(move)) === stone) ? move : undefined;
  }
  // Of a long row only some moves are listed, but any stone may be taken.
  const value = worthTo(moverAt(record, step), stone, start);
  const act = { ...(sample.act as Act), first: stone, end: stone + 1, value, points: value };
  return legal.find((move) => move.act?.first === stone) ?? { ...sample, move: takingStone(stone), act };
}
