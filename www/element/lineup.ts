// Which panels a figure has: those that `show` names, or else those of its view.

import type { Problem } from "../engine/protocol.js";
import { diagramsOf } from "../model/diagrams.js";
import type { Model } from "../model/model.js";
import { problemWith, type Settings, shortened } from "../model/settings.js";
import type { Makeup } from "../model/state.js";
import { isPublic, PANELS, type PanelName, type PublicPanel, registrationOf } from "../panels/registry.js";
import { phrase } from "../words/say.js";

export interface Lineup extends Makeup {
  /** What stands above the view. A figure with `show` is all view. */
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

/** Why `show` cannot be drawn. */
export function objectionTo(show: string[] = []): Problem | undefined {
  const unknown = show.find((name) => !isPublic(name));
  if (unknown !== undefined)
    return problemWith(
      "invalid-input",
      "show",
      phrase("bad.panel", { text: shortened(unknown), choices: Object.keys(PANELS) }),
    );
  const [game, run] = ["game", "run"].map((what) => firstFollowing(show as PublicPanel[], what));
  return game && run ? problemWith("unsupported", "show", phrase("bad.twoCursors", { game, run })) : undefined;
}

function shown({ show, quiz }: Settings): PanelName[] {
  const names = show as PublicPanel[];
  const place = names.indexOf(firstFollowing(names, "run") as PublicPanel);
  return quiz && place >= 0 ? [...names.slice(0, place), "quiz", ...names.slice(place)] : names;
}

function diagramsFor({ question, attributes }: Model): PanelName[] {
  const description = question.description().value;
  const chosen = description?.solver ?? attributes.solver?.toLowerCase() ?? "auto";
  return diagramsOf(chosen === "auto" ? (description?.stepSolvers.any ?? "recursive") : chosen);
}

function viewOf(model: Model): PanelName[] {
  const { view, controls, quiz } = model.settings;
  const [isFull, playback] = [controls === "full", controls !== "none" && "playback"] as const;
  const isSeveral = Boolean(model.attributes.piles);
  if (view === "play") return listed("stage", "caption", "line", "moves", playback, isFull && "graph");
  // Whether the answer is still hidden depends on which game is on the table.
  model.question.description();
  const { isSecret } = model.question;
  if (isSecret && view === "watch") return ["stage", "caption", "withheld"];
  // The solvers' options stay, since they hold the way into the quiz.
  if (isSecret && !model.hasQuiz) return listed(view === "solvers" && playback && "solver-options", "withheld");
  if (view === "watch")
    return isFull
      ? listed(
          "stage",
          "caption",
          "graph",
          "line",
          "playback",
          !isSeveral && "tree-switch",
          (isSeveral || model.tabs.isNimValueOpen) && "nim-values",
          !isSeveral && model.tabs.isTreeOpen && "game-tree",
          "facts",
          "moves",
        )
      : listed("stage", "caption", "line", playback);
  if (view === "pattern") {
    const tools = isFull ? (["exports", "guess", "statistics", "check"] as const) : [];
    return listed(playback && "pattern-words", playback && "map-options", "map", ...tools);
  }
  const costs = isFull && !isSecret ? (["check", "compare", "chart", "myths"] as const) : [];
  return listed("solver-options", "caption", quiz && "quiz", playback, ...diagramsFor(model), "code", ...costs);
}

export function lineupOf(model: Model): Lineup {
  const { settings } = model;
  const isFull = settings.controls === "full";
  const isRefused = Boolean(settings.problem);
  const head = settings.show || isRefused ? [] : listed(isFull && "form", "rule", "verdict", isFull && "tabs");
  const view = isRefused ? [] : settings.show ? shown(settings) : viewOf(model);
  const all: string[] = [...head, ...view];
  return { head, view, follows: cursorOf(view), has: (name) => all.includes(name) };
}
