// A trace, indexed once so that any of its steps can be drawn without going through those before.

import type { Solver, Step, Trace } from "../engine/results.js";
import { once } from "../once.js";

export interface Call {
  position: number;
  parent: Call | undefined;
  depth: number;
  /** Its place across the tree, in columns. */
  column: number;
  openedAt: number;
  /** Infinite if the trace stops first. */
  returnedAt: number;
  wins: boolean;
  /** `repeat` was worked out before; `skipped` is no call, and stands for `position` untried moves. */
  kind: "call" | "repeat" | "memo" | "skipped";
}

export interface Cell {
  knownAt: number;
  wins: boolean;
}

export interface Replay {
  steps: Step[];
  /** The calls at each depth, from left to right. */
  rows: Call[][];
  columns: number;
  calls: number;
  /** The call that each step belongs to. */
  callAt: Call[];
  cells: Map<number, Cell>;
  /** The lowest position that any step fills. */
  firstCell: number;
}

/** A parent sits over the middle of its children, but never so far from the first that it is out of sight. */
const FURTHEST_PARENT = 2;

function build({ steps }: Trace): Replay {
  const replay: Replay = {
    steps,
    rows: [],
    columns: 0,
    calls: steps.filter(({ kind }) => kind === "call").length,
    callAt: [],
    cells: new Map(),
    firstCell: Number.POSITIVE_INFINITY,
  };
  const spans = new Map<Call, { first: number; last: number }>();
  let open: Call | undefined;

  const add = (position: number, kind: Call["kind"], openedAt: number): Call => {
    const depth = open ? open.depth + 1 : 0;
    const call = {
      position,
      kind,
      depth,
      openedAt,
      parent: open,
      column: 0,
      returnedAt: Number.POSITIVE_INFINITY,
      wins: false,
    };
    replay.rows[depth] ??= [];
    replay.rows[depth].push(call);
    return call;
  };
  const place = (call: Call): void => {
    const span = spans.get(call);
    spans.delete(call);
    call.column = span ? Math.min((span.first + span.last) / 2, span.first + FURTHEST_PARENT) : replay.columns++;
    if (call.parent) spans.set(call.parent, { first: spans.get(call.parent)?.first ?? call.column, last: call.column });
  };
  const learn = (position: number, wins: boolean, knownAt: number): void => {
    if (!replay.cells.has(position)) replay.cells.set(position, { knownAt, wins });
    replay.firstCell = Math.min(replay.firstCell, position);
  };

  steps.forEach((step, index) => {
    if (step.kind === "call") open = add(step.position, replay.cells.has(step.position) ? "repeat" : "call", index);
    if (open) replay.callAt[index] = open;
    if (step.kind === "fill" || step.kind === "return") learn(step.position, step.wins, index);
    if (step.kind === "strike") learn(step.to, true, index);
    if (step.kind !== "return" || !open) return;
    Object.assign(open, { returnedAt: index, wins: step.wins, kind: step.reason === "memo" ? "memo" : open.kind });
    if (step.skipped > 0) place(add(step.skipped, "skipped", index));
    place(open);
    open = open.parent;
  });
  for (; open; open = open.parent) place(open);
  return replay;
}

export const replayOf = once(build);

export function isSearch(solver: Solver): boolean {
  return solver === "recursive" || solver === "top-down";
}
