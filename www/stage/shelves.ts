// What each player has taken: every move in its own shape, or by area in a game too large for that.

import { hasManyPiles, pilesOf, sideOf } from "../model/game/record.js";
import { THINNEST } from "./area.js";
import { type Box, figureOf, shelve, stand } from "./figures.js";
import { LIFT } from "./layout.js";
import type { Mark, StageView, Taking } from "./marks.js";
import { inColumns, stones } from "./stones.js";

const LARGEST_UNIT = 34;

function inShapes(own: Taking[], settled: number, shelf: Box): Mark[] {
  const shapes = own.map(({ figure, take }) => figureOf(figure, take));
  // Later turns have their room already, so that nothing shifts as the line plays.
  const { unit, boxes } = shelve(shapes, shelf, Math.min(LARGEST_UNIT, shelf.width / 3));
  return shapes.flatMap((shape, place) => {
    const { pile, before, take, index, side } = own[place] as Taking;
    return index < settled
      ? stones(pile, before - take, inColumns(stand(shape, boxes[place] as Box, unit)), unit, sideOf(side))
      : [];
  });
}

export function totalOf({ takings }: StageView, side: number, moves: number): number {
  return takings.reduce((sum, one) => (one.index < moves && one.side === side ? sum + one.take : sum), 0);
}

/** What is on one player's shelf after `settled` moves. */
export function holdingsOf(view: StageView, side: number, settled: number): Mark[] {
  const { record, takings, layout } = view;
  const mostStones = hasManyPiles(record) ? 0 : view.mostStones;
  const [shelf, start] = [layout.sides[side] as Box, pilesOf(record.line[0] ?? 0)];
  const own = takings.filter((one) => one.side === side);
  if (start.every((pile) => pile <= mostStones)) return inShapes(own, settled, shelf);

  const total = totalOf(view, side, settled);
  const share = total / start.reduce((sum, pile) => sum + pile);
  const size = total && Math.max(THINNEST, Math.min(shelf.width - LIFT, shelf.height - 8) * Math.sqrt(share));
  const box = { x: shelf.x + (shelf.width - size) / 2, y: shelf.y + shelf.height - size, width: size, height: size };
  const latest = own.filter(({ index, before }) => index === settled - 1 && before <= mostStones);
  const joining = inShapes(latest, settled, { ...shelf, y: shelf.y + shelf.height - 30, height: 30 });
  return [
    { key: `held-${side}`, shape: "block", tone: sideOf(side), ...box },
    ...joining.map((mark) => ({ ...mark, isLeaving: true })),
  ];
}
