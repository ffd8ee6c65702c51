// Two piles as one cell of a board, the first across and the second up. Large piles are a point, to scale.

import type { VNode } from "preact";
import { pilesOf } from "../../model/game/record.js";
import { compact } from "../../words/numbers.js";
import { colour } from "../moving.js";
import { type Part, type TiedView, written } from "./view.js";

/** The room for the numbers beside the board and under it. */
export const AXIS = 18;
const SMALLEST_CELL = 5;
const FEWEST_CELLS = 8;

function stroked(d: string, tone: string, width: number, opacity = 1): VNode {
  return <path d={d} fill="none" stroke={colour(tone)} stroke-width={width} opacity={opacity} />;
}

/** A square board `size` across, from `left`. `pairs` are the losing positions that it may show. */
export function boardOf(view: TiedView, pairs: number[][], left: number, size: number): Part {
  const { record, phase, now, before, aimed, mover, last } = view;
  const cellsFor = (piles: number[]): number => Math.max(FEWEST_CELLS, Math.floor(Math.max(...piles) * 1.05 + 2));
  const fits = (piles: number[]): boolean => cellsFor(piles) * SMALLEST_CELL <= size;
  const hasCells = fits(before);
  // Once the cells can be seen, the board stays as it is.
  const side = cellsFor(hasCells ? (record.line.map(pilesOf).find(fits) as number[]) : before);
  const unit = size / side;
  const at = ([a = 0, b = 0]: number[]): [number, number] => [left + (a + 0.5) * unit, size - (b + 0.5) * unit];
  const line = (...ends: number[][]): string => `M${ends.map(at)}`;
  const cell = (a: number, b: number): string =>
    hasCells && Math.min(a, b) >= 0 && Math.max(a, b) < side ? `${line([a - 0.5, b])}h${unit}` : "";
  const arrow = (from: number[], to: number[], tone: string): VNode | false => {
    const [[x, y], [endX, endY]] = [at(from), at(to)];
    const length = Math.hypot(endX - x, endY - y);
    return (
      length > 9 && (
        <g transform={`translate(${x} ${y}) rotate(${(Math.atan2(endY - y, endX - x) * 180) / Math.PI})`}>
          {stroked(`M0 0H${length - 6}m-6-4 6 4-6 4`, tone, 2)}
        </g>
      )
    );
  };

  const steps = Array.from({ length: hasCells ? side : 0 }, (_, index) => index + 1);
  const [[a = 0, b = 0], reacher] = phase === "gather" ? [before, last] : [now, mover];
  const both = Math.min(a, b);
  const reach = hasCells
    ? steps.map((take) => cell(a - take, b) + cell(a, b - take) + cell(a - take, b - take)).join("")
    : line([0, b], [a, b], [a, 0]) + line([a, b], [a - both, b - both]);
  const grid = steps.map((step) => `M${left + step * unit} 0v${size}M${left} ${step * unit}h${size}`).join("");
  const [low = 0, high = 0] = pairs.at(-1) ?? [];
  const far = side - 0.5;
  const near = (far * low) / high;
  const ticks = hasCells ? steps.filter((step) => step % 5 === 0 && step < side) : [Number((side / 2).toPrecision(1))];
  const [[x, y], width] = [at(now), Math.max(9, unit * 0.72)];
  return {
    ground: (
      <g>
        <rect x={left} width={size} height={size} fill={colour("win")} opacity=".1" />
        {stroked(reach, reacher, Math.max(4, unit), 0.28)}
        {stroked(pairs.map(([a = 0, b = 0]) => cell(a, b) + cell(b, a)).join(""), "lose", unit)}
        {stroked(grid, "paper", unit / 10)}
        {high > 0 && stroked(line([near, far], [0, 0], [far, near]), "lose", 1.5, hasCells ? 0.3 : 1)}
        {[0, ...ticks].map((tick) => [
          written(compact(tick), at([tick])[0], size + 13),
          hasCells && written(compact(tick), left - 10, at([0, tick])[1] + 4),
        ])}
        {arrow(before, now, last)}
        {arrow(now, aimed, mover)}
      </g>
    ),
    marks: [
      {
        key: "position",
        shape: "stone",
        tone: before === now ? mover : last,
        x: x - width / 2,
        y: y - width / 2,
        width,
        height: width,
      },
    ],
    spotOf: ({ to }) => at(pilesOf(to)),
  };
}
