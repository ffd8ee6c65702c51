// Which diagrams a solver has something to show in.

import type { Solver } from "../../engine/results.js";
import { isSearch } from "./replay.js";

export const DIAGRAMS = ["call-tree", "table"] as const;
export type DiagramName = (typeof DIAGRAMS)[number];

/** The name may be as written, before the engine has read it. A closed form's table is the XOR of independent piles. */
export function diagramsOf(solver: string, hasPiles: boolean): DiagramName[] {
  const hasTable = solver === "closed-form" ? hasPiles : solver !== "recursive";
  return DIAGRAMS.filter((name) => (name === "call-tree" ? isSearch(solver as Solver) : hasTable));
}

/** The first diagram among these panels that the solver would leave empty. */
export function emptyDiagram(solver: string, hasPiles: boolean, panels: readonly string[]): DiagramName | undefined {
  return DIAGRAMS.find((name) => panels.includes(name) && !diagramsOf(solver, hasPiles).includes(name));
}
