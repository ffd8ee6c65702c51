// A trace, indexed once so that any of its steps can be drawn without going through those before.

import type { Position, Solver, Step, Trace } from "../../engine/results.js";
import { once } from "../../once.js";
import { positionText } from "../../words/numbers.js";
import type { Call } from "./calls.js";

export interface Cell {
  knownAt: number;
  wins: boolean;
  /** Its nim-value, where the solver finds those. */
  value: number | undefined;
}

export interface Replay {
  steps: Step[];
  /** The call that each step belongs to. */
  callAt: Call[];
  cells: Map<number, Cell>;
  /** The lowest position that any step fills. */
  firstCell: number;
  /** Where the piles' values are combined, the first step that does so. */
  sumAt: number | undefined;
}

export type Link = Extract<Step, { to: number } | { left: number }>;

/** Whether the step works out a cell of the table. */
export function isOfCell({ kind }: Step): boolean {
  return kind === "read" || kind === "split" || kind === "fill";
}

function build({ steps, solver }: Trace): Replay {
  const replay: Replay = { steps, callAt: [], cells: new Map(), firstCell: Number.POSITIVE_INFINITY, sumAt: undefined };
  let open: Call | undefined;
  const learn = (position: number, wins: boolean, knownAt: number, value?: number): void => {
    if (!replay.cells.has(position)) replay.cells.set(position, { knownAt, wins, value });
    replay.firstCell = Math.min(replay.firstCell, position);
  };

  steps.forEach((step, index) => {
    const { position } = step;
    if (step.kind === "call") {
      const kind = !replay.cells.has(position) ? "first" : solver === "top-down" ? "memo" : "repeat";
      open = { position, parent: open, depth: open ? open.depth + 1 : 0, openedAt: index, kind };
    }
    if (open) replay.callAt[index] = open;
    // The verdict of a solver that works by pile is about all the piles, and so fills no cell.
    if (isByPile(solver) && index > 0 && !isOfCell(step)) replay.sumAt ??= index;
    else if (step.kind === "fill" || step.kind === "return") learn(position, step.wins, index, step.value);
    if (step.kind === "strike") learn(step.to, true, index);
    if (step.kind === "return") open = open?.parent;
  });
  return replay;
}

export const replayOf = once(build);

/** Whether it finds a nim-value for each pile, and then their XOR. The name may be as written. */
export function isByPile(solver: string): boolean {
  return solver === "nim-values" || solver === "closed-form";
}

/** The position that a step's number stands for. */
export function positionOf({ positions }: Trace, state: number): Position {
  return positions?.[state] ?? state;
}

/** Of the positions that a trace lists, the number of the one that takes most room to write. */
export const widestOf = once(({ positions = [] }: Trace) => {
  const lengths = positions.map(
    (position) => String(Array.isArray(position) ? position : positionText(position)).length,
  );
  return lengths.reduce((widest, length, state) => (length < (lengths[widest] as number) ? widest : state), 0);
});

/** The reads, splits, strikes or moves from one position that end at the step `last`, the latest first. */
export function linksUpTo({ steps }: Replay, last: number, position: number): Link[] {
  const links: Link[] = [];
  for (let step = steps[last]; step?.position === position; step = steps[last - links.length]) {
    if (!("to" in step || "left" in step)) break;
    links.push(step);
  }
  return links;
}

/** The nim-values that the moves from a pile have reached by this step, ascending. */
export function valuesReached(replay: Replay, index: number, pile: number): number[] {
  const last = Math.min(index, (replay.cells.get(pile)?.knownAt ?? index + 1) - 1);
  const values = linksUpTo(replay, last, pile).map((link) => (link as { value: number }).value);
  return [...new Set(values)].sort((one, other) => one - other);
}

/** The XOR of the piles that have been combined by this step. */
export function sumUpTo({ steps }: Replay, index: number): number {
  const step = steps[index] as Step;
  return "sum" in step ? step.sum : step.kind === "return" ? (step.value ?? 0) : 0;
}

export function isSearch(solver: Solver): boolean {
  return solver === "recursive" || solver === "top-down";
}
