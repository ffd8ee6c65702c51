// What the tables of a row are drawn with: stones, cells and arrows.

import type { ComponentChildren, VNode } from "preact";
import type { Trace } from "../../engine/results.js";
import { replayOf } from "../../model/solver/replay.js";
import { visitsOf } from "../../model/solver/row-run.js";
import { once } from "../../once.js";
import type { Point } from "../../point.js";
import type { Box } from "../../stage/figures.js";
import type { Size } from "../../ui/diagram.js";
import { Token } from "../../ui/marks.js";
import { signed, ungrouped } from "../../words/numbers.js";
import { cellOf, cellText, type Focus } from "./row-focus.js";

/** A cell's height, and the gap between cells, which holds an arrow. */
export const CELL = { height: 24, gap: 12 };
const STONE = 22;
const CHARACTER = 8.4;

/** A drawing that may be larger than its window. */
export interface Sheet {
  content: Size;
  focus: Point;
  draw(visible: Box): ComponentChildren;
}

export function widthOf(text: string): number {
  return Math.max(STONE, 5 + CHARACTER * text.length);
}

function widest(values: number[], write: (value: number) => string): number {
  const most = values.reduce((one, other) => Math.max(one, Math.abs(other)), 0);
  return widthOf(write(values.some((value) => value < 0) ? -most : most));
}

export const stoneWidth = once((row: number[]) => widest(row, ungrouped));

/** Every cell is as wide as the widest. */
export const cellWidth = once((trace: Trace) => {
  const cells = [...replayOf(trace).cells.values()];
  if (cells[0]?.value === undefined && trace.solver !== "shortcut") return widthOf("false");
  const values = [...cells, ...visitsOf(trace)].map(({ value = 0 }) => value);
  return Math.max(30, widest([...values, ...visitsOf(trace).map(({ points }) => points)], signed));
});

/** The whole numbers from `from` up to `to`, which is left out. */
export function range(from: number, to: number): number[] {
  return Array.from({ length: to - from }, (_, offset) => from + offset);
}

/** Of `count` lines that are `pitch` apart, those that lie whole in a stretch. So no number is cut. */
export function linesIn(from: number, length: number, pitch: number, count: number): number[] {
  return range(Math.max(0, Math.ceil((from - 5) / pitch)), Math.min(count, Math.floor((from + length + 5) / pitch)));
}

export function label({ x, y }: Point, text: string | number, look = "annotation middle"): VNode {
  return (
    <text class={look} x={x} y={y + 4}>
      {text}
    </text>
  );
}

export function stone(at: Point, value: number | undefined, look: string | false): VNode | false {
  if (value === undefined) return false;
  const width = widthOf(ungrouped(value));
  return (
    <g class={`pebble ${look || ""}`}>
      <rect x={at.x - width / 2} y={at.y - STONE / 2} width={width} height={STONE} rx={STONE / 2} />
      {label(at, ungrouped(value), "middle")}
    </g>
  );
}

/** `known` is what it holds, if it is filled. */
export function token(focus: Focus, at: Point, known: Parameters<typeof cellText>[0] | undefined, isCurrent: boolean) {
  return (
    <Token
      {...at}
      width={cellWidth(focus.trace)}
      height={CELL.height}
      position={known ? cellText(known, focus.game) : isCurrent ? "?" : ""}
      wins={known?.wins}
      isNeutral={focus.game.isSolo || known?.value === 0}
      isCurrent={isCurrent}
    />
  );
}

export function cell(focus: Focus, at: Point, state: number): VNode {
  return token(focus, at, cellOf(focus, state), state === focus.current);
}

/**
 * From the cell in hand to those that it has read. `at` places a cell that is in view. In a grid, an arrow goes straight
 * to a neighbour, and keeps to the gaps on its way to any other cell.
 */
export function arrows(focus: Focus, at: (state: number) => Point | false, isGrid?: boolean): (VNode[] | false)[] {
  const { trace, trials, chosen, current, index } = focus;
  const [from, across, down] = [at(current), cellWidth(trace) / 2, CELL.height / 2];
  return trials.map((trial) => {
    const to = trial.askedAt <= index && at(trial.to);
    if (!from || !to) return false;
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const far = Math.abs(dx) + Math.abs(dy);
    const isNear = isGrid && !(dx && dy) && far < (dx ? 4 * across + CELL.gap : 4 * down);
    // The sides by which it leaves and arrives, as directions.
    const [x, y] = isNear ? [Math.sign(dx), Math.sign(dy)] : dx ? [0, 1] : [1, 0];
    const [u, v] = isNear || (dx && dy) ? [-x, -y] : [x, y];
    const bow = isNear ? 0 : isGrid ? CELL.gap - 2 : Math.min(28, 12 + far / 10);
    const [x1, y1] = [from.x + x * (across + 3), from.y + y * (down + 3)];
    const [x2, y2] = [to.x + u * (across + 1), to.y + v * (down + 1)];
    const head = `m${4 * (u + v)} ${4 * (v - u)}L${x2} ${y2}l${4 * (u - v)} ${4 * (v + u)}`;
    return [
      <rect
        class="in-hand"
        x={to.x - across - 4}
        y={to.y - down - 4}
        width={2 * across + 8}
        height={2 * down + 8}
        rx={8}
      />,
      <path
        class={trial === chosen ? "arrow" : "arrow other"}
        d={`M${x1} ${y1}C${x1 + x * bow} ${y1 + y * bow} ${x2 + u * bow} ${y2 + v * bow} ${x2} ${y2}${head}`}
      />,
    ];
  });
}
