// The positions layer after layer, to the right or down. Layers of one position each make a zigzag.

import {
  type Arrangement,
  type Axis,
  bowed,
  CLEARANCE,
  distance,
  mix,
  type Pair,
  pair,
  pointOn,
  type Route,
  remoteness,
  type Spot,
} from "./geometry.js";

/** The least room between layers, and within one. */
const GAP = { along: 20, labelled: 34, across: 10 };
/** The most that layers, and the positions in one, are spread. */
const PITCH = { along: 130, across: 110, ofRows: 170 };
/** The bows that a move tries, the gentlest first. They grow with its length, so long moves pass outside short ones. */
const BOWS = [0, 0.1, 0.14, 0.18, 0.23, 0.29, 0.36, 0.44].flatMap((bow) => [bow, -bow]);

function clamped(value: number, most: number): number {
  return Math.max(-most, Math.min(most, value));
}

/**
 * `largest` is the size of the largest spot, and the layers follow each other on the axis `ahead`. A game on a row
 * needs room for the points on its moves, and its spots shrink from layer to layer.
 */
export function flow(layers: Spot[][], largest: Pair, room: Pair, ahead: Axis, isRow: boolean): Arrangement {
  const side = ahead ? 0 : 1;
  const spots = layers.flat();
  const isZigzag = spots.length === layers.length;
  const broadest = Math.max(2, ...layers.map(({ length }) => length));
  const between = isRow ? GAP.labelled : GAP.along;
  const length = (isZigzag ? (layers.length + 1) / 2 : layers.length) * (largest[ahead] + between) - between;
  /** The room across that each spot of a layer takes. */
  const cellOf = (layer: Spot[]): number =>
    GAP.across + (isRow ? Math.max(...layer.map(({ size }) => size[side])) : largest[side]);
  const breadth =
    Math.max(...layers.map((layer) => Math.max(isZigzag ? 2 : 1, layer.length) * cellOf(layer))) - GAP.across;

  const place: Arrangement["place"] = (size, span) => {
    const along = Math.min(PITCH.along, span[ahead] / (layers.length - 1));
    const pitchOf = (layer: Spot[]): number =>
      Math.max(
        isRow ? cellOf(layer) : 0,
        Math.min(
          isRow ? PITCH.ofRows : PITCH.across,
          span[side] / (isZigzag ? 2 : Math.max(layer.length, broadest - 1) - 1),
        ),
      );
    /** `offset` is from the middle line. */
    const at = (rank: number, offset: number): Pair =>
      pair((axis) => size[axis] / 2 + (axis === ahead ? (rank - (layers.length - 1) / 2) * along : offset));
    const offsetOf = (from: Spot, to: Spot, share: number): number =>
      mix(from.centre, to.centre, share)[side] - size[side] / 2;
    layers.forEach((layer, rank) => {
      layer.forEach((spot, index) => {
        spot.centre = at(rank, (isZigzag ? (rank % 2) - 0.5 : index - (layer.length - 1) / 2) * pitchOf(layer));
      });
    });

    function isClear(curve: Route, from: Spot, to: Spot): boolean {
      const steps = distance(from, to) / 4;
      for (let step = 1; step < steps; step++) {
        const point = pointOn(curve, step / steps);
        if (point.some((place, axis) => place < 2 || place > size[axis as Axis] - 2)) return false;
        const near = isZigzag ? spots : layers[Math.round((point[ahead] - at(0, 0)[ahead]) / along)];
        if (near?.some((spot) => spot !== from && spot !== to && remoteness(spot, point) < 1.05)) return false;
      }
      return true;
    }

    /** The offset at which a move gets through a layer, near the one that it would like. Moves spread out in a gap. */
    function lane(layer: Spot[], wanted: number): number {
      const [pitch, half] = [pitchOf(layer), layer.length / 2];
      const gap = pitch * clamped(Math.round(wanted / pitch + half) - half, Math.abs(half - 1));
      return isZigzag ? 0 : gap + clamped((wanted - gap) / 3, (pitch - cellOf(layer)) / 2);
    }

    /** Straight through a gap in each layer, and turning only between layers, where nothing stands. */
    function threaded(from: Spot, to: Spot): Route {
      const [first, last] = [from, to].map((spot) => layers.findIndex((layer) => layer.includes(spot))) as Pair;
      const depthOf = (spot: Spot): number => (spot.size[ahead] / 2 + CLEARANCE) / along;
      const stops: Pair[] = [[first + depthOf(from), offsetOf(from, to, 0)]];
      for (let rank = first + 1; rank < last; rank++) {
        const offset = lane(layers[rank] as Spot[], offsetOf(from, to, (rank - first) / (last - first)));
        for (const half of [-0.5, 0.5]) stops.push([rank + (half * largest[ahead]) / along, offset]);
      }
      stops.push([last - depthOf(to), offsetOf(from, to, 1)]);
      return stops.flatMap(([rank, offset], index) => {
        const before = stops[index - 1];
        const controls = before ? [before[1], offset].map((each) => at((before[0] + rank) / 2, each)) : [];
        return [...controls, at(rank, offset)];
      });
    }

    return (from, to) => {
      // Of two equal bows, the one away from the middle comes first.
      const outward = offsetOf(from, to, 0.5) < 0 === !ahead ? -1 : 1;
      const bow = BOWS.find((one) => isClear(bowed(from, to, one * outward), from, to));
      return bow === undefined ? threaded(from, to) : bowed(from, to, bow * outward);
    };
  };
  return { excess: Math.max(length / room[ahead], breadth / room[side]), place };
}
