// The tools of each tab. One is open at a time, so that each fits the screen.

import type { Description } from "../../engine/results.js";
import type { Settings } from "./settings.js";

export type Tool = Settings["tool"];

const TOOLS: Record<Settings["view"], Tool[]> = {
  watch: ["game", "moves", "tree", "positions", "nim-values"],
  play: ["game"],
  solvers: ["steps", "costs", "ideas", "check"],
  pattern: ["map", "guess", "statistics"],
};

function canShow(tool: Tool, description: Description): boolean {
  if (tool === "tree") return description.showsTree;
  if (tool === "nim-values") return description.showsNimValues;
  return tool !== "ideas" || description.hasWrongIdeas;
}

/** The tools that can show this question, the default first. Until the question is read, all are listed. */
export function toolsOf(view: Settings["view"], description: Description | undefined): Tool[] {
  return TOOLS[view].filter((tool) => !description || canShow(tool, description));
}
