// A few good sets of panels, and the attributes that a set has a use for.

import type { Attribute, Attributes } from "../../model/attributes.js";
import { DIAGRAMS, diagramsOf, emptyDiagram } from "../../model/diagrams.js";
import type { Settings } from "../../model/settings.js";
import { internals } from "../internals.js";

export const PRESETS = [
  "game",
  "line",
  "graph",
  "tree",
  "play",
  "question",
  "calls",
  "steps",
  "table",
  "code",
  "costs",
  "map",
  "whole",
] as const;
export type Preset = (typeof PRESETS)[number];

export const PRESET_OF_VIEW: Record<Settings["view"], Preset> = {
  watch: "game",
  play: "play",
  solvers: "steps",
  pattern: "map",
};

const MAP = ["map", "statistics"];

/** The solver has to have something to show in the panels. One that has not gives way to the figure's own choice. */
export function solverFor(panels: string[], solver: string | null | undefined): string | null {
  return solver && !emptyDiagram(solver, panels) ? solver : null;
}

export function panelsOf(preset: Exclude<Preset, "whole">, attributes: Attributes, mainGames: string[]): string[] {
  const { game, misere, solver, guess } = attributes;
  // Under an unusual rule that it does not state, a figure looks wrong. The guess names its game itself.
  const rule = typeof misere === "string" || (game && !mainGames.includes(game)) ? ["rule"] : [];
  const diagrams = solver ? diagramsOf(solver) : DIAGRAMS;
  return {
    game: [...rule, "stage", "caption", "line", "playback"],
    line: ["line"],
    graph: ["graph"],
    tree: ["game-tree"],
    calls: ["call-tree"],
    play: [...rule, "stage", "caption", "line", "moves", "playback"],
    question: ["rule", "question"],
    steps: [...rule, "caption", "playback", ...diagrams, "code"],
    table: ["table"],
    code: ["code"],
    costs: ["compare"],
    map: guess ? ["map", "guess"] : [...rule, "map"],
  }[preset];
}

/** The attributes that would do nothing for these panels, so that a snippet says only what it needs. */
export function unusedBy(panels: string[], isPlayed: boolean): Attributes {
  const has = (names: string[]): boolean => names.some((name) => panels.includes(name));
  const cursor = internals.cursorOf(panels);
  const uses: [Attribute[], boolean][] = [
    [["controls"], false],
    [["view", "computer", "played", "hints"], cursor === "game" && isPlayed],
    [["opening"], cursor === "game"],
    [["autoplay", "loop"], cursor !== undefined && !(cursor === "game" && isPlayed)],
    [["speed", "step"], cursor !== undefined],
    [["solver"], cursor === "run" || has(["form", "verdict"])],
    [["order"], cursor === "run" || has(["compare", "chart"])],
    [["quiz"], cursor === "run"],
    [["code-language"], has(["code"])],
    [["colour-by", "color-by"], has(MAP)],
    [["up-to"], has([...MAP, "guess"])],
    [["guess"], has(["map", "guess"])],
    [["row-width"], has(["map"])],
    [["modulus"], has(["statistics"])],
  ];
  return Object.fromEntries(uses.flatMap(([names, isUsed]) => (isUsed ? [] : names.map((name) => [name, null]))));
}
