// The table or memo, with arrows to the cells that are being read or struck, and under it the working of nim-values.

import "../../styles/diagrams.css";
import "../../words/en/solvers.js";
import type { VNode } from "preact";
import { switched } from "../../model/figure/attributes.js";
import type { Model } from "../../model/figure/model.js";
import { isMeantToStep } from "../../model/figure/stepper.js";
import { pilesOf } from "../../model/game/record.js";
import { nameOf } from "../../model/solver/narration.js";
import { isByPile, positionOf, widestOf } from "../../model/solver/replay.js";
import { Run, type RunStep } from "../../model/solver/run.js";
import type { Point } from "../../point.js";
import type { Box as Area } from "../../stage/figures.js";
import { followChosen, sumHeight } from "../../ui/binary-sum.js";
import { Checkbox } from "../../ui/controls.js";
import { Diagram, type Title, titleHeight } from "../../ui/diagram.js";
import { badge, Token } from "../../ui/marks.js";
import { digits, shortList } from "../../words/numbers.js";
import { say } from "../../words/say.js";
import { type Box, isStacked, likelySolver, type Outline, type Panel, writtenPiles } from "../panel.js";
import { tallest } from "../run-heights.js";
import { arrows } from "./arrows.js";
import { ENLARGED, gridOf, labelOf, pageOf } from "./grid.js";
import { plane } from "./plane.js";
import { reached, STRIP, xorOf } from "./working.js";

/** The cells that the parity rule shows. */
const PARITY_CELLS = 20;
/** A cell that shows its value is lower, and has its position under it. */
const VALUE = { height: 20, lift: 6, index: 16 };
/** A nim-value's cell keeps its size, and has its position this far under its middle. */
const NIM_INDEX = 29;
const SPOKEN_CELLS = 20;
/** With less room than this over the XOR, the cells give way to it. */
const LEAST_WINDOW = 84;
/** The least height of a picture of whole positions. */
const PICTURED = 300;

function titleOf(solver: string, { has, settings, isPicture }: Outline, isLow = false): Title {
  return {
    name: say(
      solver === "top-down" ? "table.memo" : solver === "nim-values" && !isLow ? "table.nimValues" : "table.table",
    ),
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

/** The first losing positions, or the first nim-values. */
function summaryOf(name: string, run: RunStep): string {
  const items: string[] = [];
  for (const [position, { wins, knownAt, value }] of run.replay.cells) {
    if (knownAt > run.index || items.length > SPOKEN_CELLS) break;
    if (value !== undefined) items.push(digits(value));
    else if (!wins) items.push(nameOf(run, position));
  }
  if (items.length === 0) return say("table.empty", { name });
  const list = shortList(items, items.length, String) + (items.length > SPOKEN_CELLS ? ", …" : "");
  return run.solver === "nim-values"
    ? say("table.values", { name, from: run.replay.firstCell, values: list })
    : say("table.summary", { name, losing: list });
}

/** The room under the cells, for the values that a cell reaches and then for the XOR. */
function workingHeight(solver: string, { attributes }: Outline, piles: number, isMarked: boolean): number {
  if (!isByPile(solver)) return 0;
  return attributes.piles || piles > 1 ? sumHeight(piles) : isMarked ? STRIP : 0;
}

/** A low table has a short title and low arrows. */
function cells(run: RunStep, model: Model, box: Box, isLow = false): VNode {
  const { trace, replay, index, step, solver, isMarked, description, poser } = run;
  const isNim = solver === "nim-values";
  const smallest = solver === "parity" ? replay.firstCell : trace.positions ? 0 : description.smallestPile;
  const hasSwitch = solver !== "parity" && !isNim;
  const showsValues = hasSwitch && box.settings.values;
  const n = replay.steps[0]?.position ?? 0;
  const { width, pitch, columns, row, headroom, foot, hasOneRow } = gridOf(
    solver,
    isMarked,
    n - smallest + 1,
    positionOf(trace, trace.moves ? widestOf(trace) : n),
    box.width,
    isLow,
  );
  const title = titleOf(solver, box, isLow);
  const sheet = plane(run, { ...box, height: box.height - titleHeight(title, box.width) }, (wins) =>
    showsValues ? storedValue(solver, wins) : "",
  );
  const current = (poser ?? step).position;
  const focus = step.kind === "strike" && !poser ? step.to : current;
  // A table is read from its start, which is also where a run begins to fill it.
  const [first, last] =
    box.isPicture && !sheet ? pageOf(smallest, n, columns, isMarked && index > 0 ? focus : smallest) : [smallest, n];
  const at = (position: number): Point => ({
    x: (((position - first) % columns) + 0.5) * pitch,
    y: (Math.floor((position - first) / columns) + 1) * row + headroom - foot,
  });
  const cellAt = (position: number): VNode => {
    const cell = replay.cells.get(position);
    const { wins, value } = cell && cell.knownAt <= index ? cell : { wins: undefined, value: undefined };
    const { x, y } = at(position);
    const label = labelOf(positionOf(trace, position));
    const token = { x, y, width, wins, isCurrent: isMarked && position === current };
    if (!showsValues && !isNim) return <Token {...token} position={label} />;
    return (
      <>
        {isNim ? (
          <Token {...token} position={value ?? ""} />
        ) : (
          <Token {...token} y={y - VALUE.lift} height={VALUE.height} position={storedValue(solver, wins)} />
        )}
        <text class="annotation middle" x={x} y={y + (isNim ? NIM_INDEX : VALUE.index)}>
          {label}
        </text>
      </>
    );
  };
  const draw = ({ y, height }: Area): VNode => {
    const from = first + Math.max(0, Math.floor((y - headroom) / row)) * columns;
    const length = Math.min(last - from + 1, (Math.ceil(height / row) + 1) * columns);
    const placed = (position: number): Point | false => position >= first && position <= last && at(position);
    const layers = [
      Array.from({ length }, (_, offset) => cellAt(from + offset)),
      isMarked && arrows(run, placed, isNim && hasOneRow && !isLow),
    ];
    // The many arrows of a nim-value pass behind the cells, whose numbers must be read.
    return <>{isNim ? layers.reverse() : layers}</>;
  };
  const content = { width: columns * pitch, height: at(last).y + foot };
  const zoom = Math.min(box.width / content.width, title.isFirst && last - first < columns ? ENLARGED : 1);
  return (
    <>
      <Diagram
        {...title}
        summary={summaryOf(title.name, run)}
        legend={showsValues ? valuesLegend(solver) : undefined}
        controls={
          hasSwitch && (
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
        {...sheet}
      />
      {last - first < n - smallest && (
        <p class="note">{say("table.part", { from: nameOf(run, first), to: nameOf(run, last), n: nameOf(run, n) })}</p>
      )}
    </>
  );
}

/** What the table needs if its cells are the sizes of a pile, or the positions of a subtraction game. */
function usualHeight(outline: Outline, solver = likelySolver(outline)): number {
  const { width, has, settings, attributes } = outline;
  const [piles, isMarked] = [writtenPiles(outline), isMeantToStep(settings, has)];
  const isMemoOfPiles = attributes.piles && !isByPile(solver);
  const largest = piles.reduce((most, pile) => Math.max(most, pile));
  const count = isMemoOfPiles ? piles.reduce((product, pile) => product * (pile + 1), 1) : largest + 1;
  const shown = Math.min(count, solver === "parity" ? PARITY_CELLS : 1e4);
  const { columns, row, headroom, hasOneRow } = gridOf(solver, isMarked, shown, isMemoOfPiles ? piles : largest, width);
  const content = (Math.ceil(shown / columns) * row + headroom) * (hasOneRow && !has("call-tree") ? ENLARGED : 1);
  const own = solver === "closed-form" ? 0 : titleHeight(titleOf(solver, outline), width) + Math.ceil(content);
  return Math.min(own + workingHeight(solver, outline, piles.length, isMarked), tallest(outline).table);
}

export const table: Panel<RunStep> = {
  height(outline) {
    const { has, attributes, settings } = outline;
    // Another game may need more, and beside the code of the solvers view that room is free.
    const isFree = attributes.game && !settings.show && !has("call-tree") && !isStacked(outline);
    return isFree ? tallest(outline).table : usualHeight(outline);
  },
  ask: (model) => model.use(Run).step(),
  draw(run, model, whole) {
    const { solver, replay, index, isMarked, description, trace } = run;
    const needed = usualHeight(whole, description.kind === "split" ? solver : undefined);
    // A picture has whatever height it needs.
    const height = trace.moves
      ? Math.max(whole.height, whole.isPicture ? PICTURED : 0)
      : Math.min(whole.height, needed);
    const box = { ...whole, height };
    const full = workingHeight(solver, box, pilesOf(description.position).length, isMarked);
    if (!full) return cells(run, model, box);
    const isSumming =
      full > STRIP && (index >= (replay.sumAt ?? Number.POSITIVE_INFINITY) || Array.isArray(run.poser?.subject));
    const fitsBoth = box.isPicture || box.height - full - titleHeight(titleOf(solver, box), box.width) >= LEAST_WINDOW;
    if (solver === "closed-form" || (isSumming && !fitsBoth)) return xorOf(run, box);
    // The height was kept for another solver, and the step's sentence has to stand in for the values reached.
    if (full === STRIP && !fitsBoth && height < needed) return cells(run, model, box, true);
    const under = fitsBoth ? full : STRIP;
    return (
      <>
        {cells(run, model, { ...box, height: height - under })}
        {isSumming ? xorOf(run, { ...box, height: under }) : isMarked && reached(run)}
      </>
    );
  },
  settle: (element, { step }) => followChosen(element, [step]),
};
