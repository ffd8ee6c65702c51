// Where the positions stand and how the moves run. It knows no outcome, so the picture's shape gives nothing away.

import { flow } from "./flow.js";
import { type Axis, type Pair, pair, type Route, type Spot } from "./geometry.js";
import { layersOf } from "./layers.js";
import { ring } from "./ring.js";

export interface Layout {
  /** The picture's size in its own units. It is larger than the box where the picture has to shrink. */
  size: Pair;
  /** The nodes from the start to the end. */
  order: number[];
  places: Pair[];
  /** For each node, the route of each of its moves. */
  routes: Route[][];
}

/** Round the picture, for the focus ring. */
const MARGIN = 8;
/** A single file of positions is a ring if it is longer than this, or has more moves. */
export const LONGEST_ZIGZAG = 13;
const MOST_ZIGZAG_MOVES = 32;
/** Positions this wide would crowd a ring, so they keep to their layers unless they are in single file. */
const TOO_WIDE_FOR_RING = 44;
/** The ways that layers may follow each other. Rows are wide, and so would rather run down. */
const ACROSS_FIRST: Axis[] = [0, 1];
const DOWN_FIRST: Axis[] = [1, 0];

/**
 * `moves` has each node's targets, and `sizes` its width and height. It takes the first arrangement that fits the box,
 * or else the one that has to shrink least. A ring runs from the node with the most `stones` to that with the fewest.
 */
export function layOut(moves: number[][], sizes: Pair[], box: Pair, stones: number[], isRow = false): Layout {
  const spots = sizes.map((size): Spot => ({ size, centre: [0, 0] }));
  const spotOf = (node: number): Spot => spots[node] as Spot;
  const ranked = layersOf(moves);
  const layers = ranked.map((layer) => layer.map(spotOf));
  const largest = pair((axis) => Math.max(...sizes.map((size) => size[axis])));
  const room = pair((axis) => box[axis] - 2 * MARGIN);
  const isFile = layers.length === spots.length;
  const isRing = isFile && (spots.length > LONGEST_ZIGZAG || moves.flat().length > MOST_ZIGZAG_MOVES);
  const byStones = ranked.flat().sort((a, b) => (stones[b] as number) - (stones[a] as number));
  const round = ring(byStones.map(spotOf), largest, room);
  const arrangements = [
    ...(isRing ? [] : (isRow ? DOWN_FIRST : ACROSS_FIRST).map((axis) => flow(layers, largest, room, axis, isRow))),
    ...(isFile || largest[0] < TOO_WIDE_FOR_RING ? [round] : []),
  ];
  const { excess, place } = arrangements.reduce((best, next) => (best.excess > Math.max(1, next.excess) ? next : best));
  const size = pair((axis) => box[axis] * Math.max(1, excess));
  const route = place(
    size,
    pair((axis) => size[axis] - 2 * MARGIN - largest[axis]),
  );
  return {
    size,
    order: place === round.place ? byStones : ranked.flat(),
    places: spots.map(({ centre }) => centre),
    routes: moves.map((targets, from) => targets.map((to) => route(spotOf(from), spotOf(to)))),
  };
}
