// The engine's sequences, in the forms that the map, the charts and the exports read.

import { partitionPoint } from "../../bisect.js";
import type { Description, NimPattern } from "../../engine/results.js";
import { once } from "../../once.js";
import type { Point } from "../../point.js";
import { CHOICES, type Settings } from "../figure/settings.js";

export interface Pattern {
  colourBy: Settings["colour-by"];
  first: number;
  last: number;
  /** The losing positions, ascending. */
  losing: Float64Array;
  /** The nim-value or game length at each position, unless the colouring is by win and loss. */
  values: Float64Array | undefined;
  /** Where those are the nim-values of piles that split, how they repeat. */
  nim: NimPattern | undefined;
}

export const SHORTEST_MAP = 1_000;
const GROWTH_POINTS = 60;

/** What this game's map can be coloured by. Until the game is read, all are listed. */
export function colouringsOf(game: Description | undefined): Pattern["colourBy"][] {
  const has = { outcome: true, nim: game?.hasNimValues, length: game?.hasLengths };
  return CHOICES["colour-by"].filter((name) => has[name] !== false);
}

/** Piles that split are mapped by nim-value, except beside a guess, which is about who wins. */
export function usualColouring(game: Description | undefined, hasGuess = false): Pattern["colourBy"] {
  return game?.kind === "split" && !hasGuess ? "nim" : "outcome";
}

/** How many of an ascending list are below `bound`. */
export function countBelow(ascending: Float64Array, bound: number): number {
  return partitionPoint(ascending.length, (index) => (ascending[index] as number) < bound);
}

export function isLosing({ losing }: Pattern, position: number): boolean {
  return losing[countBelow(losing, position)] === position;
}

/** Whether a pile's nim-value is not the one that the proved period has at its place. */
export function isException({ values, nim }: Pattern, position: number): boolean {
  const repeated = nim?.repeated[position % nim.repeated.length];
  return repeated !== undefined && repeated !== values?.[position];
}

/** Each value that is larger than all before it. */
export const records = once((values: Float64Array) => {
  const found: { position: number; value: number }[] = [];
  let largest = 0;
  for (let position = 0; position < values.length; position++) {
    if ((values[position] as number) <= largest) continue;
    largest = values[position] as number;
    found.push({ position, value: largest });
  }
  return found;
});

const histograms = once(() => ({ modulus: 0, counts: [] as number[] }));

export function histogram(positions: Float64Array, modulus: number): number[] {
  const latest = histograms(positions);
  if (latest.modulus !== modulus) {
    const counts = new Uint32Array(modulus);
    for (let index = 0; index < positions.length; index++) (counts[(positions[index] as number) % modulus] as number)++;
    Object.assign(latest, { modulus, counts: [...counts] });
  }
  return latest.counts;
}

/** The count of losing positions against n, both as logarithms, and the least-squares line through its upper half. */
export function growthOf({ losing, last }: Pattern): { points: Point[]; exponent: number; logFactor: number } {
  const sizes = Array.from({ length: GROWTH_POINTS + 1 }, (_, index) => Math.round(last ** (index / GROWTH_POINTS)));
  const points = [...new Set(sizes)]
    .map((n) => ({ x: Math.log10(n), y: Math.log10(countBelow(losing, n + 1)) }))
    .filter(({ x, y }) => Number.isFinite(x + y));
  const fitted = points.filter(({ x }) => x >= Math.log10(last) / 2);
  const mean = (of: (point: Point) => number): number =>
    fitted.reduce((sum, point) => sum + of(point), 0) / fitted.length;
  const [meanX, meanY] = [mean(({ x }) => x), mean(({ y }) => y)];
  const exponent = mean(({ x, y }) => (x - meanX) * (y - meanY)) / mean(({ x }) => (x - meanX) ** 2);
  return { points, exponent, logFactor: meanY - exponent * meanX };
}
