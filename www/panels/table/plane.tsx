// The table of positions that are two numbers, with those as its axes, so that a pattern shows as it fills.

import "../../styles/diagrams.css";
import "../../words/en/nim-values.js";
import "../../words/en/play.js";
import "../../words/en/split-steps.js";
import type { Trace } from "../../engine/results.js";
import { isCapped } from "../../engine/rows.js";
import { linksUpTo } from "../../model/solver/replay.js";
import type { RunStep } from "../../model/solver/run.js";
import { once } from "../../once.js";
import type { Point } from "../../point.js";
import type { Box as Area } from "../../stage/figures.js";
import { Token } from "../../ui/marks.js";
import { say } from "../../words/say.js";
import type { Box } from "../panel.js";

/** The room for the axes' numbers and names. */
const MARGIN = { left: 40, right: 52, top: 5, bottom: 16 };
/** From one cell to the next. A picture cannot be panned, so it has no least. */
const PITCH = { least: 6, most: 32 };
/** The least distance between an axis's numbers, and the least cell that holds a value. */
const LETTERED = 18;

/** Each position's column and row, and how many there are. A limit on the next move is twice an amount, so its rows count in twos. */
const placesOf = once(({ positions = [] }: Trace) => {
  let [columns, rows] = [0, 0];
  const places = positions.map((position) => {
    // The start, which comes last, has a limit of its own, and so a row of its own.
    const [x = 0, y = rows] = isCapped(position) ? [position.pile, Math.ceil(position.most / 2)] : [position].flat();
    [columns, rows] = [Math.max(columns, (x as number) + 1), Math.max(rows, (y as number) + 1)];
    return { x, y } as Point;
  });
  return { places, columns, rows };
});

/** What `Diagram` draws in this room, unless the positions are not two numbers. */
export function plane(run: RunStep, room: Box, textOf: (wins: boolean | undefined) => string) {
  const { trace, replay, index, step, description, isMarked, poser } = run;
  const isCapping = description.kind === "zeckendorf";
  const isPair = description.kind !== "split" && (description.position as number[]).length === 2;
  if (!trace.moves || !(isCapping || isPair)) return undefined;
  const { places, columns, rows } = placesOf(trace);
  const fitted = (length: number, count: number): number =>
    Math.max(room.isPicture ? 0 : PITCH.least, Math.min(PITCH.most, length / count));
  const wide = fitted(room.width - MARGIN.left - MARGIN.right, columns);
  const up = Math.min(wide, fitted(room.height - MARGIN.top - MARGIN.bottom, rows));
  // Under a call tree there may be room only for a row of labelled cells.
  if (room.has("call-tree") && up < 2 * PITCH.least) return undefined;
  const across = isCapping ? Math.min(wide, Math.max(up, LETTERED)) : up;
  const [right, bottom] = [MARGIN.left + columns * across, MARGIN.top + rows * up];
  const xOf = (column: number): number => MARGIN.left + (column + 0.5) * across;
  const yOf = (row: number): number => bottom - (row + 0.5) * up;
  const at = (state: number): Point => ({ x: xOf((places[state] as Point).x), y: yOf((places[state] as Point).y) });
  const current = (poser ?? step).position;
  const [link] = linksUpTo(replay, index - Number(step.kind === "fill" && step.wins), current);
  const from = at(current);
  const ticks = (count: number, pitch: number): number[] => {
    const every = [1, 2, 5, 10, 20, 50].find((one) => one * pitch >= LETTERED) ?? 100;
    return Array.from({ length: Math.ceil(count / every) }, (_, tick) => tick * every);
  };
  const label = (x: number, y: number, text: number | string, look = "middle") => (
    <text class={`annotation haloed ${look}`} x={x} y={y}>
      {text}
    </text>
  );
  const arrow = ({ x, y }: Point) => (
    <g transform={`translate(${x} ${y})rotate(${(Math.atan2(from.y - y, from.x - x) * 180) / Math.PI})`}>
      <path class="arrow" d={`M${Math.hypot(from.x - x, from.y - y)} 0H${up / 3}m5 -4l-5 4 5 4`} />
    </g>
  );
  const draw = (seen: Area) => {
    // The axes stay in view as it is panned.
    const [side, foot] = [Math.max(0, seen.x), Math.min(bottom + MARGIN.bottom, seen.y + seen.height) - 3];
    const tokens = places.map((_, state) => {
      const [{ x, y }, cell] = [at(state), replay.cells.get(state)];
      const wins = cell && cell.knownAt <= index ? cell.wins : undefined;
      const isSeen = x > side + MARGIN.left && x < side + seen.width && y > seen.y && y < foot - 13;
      return (
        isSeen && (
          <Token
            {...{ x, y, wins }}
            width={across - up / 5}
            height={up * 0.8}
            position={up < LETTERED ? "" : textOf(wins)}
            isCurrent={isMarked && state === current}
          />
        )
      );
    });
    return [
      <g class={up < LETTERED ? "fine" : ""}>{tokens}</g>,
      isMarked && link?.kind === "read" && arrow(at(link.to)),
      ticks(columns, across).map((column) => label(xOf(column), foot, column)),
      ticks(rows - Number(isCapping), up).map((row) =>
        label(side + 36, yOf(row) + 4, isCapping ? 2 * row : row, "end"),
      ),
      label(right + 6, foot, isCapping ? say("nim.stones") : say("play.pile", { pile: 1 }), ""),
      <g transform={`translate(${side + 11} ${seen.y + seen.height / 2})rotate(-90)`}>
        {label(0, 0, isCapping ? say("table.most") : say("play.pile", { pile: 2 }))}
      </g>,
    ];
  };
  const content = { width: right + MARGIN.right, height: bottom + MARGIN.bottom };
  return { content, focus: from, draw, windowHeight: room.isPicture ? Math.ceil(content.height) : undefined };
}
