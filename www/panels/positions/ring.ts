// The positions clockwise round an ellipse, with the moves inside it, where none can meet a position.

import { type Arrangement, bowed, distance, type Pair, pair, rim, type Spot } from "./geometry.js";

/** The least room between neighbours. */
const GAP = 12;
/** The ellipse is measured in this many steps. */
const STEPS = 1000;

/** `largest` is the size of the largest spot. One place stays empty, between the end and the start. */
export function ring(spots: Spot[], largest: Pair, room: Pair): Arrangement {
  const cell = pair((axis) => largest[axis] + GAP);
  const places = spots.length + 1;
  // Counted in cells, an ellipse is twice as long as its diagonal.
  const capacity = 2 * Math.hypot(...pair((axis) => room[axis] / cell[axis] - 1));
  return {
    excess: Math.max(places / capacity, (4 * cell[0]) / room[0]),
    place(size, span) {
      const start = size[0] > size[1] ? 0 : 0.25;
      const at = (step: number): Pair =>
        pair((axis) => (size[axis] - span[axis] * Math.cos(2 * Math.PI * (start + step / STEPS - axis / 4))) / 2);
      let length = 0;
      const lengths = Array.from({ length: STEPS }, (_, step) => {
        length += Math.max(...pair((axis) => Math.abs(at(step + 1)[axis] - at(step)[axis]) / cell[axis]));
        return length;
      });
      spots.forEach((spot, index) => {
        spot.centre = at(lengths.findIndex((sofar) => sofar >= (length * (index + 1)) / places));
      });
      return (from, to) => {
        if (spots.indexOf(to) === spots.indexOf(from) + 1) return bowed(from, to, 0);
        const depth = Math.min(0.8 * cell[0] + distance(from, to) / 5, span[0] / 2, span[1] / 2);
        const [first, second] = [from, to].map(({ centre }) => {
          const inward = pair((axis) => (size[axis] / 2 - centre[axis]) / span[axis] ** 2);
          return pair((axis) => centre[axis] + (inward[axis] * depth) / Math.hypot(...inward));
        }) as [Pair, Pair];
        return [rim(from, first), first, second, rim(to, second)];
      };
    },
  };
}
