// A figure is one value, its attributes. These are the rules by which the Embed dialog changes it.

import { cursorOf as followedBy, objectionTo } from "../../element/lineup.js";
import {
  ATTRIBUTES,
  type Attribute,
  type Attributes,
  isSwitchedOn,
  POSITION_ATTRIBUTES,
  SWITCHES,
} from "../../model/figure/attributes.js";
import { readSettings } from "../../model/figure/settings.js";
import { DIAGRAMS, diagramsOf, emptyDiagram } from "../../model/solver/diagrams.js";
import { PANELS } from "../../panels/registry.js";

/** What a figure steps through: a watched `game`, the reader's own `play`, or a solver's `run`. */
export type Cursor = "game" | "play" | "run" | undefined;

/** Where in its game or run a figure opens. */
export const PLACE: Attribute[] = ["opening", "step", "played"];
const CURSOR_OF_VIEW = { watch: "game", play: "play", solvers: "run", pattern: undefined } as const;
const PANEL_ORDER = Object.keys(PANELS);

export function absent(names: readonly Attribute[]): Attributes {
  return Object.fromEntries(names.map((name) => [name, null]));
}

export function picked(figure: Attributes, names: readonly Attribute[]): Attributes {
  return Object.fromEntries(names.map((name) => [name, figure[name] ?? null]));
}

export function differences(one: Attributes, other: Attributes, among: readonly Attribute[] = ATTRIBUTES): Attribute[] {
  return among.filter((name) => (one[name] ?? null) !== (other[name] ?? null));
}

/** None for a whole view. */
export function panelsOf(figure: Attributes): string[] | undefined {
  return readSettings(figure).show;
}

export function cursorOf(figure: Attributes): Cursor {
  const { show, view } = readSettings(figure);
  if (!show) return CURSOR_OF_VIEW[view];
  const followed = followedBy(show);
  return followed === "game" && view === "play" ? "play" : followed;
}

/** The figure with these changes, and without what made sense only before them. */
export function changed(figure: Attributes, changes: Attributes): Attributes {
  const next = { ...figure, ...changes };
  const differs = (names: readonly Attribute[]): boolean => differences(figure, next, names).length > 0;
  const isNewCursor = cursorOf(next) !== cursorOf(figure);
  return {
    ...figure,
    ...(isNewCursor && { solver: null }),
    ...((isNewCursor || differs(POSITION_ATTRIBUTES)) && absent(PLACE)),
    ...(differs(["solver", "order"]) && { step: null }),
    ...changes,
  };
}

/** A new panel goes where it usually stands, in place of any that it cannot go with. */
export function withPanel(figure: Attributes, panel: string, isWanted: boolean): Attributes {
  const panels = (panelsOf(figure) ?? []).filter(
    (name) => name !== panel && !objectionTo({ show: [name, panel] }, false),
  );
  const later = panels.findIndex((name) => PANEL_ORDER.indexOf(name) > PANEL_ORDER.indexOf(panel));
  if (isWanted) panels.splice(later < 0 ? panels.length : later, 0, panel);
  const { solver } = figure;
  // Without a solver, the figure picks one that has something to show in these panels.
  return changed(figure, {
    show: panels.join(" "),
    ...(solver && emptyDiagram(solver, !!figure.piles, panels) && { solver: null }),
  });
}

/** Any solver can be chosen. Beside its code it shows all its diagrams, and elsewhere none that it would leave empty. */
export function withSolver(figure: Attributes, solver: string): Attributes {
  const panels = panelsOf(figure) ?? [];
  const isDiagram = (name: string): boolean => DIAGRAMS.some((diagram) => diagram === name);
  const first = panels.findIndex(isDiagram);
  if (first < 0 || !(panels.includes("code") || emptyDiagram(solver, !!figure.piles, panels)))
    return changed(figure, { solver });
  const others = panels.filter((name) => !isDiagram(name));
  others.splice(first, 0, ...diagramsOf(solver, !!figure.piles));
  return changed(figure, { solver, show: others.join(" ") || "caption" });
}

/** The attributes that would do nothing for this figure's panels. */
function unusedBy(figure: Attributes): Attribute[] {
  const [panels, cursor] = [panelsOf(figure), cursorOf(figure)];
  if (!panels) return [];
  const has = (...names: string[]): boolean => names.some((name) => panels.includes(name));
  const uses: [Attribute[], boolean][] = [
    [["controls", "tool"], false],
    [["view", "computer", "played", "hints"], cursor === "play"],
    [["opening"], cursor === "game" || cursor === "play"],
    [["autoplay", "loop"], cursor === "game" || cursor === "run"],
    [["speed", "step"], cursor !== undefined],
    [["solver"], cursor === "run" || has("form", "verdict")],
    [["order"], cursor === "run" || has("compare", "chart")],
    [["quiz"], cursor === "run"],
    [["values"], has("table", "code")],
    [["code-language"], has("code")],
    [["colour-by", "color-by"], has("map", "statistics")],
    [["up-to"], has("pattern", "map", "statistics", "guess")],
    [["guess"], has("map", "guess")],
    [["row-width"], has("map")],
    [["modulus"], has("statistics")],
  ];
  return uses.flatMap(([names, isUsed]) => (isUsed ? [] : names));
}

/** The figure as it is handed over: only what it uses, and each switch in one spelling. */
export function tidied(figure: Attributes): Attributes {
  const spelling = (name: Attribute): string | null => {
    const isSet = isSwitchedOn(name, figure[name]);
    return name === "help" ? (isSet ? null : "false") : isSet ? "" : null;
  };
  // The engine reads `misere`, and refuses a word that is neither on nor off.
  const switches = SWITCHES.filter((name) => name !== "misere").map((name) => [name, spelling(name)]);
  return { ...figure, ...Object.fromEntries(switches), ...absent(unusedBy(figure)) };
}
