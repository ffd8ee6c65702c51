// A pile small enough to count. A move lifts its stones from the end, and they form the shape of the rule.

import { sideOf, sizeAt } from "../model/game/record.js";
import type { Point } from "../point.js";
import { digits } from "../words/numbers.js";
import { unitBesideBlocks } from "./area.js";
import { type Box, equalRows, figureOf, stand, tidyPile, unitToFit } from "./figures.js";
import type { DrawnPile, Label, Mark, StageView, Taking, Tone } from "./marks.js";

const LARGEST_UNIT = 72;
const STONE_SHARE = 0.9;
/** A stone smaller than this has no room for a number. */
const NUMBERED_FROM = 15;
const AIMED_RISE = 7;

/** Stones numbered from `first`. */
export function stones(pile: number, first: number, points: Point[], unit: number, tone: Tone): Mark[] {
  const width = unit * STONE_SHARE;
  return points.map(({ x, y }, index) => {
    const key = `stone-${pile}-${String(first + index).padStart(3, "0")}`;
    return { key, shape: "stone", tone, x: x - width / 2, y: y - width / 2, width, height: width };
  });
}

/** The place of every stone that the pile has when it is first drawn as stones. Several piles share one size of stone. */
function placesOf(view: StageView, pile: number): { places: Point[]; unit: number } {
  const [{ record, mostStones }, { piles }] = [view, view.layout];
  const [box, isOne] = [piles[pile] as Box, piles.length === 1];
  const first = record.line.findIndex((_, step) => sizeAt(record, step, pile) <= mostStones);
  const count = sizeAt(record, first, pile);
  const most = isOne ? count : Math.max(...piles.map((_, one) => Math.min(mostStones, sizeAt(record, 0, one))));
  const { unit: fitting, arrangement } = tidyPile(count, most, box, LARGEST_UNIT, isOne);
  const unit = Math.min(fitting, unitBesideBlocks(view));
  const spare = isOne ? (box.height - arrangement.height * unit) / 2 : 0;
  return { places: stand(arrangement, { ...box, height: box.height - spare }, unit), unit };
}

/** In the order of the pile, so that the stones do not pass through each other on their way. */
export function inColumns(points: Point[]): Point[] {
  return [...points].sort((one, other) => one.x - other.x || other.y - one.y);
}

/** The whole pile in equal rows, of which the last is the mover's. */
function inRows({ layout }: StageView, { pile, before, take, side }: Taking, largest: number): Mark[] {
  const room = layout.blocks[pile] as Box;
  const rows = equalRows(before, take, room, largest);
  const unit = Math.min(largest, unitToFit(rows, room));
  const spare = layout.piles.length === 1 ? (room.height - rows.height * unit) / 2 - 12 : 0;
  const points = stand(rows, { ...room, height: room.height - spare }, unit);
  const leaving = points.slice(before - take).map(({ x, y }) => ({ x, y: y - AIMED_RISE }));
  return [
    ...stones(pile, 0, inColumns(points.slice(0, before - take)), unit, "stone"),
    ...stones(pile, before - take, leaving, unit, sideOf(side)),
  ];
}

function inAir({ layout: { air } }: StageView, { pile, before, take, side, figure }: Taking, largest: number): Mark[] {
  const shape = figureOf(figure, take);
  const unit = Math.min(largest, unitToFit(shape, air));
  const room = { ...air, height: (air.height + shape.height * unit) / 2 };
  return stones(pile, before - take, inColumns(stand(shape, room, unit)), unit, sideOf(side));
}

/** `source` is the block that the pile has just been, if it has. */
export function asStones(view: StageView, pile: number, source: Box | undefined): DrawnPile {
  const { record, step, phase, takings, choice } = view;
  const { places, unit } = placesOf(view, pile);
  const left = sizeAt(record, step, pile);
  const last = takings[step - 1]?.pile === pile ? takings[step - 1] : undefined;
  const gathering = phase === "gather" ? last : undefined;
  if (gathering?.figure.shape === "rows" && gathering.take > 1)
    return { marks: inRows(view, gathering, unit), labels: [] };

  const isOwn = (move: { pile?: number }): boolean => (move.pile ?? 0) === pile;
  const kept = left - (choice?.aim && isOwn(choice.aim) ? choice.aim.take : 0);
  const points = places.slice(0, left).map(({ x, y }, index) => ({ x, y: index < kept ? y : y - AIMED_RISE }));
  const resting = stones(pile, 0, points, unit, "stone").map(
    (mark, index): Mark => ({
      ...mark,
      tone: index < kept ? "stone" : sideOf(view.mover),
      from: cellOf(source, index, left),
    }),
  );
  const empty = stones(pile, left, places.slice(left), unit, "stone").map(
    (mark, index): Mark => ({
      ...mark,
      key: `a-${mark.key}`,
      shape: "place",
      tone: last && !source && index < last.take ? sideOf(last.side) : "stone",
    }),
  );
  // Each take is written on the stone where it begins.
  const fontSize = Math.max(9, Math.min(20, unit * 0.42));
  const labels = (unit >= NUMBERED_FROM && choice ? choice.legal.filter(isOwn) : []).map(({ take }): Label => {
    const { x, y } = points[left - take] as Point;
    return { text: digits(take), x, y: y + fontSize * 0.36, fontSize, tone: "paper", isBold: true };
  });
  const amountAt = (point: Point): number | undefined => {
    const distances = places.slice(0, left).map(({ x, y }) => Math.hypot(x - point.x, y - point.y));
    const nearest = Math.min(...distances);
    return nearest < Math.max(unit * 0.75, 16) ? left - distances.indexOf(nearest) : undefined;
  };
  return { marks: [...empty, ...resting, ...(gathering ? inAir(view, gathering, unit) : [])], labels, amountAt };
}

function cellOf(block: Box | undefined, index: number, count: number): Box | undefined {
  if (!block) return undefined;
  const across = Math.ceil(Math.sqrt(count));
  const size = block.width / across;
  const [x, y] = [block.x + Math.floor(index / across) * size, block.y + block.width - (1 + (index % across)) * size];
  return { x, y, width: size, height: size };
}
