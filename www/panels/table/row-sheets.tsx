// A row's table with two indices, and a memo of masks. Their headings stay in view as they are panned.

import type { RowPosition, Trace } from "../../engine/results.js";
import { once } from "../../once.js";
import type { Point } from "../../point.js";
import { type Focus, indicesOf } from "./row-focus.js";
import { arrows, CELL, cell, cellWidth, label, linesIn, range, type Sheet, stone, stoneWidth } from "./row-shapes.js";

/** The room for an index beside its stone, and for both over a column. */
const INDEX = { width: 24, height: 42 };
export const GRID_ROW = CELL.height + CELL.gap;
const MASK = { row: 30, head: 28, number: 42, bows: 30 };

/** Each cell's state, under its indices. */
const statesOf = once((_: Trace) => new Map<string, number>());

export function grid(focus: Focus): Sheet {
  const { trace, game, start, positions, current } = focus;
  const indices = (state: number): number[] => indicesOf(positions[state] as RowPosition, game);
  const states = statesOf(trace);
  if (states.size === 0) for (const state of positions.keys()) states.set(`${indices(state)}`, state);
  // M counts from 1, and has a row for no stones.
  const shift = Number(game.layout !== "stretch");
  const [left, top] = [INDEX.width + stoneWidth(start.row) + 2, shift ? INDEX.height / 2 : INDEX.height];
  const pitch = Math.max(cellWidth(trace), shift ? 0 : stoneWidth(start.row)) + CELL.gap;
  const [rows, columns] = [start.count + shift, start.count];
  const xOf = (column: number): number => left + (column + 0.5) * pitch;
  const yOf = (row: number): number => top + (row + 0.5) * GRID_ROW;
  const { first, end } = positions[current] as RowPosition;
  const [i = 0, j = 0] = indices(current);
  const stoneAt = (at: Point, place: number) => stone(at, start.row[place], place >= first && place < end && "lit");
  return {
    content: { width: left + columns * pitch + CELL.gap / 2, height: top + rows * GRID_ROW },
    focus: { x: xOf(j - shift) - left / 2, y: yOf(i) - top / 2 },
    draw({ x, y, width, height }) {
      const across = linesIn(x, width - left, pitch, columns);
      const down = linesIn(y, height - top, GRID_ROW, rows);
      const [side, head] = [Math.max(0, x), Math.max(0, y)];
      const placed = (state: number): Point | false => {
        const [row = 0, column = 0] = indices(state);
        return down.includes(row) && across.includes(column - shift) && { x: xOf(column - shift), y: yOf(row) };
      };
      return [
        arrows(focus, placed, true),
        label({ x: side + 10, y: head + top - 8 }, "i", "annotation middle bit"),
        label({ x: side + left - 8, y: head + 8 }, shift ? "M" : "j", "annotation middle bit"),
        across.map((column) => [
          label({ x: xOf(column), y: head + 8 }, column + shift),
          !shift && stoneAt({ x: xOf(column), y: head + 28 }, column),
        ]),
        down.map((row) => [
          label({ x: side + 10, y: yOf(row) }, row),
          stoneAt({ x: side + (INDEX.width + left) / 2 - 2, y: yOf(row) }, row),
          across.map((column) => {
            const state = states.get(`${row},${column + shift}`);
            return state !== undefined && cell(focus, { x: xOf(column), y: yOf(row) }, state);
          }),
        ]),
      ];
    },
  };
}

/** The states in the order in which they are first asked about. */
const askedOf = once(({ steps }: Trace) => [...new Set(steps.map(({ position }) => position))]);

/** A line for each mask, with a 1 under each stone that is taken. */
export function masks(focus: Focus): Sheet {
  const { trace, start, positions, current } = focus;
  const states = askedOf(trace);
  const rows = start.secondRow ? [start.row, start.secondRow] : [start.row];
  const [pitch, top] = [Math.max(...rows.map(stoneWidth)) + 2, rows.length * (MASK.head - 4) + 4];
  const xOf = (place: number): number => MASK.number + (place + 0.5) * pitch;
  const valueX = xOf(start.count) + cellWidth(trace) / 2;
  const yOf = (line: number): number => top + (line + 0.5) * MASK.row;
  const bitOf = (state: number, place: number): number => ((positions[state]?.mask ?? 0) >> place) & 1;
  const content = { width: valueX + cellWidth(trace) / 2 + MASK.bows, height: top + states.length * MASK.row };
  return {
    content,
    focus: { x: content.width, y: yOf(states.indexOf(current)) - top / 2 },
    draw({ x, y, width, height }) {
      const [lines, head] = [linesIn(y, height - top, MASK.row, states.length), Math.max(0, y) + 12];
      const places = linesIn(x - MASK.number, width, pitch, start.count);
      const placed = (state: number): Point | false => {
        const line = lines.find((one) => states[one] === state);
        return line !== undefined && { x: valueX, y: yOf(line) };
      };
      return [
        arrows(focus, placed),
        x < 5 && label({ x: MASK.number - 8, y: head + top - MASK.head }, "mask", "annotation end"),
        range(0, rows.length).map((side) =>
          places.map((place) =>
            stone(
              { x: xOf(place), y: head + side * (MASK.head - 4) },
              rows[side]?.[place],
              !bitOf(current, place) && (start.secondRow ? `lit ${side ? "second" : "first"}` : "lit"),
            ),
          ),
        ),
        lines.map((line) => {
          const [state, y] = [states[line] as number, yOf(line)];
          return [
            state === current && <rect class="in-hand" x={0} y={y - 12} width={valueX} height={24} rx={6} />,
            x < 5 && label({ x: MASK.number - 8, y }, positions[state]?.mask ?? 0, "annotation end"),
            places.map((place) => {
              const bit = bitOf(state, place);
              return label({ x: xOf(place), y }, bit, bit ? "middle bit" : "annotation middle");
            }),
            cell(focus, { x: valueX, y }, state),
          ];
        }),
      ];
    },
  };
}
