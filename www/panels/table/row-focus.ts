// What a step of a run on a row is about: one cell, and the moves that it weighs.

import type { RowGame, RowPosition } from "../../engine/results.js";
import type { Cell } from "../../model/solver/replay.js";
import { type Trial, trialsOf, valueText, worthOf } from "../../model/solver/row-run.js";
import type { RunStep } from "../../model/solver/run.js";

export interface Focus extends RunStep {
  game: RowGame;
  start: RowPosition;
  positions: RowPosition[];
  /** The cell in hand. */
  current: number;
  trials: Trial[];
  /** The best move once the cell is filled, and until then the latest. */
  chosen: Trial | undefined;
}

/** Nothing until the run has filled it. */
export function cellOf({ replay, index }: RunStep, state: number): Cell | undefined {
  const cell = replay.cells.get(state);
  return cell && cell.knownAt <= index ? cell : undefined;
}

export function focusOf(run: RunStep): Focus {
  const { trace, replay, index, step, poser, description } = run;
  const game = description.rowGame as RowGame;
  const call = replay.callAt[index];
  // A call, and the memo's answer to it, are its caller's reading of a cell.
  const current = (poser ?? ((step.kind === "call" || call?.kind === "memo") && call?.parent ? call.parent : step))
    .position;
  const [trials, cell] = [trialsOf(trace).get(current) ?? [], cellOf(run, current)];
  const isBest = (trial: Trial): boolean =>
    game.isScored ? worthOf(trace, trial, game.isSolo) === cell?.value : !cellOf(run, trial.to)?.wins;
  return {
    ...run,
    game,
    start: description.position as RowPosition,
    positions: trace.positions as RowPosition[],
    current,
    trials,
    chosen: cell ? trials.find(isBest) : poser ? undefined : trials.filter(({ askedAt }) => askedAt <= index).at(-1),
  };
}

/** What a cell holds. */
export function cellText({ value, wins }: Pick<Cell, "value" | "wins">, game: RowGame): string {
  return value === undefined ? String(wins) : valueText(value, game);
}

/** A cell's indices, as the listings have them. */
export function indicesOf({ first, end, reach = 1, mask = 0 }: RowPosition, { layout }: RowGame): number[] {
  if (layout === "subset") return [mask];
  return layout === "stretch" ? [first, end - 1] : layout === "front-and-reach" ? [first, reach] : [first];
}

export function cellName({ solver, positions, game }: Focus, state: number): string {
  return `${solver === "top-down" ? "memo" : "dp"}[${indicesOf(positions[state] as RowPosition, game).join("][")}]`;
}
