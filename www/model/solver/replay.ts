// A trace, indexed once so that any of its steps can be drawn without going through those before.

import type { Solver, Step, Trace } from "../../engine/results.js";
import { once } from "../../once.js";
import type { Call } from "./calls.js";

export interface Cell {
  knownAt: number;
  wins: boolean;
}

export interface Replay {
  steps: Step[];
  /** The call that each step belongs to. */
  callAt: Call[];
  cells: Map<number, Cell>;
  /** The lowest position that any step fills. */
  firstCell: number;
}

function build({ steps, solver }: Trace): Replay {
  const replay: Replay = { steps, callAt: [], cells: new Map(), firstCell: Number.POSITIVE_INFINITY };
  let open: Call | undefined;
  const learn = (position: number, wins: boolean, knownAt: number): void => {
    if (!replay.cells.has(position)) replay.cells.set(position, { knownAt, wins });
    replay.firstCell = Math.min(replay.firstCell, position);
  };

  steps.forEach((step, index) => {
    const { position } = step;
    if (step.kind === "call") {
      const kind = !replay.cells.has(position) ? "first" : solver === "top-down" ? "memo" : "repeat";
      open = { position, parent: open, depth: open ? open.depth + 1 : 0, openedAt: index, kind };
    }
    if (open) replay.callAt[index] = open;
    if (step.kind === "fill" || step.kind === "return") learn(position, step.wins, index);
    if (step.kind === "strike") learn(step.to, true, index);
    if (step.kind === "return") open = open?.parent;
  });
  return replay;
}

export const replayOf = once(build);

export function isSearch(solver: Solver): boolean {
  return solver === "recursive" || solver === "top-down";
}
