// Which panels a figure has: those that `show` names, or else those of its view.

import type { Problem } from "../engine/protocol.js";
import type { Model } from "../model/figure/model.js";
import { problemWith, type Settings, shortened } from "../model/figure/settings.js";
import type { Makeup } from "../model/figure/state.js";
import type { Tool } from "../model/figure/tools.js";
import { diagramsOf } from "../model/solver/diagrams.js";
import { isPublic, PANELS, type PanelName, type PublicPanel, registrationOf } from "../panels/registry.js";
import { phrase } from "../words/say.js";

export interface Lineup extends Makeup {
  /** What stands above or beside the view. A figure with `show` is all view. */
  head: PanelName[];
  view: PanelName[];
}

function listed(...names: (PanelName | false)[]): PanelName[] {
  return names.filter((name) => name !== false);
}

function firstFollowing(names: PanelName[], what: string): PanelName | undefined {
  return names.find((name) => registrationOf(name).follows === what);
}

export function cursorOf(names: string[]): Makeup["follows"] {
  const followed = names.filter(isPublic).map((name) => registrationOf(name).follows);
  return followed.includes("run") ? "run" : followed.some(Boolean) ? "game" : undefined;
}

/** Why `show` or `view` cannot be drawn. */
export function objectionTo({ show = [], view }: Partial<Settings>, hasRow: boolean): Problem | undefined {
  const unknown = show.find((name) => !isPublic(name));
  if (unknown !== undefined)
    return problemWith(
      "invalid-input",
      "show",
      phrase("bad.panel", { text: shortened(unknown), choices: Object.keys(PANELS) }),
    );
  const key = show.length > 0 ? "show" : "view";
  const names = (key === "view" && view === "pattern" ? [view] : show) as PublicPanel[];
  const panel = hasRow && names.find((name) => registrationOf(name).needsPiles);
  if (panel) return problemWith("unsupported", key, phrase("bad.notForRow", { panel }));
  const [game, run] = ["game", "run"].map((what) => firstFollowing(show as PublicPanel[], what));
  return game && run ? problemWith("unsupported", "show", phrase("bad.twoCursors", { game, run })) : undefined;
}

function shown({ show, quiz }: Settings): PanelName[] {
  const names = show as PublicPanel[];
  const place = names.indexOf(firstFollowing(names, "run") as PublicPanel);
  if (!quiz || place < 0) return names;
  // The quiz tells each step itself.
  return listed(...names.slice(0, place), "quiz", ...names.slice(place)).filter((name) => name !== "caption");
}

function diagramsFor(model: Model): PanelName[] {
  const { question, attributes } = model;
  const description = question.description().value;
  const chosen = description?.solver ?? attributes.solver?.toLowerCase() ?? "auto";
  const hasSum = !!attributes.piles && familyOf(model) !== "tied";
  return diagramsOf(chosen === "auto" ? (description?.stepSolvers.any ?? "recursive") : chosen, hasSum);
}

/** What each tool shows where the figure has all its controls. */
function toolOf(model: Model): PanelName[] {
  const { tabs, settings } = model;
  const isRefuting = settings.tool === "ideas";
  const panels: Record<Tool, PanelName[]> = {
    game: listed(isRefuting && "refutation", "stage", "caption", "graph", "line", "playback", "reason"),
    moves: ["stage", "caption", "line", "playback", "moves", "facts"],
    tree: ["game-tree", "line", "playback"],
    positions: ["positions", "line", "playback"],
    "nim-values": ["nim-values", "line", "playback"],
    steps: stepsOf(model),
    costs: ["compare", "chart"],
    ideas: ["myths"],
    check: ["check"],
    map: ["pattern", "map", "map-options", "exports"],
    guess: ["pattern", "guess", "map", "map-options"],
    statistics: ["map-options", "statistics"],
  };
  return panels[tabs.tool];
}

function stepsOf(model: Model): PanelName[] {
  const { quiz, controls } = model.settings;
  return listed(
    "solver-options",
    quiz ? "quiz" : "caption",
    controls !== "none" && "playback",
    ...diagramsFor(model),
    "code",
  );
}

function viewOf(model: Model): PanelName[] {
  const { view, controls } = model.settings;
  const [isFull, playback] = [controls === "full", controls !== "none" && "playback"] as const;
  if (view === "play") return listed("stage", "caption", "line", "moves", playback, isFull && "graph");
  // Whether the answer is still hidden depends on which game is on the table.
  model.question.description();
  const { isSecret } = model.question;
  if (isSecret && view === "watch") return ["stage", "caption", "withheld"];
  // The solvers' options stay, since they hold the way into the quiz.
  if (isSecret && !model.hasQuiz) return listed(view === "solvers" && playback && "solver-options", "withheld");
  if (view === "pattern" && model.question.lastGood?.hasPattern === false) return ["map"];
  if (isFull) return toolOf(model);
  if (view === "watch") return listed("stage", "caption", "line", playback);
  return view === "pattern" ? listed(playback && "pattern", "map", playback && "map-options") : stepsOf(model);
}

function headOf({ show, controls, problem }: Settings): PanelName[] {
  if (show || problem) return [];
  return controls === "full" ? ["form", "rule", "own-rule", "verdict", "tabs"] : ["rule", "verdict"];
}

function familyOf({ attributes, question }: Model): Makeup["family"] {
  if (attributes.row) return "row";
  const kind = (question.description().value ?? question.lastGood)?.kind ?? "amounts";
  return kind === "amounts" || kind === "row" ? "amounts" : kind === "split" ? kind : "tied";
}

export function lineupOf(model: Model): Lineup {
  const { settings } = model;
  const head = headOf(settings);
  const wanted = settings.problem ? [] : settings.show ? shown(settings) : viewOf(model);
  const family = wanted.length > 0 ? familyOf(model) : "amounts";
  const view = wanted.filter((name) => !(family === "row" && registrationOf(name).needsPiles));
  const all: string[] = [...head, ...view];
  return { head, view, follows: cursorOf(view), family, has: (name) => all.includes(name) };
}
