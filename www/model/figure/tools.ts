// The tools of each tab. One is open at a time, so that each fits the screen.

import type { Description } from "../../engine/results.js";
import { type Attributes, glance } from "./attributes.js";
import type { Settings } from "./settings.js";

export type Tool = Settings["tool"];

const TOOLS: Record<Settings["view"], Tool[]> = {
  watch: ["game", "moves", "tree", "positions", "nim-values"],
  play: ["game"],
  solvers: ["steps", "costs", "ideas", "check"],
  pattern: ["map", "guess", "statistics"],
};

/** Whether the Pattern tab has anything to show. A board's map is its losing pairs. */
export function hasMap({ hasPattern, losingPairs }: Description): boolean {
  return hasPattern || losingPairs.length > 0;
}

function canShow(tool: Tool, description: Description): boolean {
  if (tool === "tree") return description.showsTree;
  if (tool === "nim-values") return description.showsNimValues;
  if (tool === "guess" || tool === "statistics") return description.hasPattern;
  return tool !== "ideas" || description.hasWrongIdeas;
}

/** The engine's limit on the game tree, as a guess that keeps the row of tools as long as it will be. */
const LARGEST_TREE = 1000;

/** The tools that a question is likely to have, before the engine has read it. */
export function likelyTools(view: Settings["view"], { n, row }: Attributes): Tool[] {
  return TOOLS[view].filter((tool) =>
    tool === "tree" ? !(glance(n ?? 0) > LARGEST_TREE) : tool !== "nim-values" || !row,
  );
}

/** The tools that can show this question, the default first. Until the question is read, all are listed. */
export function toolsOf(view: Settings["view"], description: Description | undefined): Tool[] {
  return TOOLS[view].filter((tool) => !description || canShow(tool, description));
}
