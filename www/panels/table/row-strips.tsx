// Tables with a column for each stone, which wrap like text: those with one index, and the shortcuts.

import "../../words/en/row-steps.js";
import type { ComponentChildren } from "preact";
import { sideOf } from "../../model/game/record.js";
import { type Visit, visitsOf } from "../../model/solver/row-run.js";
import type { Point } from "../../point.js";
import { digits, ungrouped } from "../../words/numbers.js";
import { say } from "../../words/say.js";
import { lengthOf } from "../../words/text-size.js";
import type { Focus } from "./row-focus.js";
import {
  arrows,
  CELL,
  cell,
  cellWidth,
  label,
  linesIn,
  range,
  type Sheet,
  stone,
  stoneWidth,
  token,
} from "./row-shapes.js";

const LINE = 28;
/** Under a band of lines, for the arrows. */
const FOOT = 24;
/** A strip is drawn this much smaller if it then needs no second band. */
const SQUEEZED = 0.8;

type Line = [name: string, draw: (at: Point, column: number) => ComponentChildren];

/** Any states stand in the last line, each under its first stone. */
function strip(focus: Focus, width: number, count: number, inHand: number, lines: Line[]): Sheet {
  const { trace, start, positions } = focus;
  const left = 8 + 7 * Math.max(...lines.map(([name]) => lengthOf(name)));
  const pitch = Math.max(cellWidth(trace), stoneWidth(start.row), stoneWidth(start.secondRow ?? start.row)) + 8;
  const columns = (left + count * pitch) * SQUEEZED <= width ? count : Math.max(1, Math.floor((width - left) / pitch));
  const [band, bands] = [lines.length * LINE + FOOT, Math.ceil(count / columns)];
  const at = (column: number, line: number): Point => ({
    x: left + ((column % columns) + 0.5) * pitch,
    y: Math.floor(column / columns) * band + (line + 0.5) * LINE,
  });
  return {
    content: { width: left + columns * pitch, height: bands * band },
    focus: at(inHand, lines.length / 2),
    draw({ y, height }) {
      const isShown = (point: Point): Point | false =>
        point.y - CELL.height / 2 >= y - 1 && point.y + CELL.height / 2 <= y + height + 1 && point;
      return [
        arrows(focus, (state) => isShown(at(positions[state]?.first ?? 0, lines.length - 1))),
        linesIn(y - band, height + 2 * band, band, bands).map((row) =>
          lines.map(([name, draw], line) => {
            // Cells, stones and indices are no use without each other.
            const isWhole = band > height || [0, lines.length - 1].every((end) => isShown(at(row * columns, end)));
            const head = isWhole && isShown(at(row * columns, line));
            const own = range(row * columns, Math.min(count, (row + 1) * columns));
            return (
              head && [
                label({ ...head, x: left - 6 }, name, "annotation end"),
                own.map((column) => draw(at(column, line), column)),
              ]
            );
          }),
        ),
      ];
    },
  };
}

const INDICES: Line = ["i", (at, column) => label(at, column)];

/** The states run from the last index down to 0. */
export function oneIndex(focus: Focus, width: number): Sheet {
  const { start, positions, current, solver } = focus;
  const last = positions.length - 1;
  return strip(focus, width, last + 1, last - current, [
    INDICES,
    ["a[i]", (at, i) => stone(at, start.row[i], i >= last - current && "lit")],
    [solver === "top-down" ? "memo" : "dp[i]", (at, i) => cell(focus, at, last - i)],
  ]);
}

/** A shortcut's step number k is its k-th visit. */
export function shortcut(focus: Focus, width: number): Sheet {
  const { trace, start, game, index } = focus;
  const visits = visitsOf(trace);
  const { row, secondRow = [], count } = start;
  // The running best goes from the right.
  const turnOf = (column: number): number => (game.shortcut === "running-best" ? count - 1 - column : column);
  const made = (column: number): Visit | undefined => (turnOf(column) < index ? visits[turnOf(column)] : undefined);
  const inHand = Math.max(0, Math.min(index, visits.length) - 1);
  const values: Line[1] = (at, column) => {
    const visit = made(column);
    return (
      turnOf(column) < visits.length &&
      token(focus, at, visit && { ...visit, wins: visit.value > 0 }, turnOf(column) === inHand)
    );
  };
  const sorted = (own: number[], column: number): number => own[visits[column]?.stone ?? 0] as number;
  const lines: Record<string, () => Line[]> = {
    sort: () => [
      ["a + b", (at, column) => label(at, ungrouped(sorted(row, column) + sorted(secondRow, column)), "middle bit")],
      ...[row, secondRow].map(
        (own, side): Line => [
          side ? "b" : "a",
          (at, column) => {
            const taker = made(column)?.group;
            return stone(
              at,
              sorted(own, column),
              taker === side ? `lit ${sideOf(side)}` : taker !== undefined && "gone",
            );
          },
        ],
      ),
      [say("rowTable.lead"), values],
    ],
    counts: () =>
      range(0, 3).map((group) => [
        `${group} mod 3`,
        (at, column) => visits[column]?.group === group && stone(at, row[column], column < index && "lit"),
      ]),
    "running-best": () => [
      INDICES,
      ["a[i]", (at, i) => stone(at, row[i], i <= turnOf(inHand) && "lit")],
      [say("rowTable.sum"), (at, i) => label(at, digits(visits[turnOf(i)]?.points ?? (row[0] as number)), "middle")],
      [say("rowTable.best"), values],
    ],
  };
  return strip(focus, width, count, turnOf(inHand), lines[game.shortcut as string]?.() ?? []);
}
