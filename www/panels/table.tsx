// The table or memo, with an arrow for the cell that is being read or struck.

import "../styles/diagrams.css";
import "../words/en/solvers.js";
import type { VNode } from "preact";
import type { Step } from "../engine/results.js";
import { switched } from "../model/figure/attributes.js";
import { isMeantToStep } from "../model/figure/stepper.js";
import { Run, type RunStep } from "../model/solver/run.js";
import type { Point } from "../point.js";
import type { Box } from "../stage/figures.js";
import { Checkbox } from "../ui/controls.js";
import { Diagram, type Title, titleHeight } from "../ui/diagram.js";
import { badge, TOKEN_HEIGHT, Token, tokenWidth } from "../ui/marks.js";
import { digits, shortList } from "../words/numbers.js";
import { say } from "../words/say.js";
import { likelySolver, type Outline, type Panel, pileOf } from "./panel.js";
import { tallest } from "./run-heights.js";

/** Where there are arrows, a row has room above it for their bows. */
const ROW = { bowed: 50, plain: 38 };
const HEADROOM = 14;
const GAP = 7;
/** A table that needs several rows has at most this many columns. */
const MOST_COLUMNS = 20;
/** The cells that the parity rule shows. */
const PARITY_CELLS = 20;
/** A table is drawn this much smaller if it then fits one row. */
const SQUEEZED = 0.75;
/** A cell that shows its value is lower, and has its position under it. */
const VALUE = { height: 20, lift: 6, index: 16 };
const SPOKEN_CELLS = 20;
/** A picture cannot be panned, so it has this many rows at a time: 0 to 100 in tens. */
const PICTURED_ROWS = 11;
/** A short table that has the width is drawn this much larger. */
const ENLARGED = 1.25;

function columnsOf(cells: number, pitch: number, width: number): number {
  const fitting = Math.max(1, Math.floor(width / pitch));
  if (cells * pitch * SQUEEZED <= width) return cells;
  // Tens where they fit, and otherwise an even number, which keeps odd and even positions apart.
  return fitting >= MOST_COLUMNS ? MOST_COLUMNS : fitting >= 10 ? 10 : Math.max(1, fitting - (fitting % 2));
}

function titleOf(solver: string, { has, settings, isPicture }: Outline): Title {
  return {
    name: say(solver === "top-down" ? "table.memo" : "table.table"),
    isFirst: !has("call-tree"),
    hasControls: settings.controls !== "none" && !isPicture,
  };
}

/** What the listing's array holds for a position. A memo starts full of −1, and a table full of false. */
function storedValue(solver: string, wins: boolean | undefined): string {
  return wins === undefined && solver === "top-down" ? "−1" : wins ? "1" : "0";
}

function valuesLegend(solver: string): VNode {
  return (
    <span class="legend">
      {badge(true, say("values.winning"))}
      {badge(false, say("values.losing"))}
      <span class="badge unknown">{say("values.unknown", { value: storedValue(solver, undefined) })}</span>
    </span>
  );
}

/** The first and last position of the page of rows that has `focus`. */
function pageOf(first: number, last: number, columns: number, focus: number): [number, number] {
  const rowOf = (position: number): number => Math.floor((position - first) / columns);
  const top = Math.min(rowOf(focus) - (rowOf(focus) % PICTURED_ROWS), rowOf(last) + 1 - PICTURED_ROWS);
  const from = first + Math.max(0, top) * columns;
  return [from, Math.min(last, from + PICTURED_ROWS * columns - 1)];
}

function arrow(from: Point, to: Point, isLatest: boolean): VNode {
  const lift = TOKEN_HEIGHT / 2 + 4;
  const [start, end] = [from.y - lift, to.y - lift];
  const bow = Math.min(start, end) - Math.min(24, 14 + Math.abs(to.x - from.x) / 12);
  const path = `M${from.x} ${start}C${from.x} ${bow} ${to.x} ${bow} ${to.x} ${end}m-4 -5l4 5 4 -5`;
  return <path class={isLatest ? "arrow" : "arrow earlier"} d={path} />;
}

/** The reads or strikes of the position in hand, the latest first. */
function recentLinks(steps: Step[], index: number): Extract<Step, { to: number }>[] {
  const links = [];
  const { position, kind } = steps[index] as Step;
  for (let at = kind === "fill" ? index - 1 : index; links.length < 4; at--) {
    const step = steps[at];
    if (!step || !("to" in step) || step.position !== position) break;
    links.push(step);
  }
  return links;
}

function summaryOf(name: string, { replay, index }: RunStep): string {
  const losing: number[] = [];
  for (const [position, { wins, knownAt }] of replay.cells) {
    if (knownAt > index || losing.length > SPOKEN_CELLS) break;
    if (!wins) losing.push(position);
  }
  if (losing.length === 0) return say("table.empty", { name });
  return say("table.summary", {
    name,
    losing: shortList(losing, losing.length, digits) + (losing.length > SPOKEN_CELLS ? ", …" : ""),
  });
}

export const table: Panel<RunStep> = {
  height(outline) {
    const { width, has } = outline;
    const [pile, solver] = [pileOf(outline), likelySolver(outline)];
    const cells = Math.min(pile + 1, solver === "parity" ? PARITY_CELLS : 1e4);
    const pitch = tokenWidth(pile) + GAP;
    const rows = Math.ceil(cells / columnsOf(cells, pitch, width));
    const content =
      solver !== "top-down" && isMeantToStep(outline.settings, has) ? rows * ROW.bowed + HEADROOM : rows * ROW.plain;
    const zoom = rows === 1 && !has("call-tree") ? ENLARGED : 1;
    return Math.min(titleHeight(titleOf(solver, outline), width) + Math.ceil(content * zoom), tallest(outline).table);
  },
  ask: (model) => model.use(Run).step(),
  draw(run, model, box) {
    const { replay, index, step, solver, isMarked, description, poser } = run;
    const [row, headroom] = isMarked && solver !== "top-down" ? [ROW.bowed, HEADROOM] : [ROW.plain, 0];
    const smallest = solver === "parity" ? replay.firstCell : description.smallestPile;
    const hasArray = solver !== "parity";
    const showsValues = hasArray && box.settings.values;
    const n = replay.steps[0]?.position ?? 0;
    const width = tokenWidth(n);
    const pitch = width + GAP;
    const columns = columnsOf(n - smallest + 1, pitch, box.width);
    const focus = poser?.position ?? (step.kind === "strike" ? step.to : step.position);
    // A table is read from its start, which is also where a run begins to fill it.
    const [first, last] = box.isPicture
      ? pageOf(smallest, n, columns, isMarked && index > 0 ? focus : smallest)
      : [smallest, n];
    const isShown = (position: number): boolean => position >= first && position <= last;
    const at = (position: number): Point => ({
      x: (((position - first) % columns) + 0.5) * pitch,
      y: (Math.floor((position - first) / columns) + 1) * row + headroom - ROW.plain / 2,
    });
    const draw = ({ y, height }: Box): VNode => {
      const from = first + Math.max(0, Math.floor((y - headroom) / row)) * columns;
      const cells = Array.from(
        { length: Math.min(last - from + 1, (Math.ceil(height / row) + 1) * columns) },
        (_, offset) => {
          const position = from + offset;
          const cell = replay.cells.get(position);
          const wins = cell && cell.knownAt <= index ? cell.wins : undefined;
          const { x, y } = at(position);
          const token = { x, width, wins, isCurrent: isMarked && position === (poser ?? step).position };
          if (!showsValues) return <Token {...token} y={y} position={position} />;
          return (
            <>
              <Token {...token} y={y - VALUE.lift} height={VALUE.height} position={storedValue(solver, wins)} />
              <text class="annotation middle" x={x} y={y + VALUE.index}>
                {digits(position)}
              </text>
            </>
          );
        },
      );
      const links = isMarked ? recentLinks(replay.steps, index) : [];
      return (
        <>
          {cells}
          {links.map(
            ({ position, to }, age) => isShown(position) && isShown(to) && arrow(at(position), at(to), age === 0),
          )}
        </>
      );
    };
    const title = titleOf(solver, box);
    const content = { width: columns * pitch, height: at(last).y + ROW.plain / 2 };
    const zoom = Math.min(box.width / content.width, title.isFirst && last - first < columns ? ENLARGED : 1);
    return (
      <>
        <Diagram
          {...title}
          summary={summaryOf(title.name, run)}
          legend={showsValues ? valuesLegend(solver) : undefined}
          controls={
            hasArray && (
              <Checkbox
                label={say("values.switch")}
                isOn={showsValues}
                change={(isOn) => model.set({ values: switched(isOn) })}
              />
            )
          }
          run={run}
          camera={model.use(Run).camera}
          room={box}
          windowHeight={box.isPicture ? Math.ceil(content.height * zoom) : undefined}
          content={content}
          focus={at(focus)}
          draw={draw}
        />
        {last - first < n - smallest && <p class="note">{say("table.part", { from: first, to: last, n })}</p>}
      </>
    );
  },
};
