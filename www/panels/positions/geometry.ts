// Points, the room that a position takes, and the curves between two of them.

/** An x and a y, or a width and a height. */
export type Pair = [number, number];
export type Axis = 0 | 1;
/** Its first point, and then three for each cubic curve. */
export type Route = Pair[];

export interface Spot {
  size: Pair;
  /** The arrangement sets it. */
  centre: Pair;
}

/** One way to set the positions out. */
export interface Arrangement {
  /** How many times larger than the room it would have to be. Up to 1, it fits. */
  excess: number;
  /** Puts the spots' centres within `span`, in the middle of a picture of `size`. It returns how the moves then run. */
  place(size: Pair, span: Pair): (from: Spot, to: Spot) => Route;
}

/** Between a position and any arrow. */
export const CLEARANCE = 3;

export function pair(of: (axis: Axis) => number): Pair {
  return [of(0), of(1)];
}

export function mix(from: Pair, to: Pair, share: number): Pair {
  return pair((axis) => from[axis] + (to[axis] - from[axis]) * share);
}

export function distance(from: Spot, to: Spot): number {
  return Math.hypot(...pair((axis) => to.centre[axis] - from.centre[axis]));
}

/** Below 1 for a point that is too near the spot. */
export function remoteness({ centre, size }: Spot, point: Pair): number {
  const along = (axis: Axis): number => Math.abs(point[axis] - centre[axis]) / (size[axis] / 2 + CLEARANCE);
  return Math.max(along(0), along(1));
}

/** Where an arrow that heads this way leaves the spot. */
export function rim(spot: Spot, towards: Pair): Pair {
  return mix(spot.centre, towards, 1 / remoteness(spot, towards));
}

/** `bow` is how far it bends to its right, as a share of its length. */
export function bowed(from: Spot, to: Spot, bow: number): Route {
  const [start, end] = [from.centre, to.centre];
  const aside: Pair = [start[1] - end[1], end[0] - start[0]];
  const control = (near: Pair, far: Pair): Pair => pair((axis) => mix(near, far, 0.25)[axis] + aside[axis] * bow);
  const [tail, head] = [rim(from, control(start, end)), rim(to, control(end, start))];
  return [tail, control(tail, head), control(head, tail), head];
}

/** The point this far along a route of one curve. */
export function pointOn(curve: Route, share: number): Pair {
  const rest = 1 - share;
  const weights = [rest ** 3, 3 * rest * rest * share, 3 * rest * share * share, share ** 3];
  return pair((axis) => curve.reduce((sum, point, index) => sum + point[axis] * (weights[index] as number), 0));
}
