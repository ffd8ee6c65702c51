// What a solver has worked out about a row, as the cells of a table.

import type { RowGame, RowPosition, Step } from "../engine/results.js";
import { outcome } from "../model/solver/narration.js";
import type { RunStep } from "../model/solver/run.js";
import { digits, signed, stateLabel } from "../words/numbers.js";
import { say } from "../words/say.js";
import { sayOfPicture } from "./words.js";

/** The first row is the head. */
type Cells = string[][];

const isVisit = (step: Step): step is Extract<Step, { kind: "visit" }> => step.kind === "visit";

/** The stones that a shortcut has looked at, in its order. */
function visits({ trace, index, description }: RunStep, method: NonNullable<RowGame["shortcut"]>): Cells {
  const { row } = description.position as RowPosition;
  const head = (["stone", "worth", method] as const).map((column) => sayOfPicture(`markdown.${column}`));
  const rows = trace.steps
    .slice(0, index + 1)
    .filter(isVisit)
    .map(({ stone, points, value }) => [
      digits(stone + 1),
      digits(method === "running-best" ? (row[stone] as number) : points),
      method === "counts" ? digits(value) : signed(value),
    ]);
  return [head, ...rows];
}

/** Up to the step on show. A table of stretches keeps its two indices, and any other is a list of its positions. */
export function rowTableCells(run: RunStep, { layout, shortcut, isScored, isSolo }: RowGame): Cells {
  const { replay, index, trace, solver, description } = run;
  if (solver === "shortcut" && shortcut) return visits(run, shortcut);
  const known = [...replay.cells]
    .filter(([, { knownAt }]) => knownAt <= index)
    .sort(([one], [other]) => one - other)
    .map(([state, { wins, value }]) => ({
      position: trace.positions?.[state] as RowPosition,
      text: value === undefined ? say(`legend.${outcome(wins)}`) : isSolo ? digits(value) : signed(value),
    }));
  if (layout !== "stretch" || known.length === 0) {
    const head = (["position", isScored ? "margin" : "outcome"] as const).map((one) => sayOfPicture(`markdown.${one}`));
    return [head, ...known.map(({ position, text }) => [stateLabel(position), text])];
  }
  const stones = (description.position as RowPosition).row.map(digits);
  const rows = stones.map((stone) => [stone, ...stones.map(() => "")]);
  for (const { position, text } of known) rows[position.first]?.splice(position.end, 1, text);
  return [[sayOfPicture("markdown.firstAndLast"), ...stones], ...rows];
}
