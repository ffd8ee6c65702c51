// The steps of the map's shades. They are round numbers, fitted to the values on show.

import { SHADES } from "../../model/pattern/blocks.js";

/** The values from `low` to `high`. On a scale of fractions, `high` is where the next step starts. */
export interface Step {
  low: number;
  high: number;
}

/** 0.1, 0.2, 0.5, 1, 2, 5 and so on, past any value. */
const ROUND = Array.from({ length: 10 }, (_, power) => [1, 2, 5].map((first) => (first * 10 ** power) / 10)).flat();
/** From here on, fractions are not worth a step of their own. */
const WHOLE_FROM = 10;

/** The smallest equal steps of which the shades cover `least` to `end`. */
function evenEdges(least: number, end: number, smallest: number): number[] {
  // Without the error in 0.3 / 0.1.
  const inSteps = (value: number, size: number): number => Number((value / size).toFixed(6));
  const span = (size: number): number => Math.ceil(inSteps(end, size)) - Math.floor(inSteps(least, size));
  const size = ROUND.find((one) => one >= smallest && span(one) <= SHADES) as number;
  const first = Math.floor(inSteps(least, size));
  return Array.from({ length: span(size) + 1 }, (_, index) => Number(((first + index) * size).toFixed(1)));
}

/** Steps that grow as 1, 2, 5, 10 do. The first takes in all that is too small for another. */
function growingEdges(least: number, end: number, smallest: number): number[] {
  const all = [0, ...ROUND.filter((one) => one >= smallest)];
  const edges = all.slice(
    all.findLastIndex((edge) => edge <= least),
    all.findIndex((edge) => edge >= end) + 1,
  );
  return edges.length > SHADES + 1 ? [0, ...edges.slice(-SHADES)] : edges;
}

/** Ascending. A few whole values have a step each. */
export function stepsOf(values: number[], areWhole: boolean): Step[] {
  const distinct = [...new Set(values)].sort((one, other) => one - other);
  const isFew = distinct.length <= SHADES && distinct.every(Number.isInteger);
  if (isFew || distinct.length === 1) return distinct.map((value) => ({ low: value, high: value }));
  const gap = Number(areWhole);
  const [least, end] = [distinct[0] as number, (distinct.at(-1) as number) + gap];
  const even = evenEdges(least, end, areWhole || end >= WHOLE_FROM ? 1 : 0);
  const growing = growingEdges(least, end, gap);
  // A few large values must not leave most cells in the palest shade.
  const isSkewed = 2 * values.filter((value) => value < (even[1] as number)).length > values.length;
  const edges = isSkewed && growing.length >= even.length ? growing : even;
  // A whole 0 may have a colour of its own, so no step claims it unless it is among the values.
  const lowest = areWhole && least > 0 ? 1 : 0;
  return edges.slice(1).map((next, index) => ({ low: Math.max(lowest, edges[index] as number), high: next - gap }));
}
