// Which diagrams a solver has something to show in.

import type { Solver } from "../../engine/results.js";
import { isSearch } from "./replay.js";

export const DIAGRAMS = ["call-tree", "table"] as const;
export type DiagramName = (typeof DIAGRAMS)[number];

/** The name may be as written, before the engine has read it. */
export function diagramsOf(solver: string): DiagramName[] {
  return DIAGRAMS.filter((name) => (name === "call-tree" ? isSearch(solver as Solver) : solver !== "recursive"));
}

/** The first diagram among these panels that the solver would leave empty. */
export function emptyDiagram(solver: string, panels: readonly string[]): DiagramName | undefined {
  return DIAGRAMS.find((name) => panels.includes(name) && !diagramsOf(solver).includes(name));
}
