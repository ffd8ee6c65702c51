// A few good figures to start from, and the one with which the dialog opens.

import type { Description } from "../../engine/results.js";
import { type Attribute, type Attributes, POSITION_ATTRIBUTES } from "../../model/figure/attributes.js";
import { readSettings } from "../../model/figure/settings.js";
import { type Tool, toolsOf } from "../../model/figure/tools.js";
import { DIAGRAMS, diagramsOf } from "../../model/solver/diagrams.js";
import { isWellKnown } from "../../picture/headless.js";
import { absent, changed, cursorOf, differences, PLACE, panelsOf, picked } from "./figure.js";

export const PRESETS = ["game", "tree", "positions", "steps", "map", "play", "question", "whole"] as const;
export type Preset = (typeof PRESETS)[number];

const PRESET_OF_VIEW = { watch: "game", play: "play", solvers: "steps", pattern: "map" } as const;
/** The tools that show something other than their view's preset. */
const PANELS_OF_TOOL: Partial<Record<Tool, string>> = {
  moves: "moves",
  tree: "game-tree",
  positions: "positions",
  "nim-values": "nim-values",
  costs: "compare chart",
  ideas: "myths",
  check: "check",
  statistics: "statistics",
};
const VIEW_OF_CURSOR = { game: null, play: "play", run: "solvers" };
/** These belong to one figure, so a preset starts without them. */
const OF_ONE_FIGURE: Attribute[] = ["step", "quiz", "hints", "help"];
/** These go from each figure to the next, since an article's figures should look alike. */
const LOOK: Attribute[] = ["theme", "players", "code-language", "lang"];

function panelsFor(preset: Exclude<Preset, "whole">, { solver, guess, piles }: Attributes): string[] {
  return {
    game: ["stage", "caption", "line", "playback"],
    tree: ["game-tree"],
    positions: ["positions"],
    steps: ["caption", "playback", ...(solver ? diagramsOf(solver, !!piles) : DIAGRAMS), "code"],
    map: guess ? ["map", "guess"] : ["map"],
    play: ["stage", "caption", "line", "moves", "playback"],
    question: ["question"],
  }[preset];
}

/** Whether `rule` is there makes no difference. */
export function presetOf(figure: Attributes): Preset | undefined {
  const panels = panelsOf(figure)?.filter((name) => name !== "rule");
  if (!panels) return "whole";
  const isPlayed = cursorOf(figure) === "play";
  return PRESETS.find(
    (preset) =>
      preset !== "whole" && (preset === "play") === isPlayed && panelsFor(preset, figure).join() === panels.join(),
  );
}

/** The view that has a figure which steps through nothing. */
function viewOfStill(figure: Attributes): string | null {
  const { tool, show } = readSettings(figure);
  if (show?.includes("map")) return "pattern";
  return (["solvers", "pattern"] as const).find((view) => toolsOf(view, undefined).includes(tool)) ?? null;
}

function layoutOf(preset: Preset, figure: Attributes, description: Description | undefined): Attributes {
  if (preset === "whole") {
    const cursor = cursorOf(figure);
    return { show: null, view: cursor ? VIEW_OF_CURSOR[cursor] : viewOfStill(figure) };
  }
  const panels = panelsFor(preset, figure);
  // Under an unusual rule that it does not state, a figure looks wrong. A guess names its game itself.
  const needsRule = preset === "question" || (description && !isWellKnown(description) && !panels.includes("guess"));
  return { show: [...(needsRule ? ["rule"] : []), ...panels].join(" "), view: preset === "play" ? "play" : null };
}

/** `earlier` is the figure as the author last left this preset. Coming back to it brings its own settings back. */
export function withPreset(
  figure: Attributes,
  preset: Preset,
  description: Description | undefined,
  earlier: Attributes | undefined,
): Attributes {
  if (earlier && differences(earlier, figure, POSITION_ATTRIBUTES).length === 0)
    return { ...figure, ...picked(earlier, ["show", "view", "solver", ...PLACE, ...OF_ONE_FIGURE]) };
  const solver = cursorOf(figure) === "run" ? figure.solver : null;
  return changed(figure, { ...absent(OF_ONE_FIGURE), ...layoutOf(preset, { ...figure, solver }, description) });
}

/** The page's figure, cut down to the tool on show unless its address says what to show. */
function figureOf(page: Attributes, description: Description | undefined): Attributes {
  const { view, tool, show } = readSettings(page);
  if (show || page.controls) return page;
  // It names the solver that is on screen, which its panels might not pick for themselves.
  const figure = view === "solvers" ? { ...page, solver: page.solver ?? description?.stepSolvers.any } : page;
  const preset = layoutOf(PRESET_OF_VIEW[view], figure, description);
  const panels = toolsOf(view, description).includes(tool) ? PANELS_OF_TOOL[tool] : undefined;
  const rule = preset.show?.startsWith("rule") ? "rule " : "";
  return { ...(panels ? page : figure), ...preset, ...(panels && { show: rule + panels }) };
}

/** How the dialog was left. */
export interface Visit {
  page: Attributes;
  figure: Attributes;
}

/** The figure of the last visit, whole, unless the page has gone on to another. Then only its look is kept. */
export function openingFigure(page: Attributes, description: Description | undefined, last?: Visit): Attributes {
  if (!last) return figureOf(page, description);
  // The page plays by itself, so its step may have moved with no wish of the author's.
  const isSameFigure = differences(page, last.page).every((name) => name === "step" || LOOK.includes(name));
  const look = { ...picked(last.figure, LOOK), ...picked(page, differences(page, last.page, LOOK)) };
  return { ...(isSameFigure ? last.figure : figureOf(page, description)), ...look };
}
