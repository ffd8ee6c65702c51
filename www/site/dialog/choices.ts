// What the author has chosen in the Embed dialog, and the attributes that it comes to.

import type { Description } from "../../engine/results.js";
import { type Attribute, type Attributes, isAmong } from "../../model/attributes.js";
import { readSettings, type Settings } from "../../model/settings.js";
import { internals } from "../internals.js";
import { PRESET_OF_VIEW, PRESETS, type Preset, panelsOf, solverFor, unusedBy } from "./presets.js";

type View = Settings["view"];

/** A preset follows the solver. Panels picked one by one stay as they are. */
type Layout = { preset: Preset; view?: View; controls?: string | null } | { panels: string[]; isPlayed: boolean };

/** They outlast the dialog, for the author's next figure: the layout for each of the page's views, and the look. */
const kept = { layouts: new Map<View, Layout>(), look: {} as Attributes, page: {} as Attributes };
const LOOK: Attribute[] = ["theme", "players", "code-language", "autoplay", "loop", "hide-answer", "help"];

function cursorOfView(view: View): string | undefined {
  return { watch: "game", play: "play", solvers: "run", pattern: undefined }[view];
}

export class Choices {
  #layout: Layout;
  #attributes: Attributes;
  readonly #pageView: View;
  readonly #mainGames: string[];
  /** Where the figure could open, and the game or run that this is a place in. */
  #place: { track: string; step: number; played: Attributes["played"] };

  constructor(page: Attributes, step: number, description: Description | undefined) {
    const { view, show } = readSettings(page);
    this.#pageView = view;
    this.#mainGames = description?.games.flatMap(({ game, isMain }) => (isMain ? game : [])) ?? [];
    // The figure names the solver that is on screen, which its panels might not pick for themselves.
    const solver = page.solver ?? (view === "solvers" && !show ? description?.stepSolvers.any : null);
    // What has changed on the page since is newer than what was kept.
    for (const name of LOOK) if (page[name] !== kept.page[name]) delete kept.look[name];
    kept.page = page;
    this.#attributes = { ...page, solver, ...kept.look };
    const own: Layout = show
      ? { panels: show, isPlayed: view === "play" }
      : { preset: page.controls ? "whole" : PRESET_OF_VIEW[view] };
    this.#layout = own;
    this.#place = { track: this.#track, step, played: page.played };
    const chosen = kept.layouts.get(view);
    if (chosen) this.#arrange(chosen);
  }

  /** None for the whole view. */
  get panels(): string[] | undefined {
    const layout = this.#layout;
    if ("panels" in layout) return layout.panels;
    return layout.preset === "whole" ? undefined : panelsOf(layout.preset, this.#attributes, this.#mainGames);
  }

  get preset(): Preset | undefined {
    const layout = this.#layout;
    if ("preset" in layout) return layout.preset;
    const matches = (preset: Preset): boolean =>
      preset !== "whole" &&
      (preset === "play") === (this.cursor === "play") &&
      panelsOf(preset, this.#attributes, this.#mainGames).join() === layout.panels.join();
    return PRESETS.find(matches);
  }

  /** What the figure steps through: a watched `game`, the reader's own `play`, or a solver's `run`. */
  get cursor(): string | undefined {
    const { panels } = this;
    if (!panels) return cursorOfView(this.#view);
    const cursor = internals.cursorOf(panels);
    return cursor === "game" && this.#view === "play" ? "play" : cursor;
  }

  /** The step that the figure can be opened at. */
  get step(): number | undefined {
    const { track, step } = this.#place;
    return step > 0 && track === this.#track && this.cursor !== "play" ? step : undefined;
  }

  /** The moves that the reader's game can be opened after. */
  get played(): Attributes["played"] {
    return this.#place.track === this.#track && this.cursor === "play" ? this.#place.played : null;
  }

  get attributes(): Attributes {
    const [layout, view, { panels }] = [this.#layout, this.#view, this];
    const isMoved = this.#track !== this.#place.track;
    const all = {
      ...this.#attributes,
      view: view === "watch" ? null : view,
      // A watched line is not forced on a player, and a step of one cursor means nothing to another.
      ...(isMoved && { step: null, opening: null, played: null }),
    };
    if (panels)
      return {
        ...all,
        show: panels.join(" "),
        solver: solverFor(panels, all.solver),
        ...unusedBy(panels, view === "play"),
      };
    const controls = "controls" in layout ? layout.controls : all.controls;
    return { ...all, show: null, controls, ...(view !== this.#pageView && { solver: null }) };
  }

  usePreset(preset: Preset): void {
    this.#arrange({ preset });
  }

  /** For the whole view. */
  frame(changes: { view?: View; controls?: string | null }): void {
    this.#arrange({ ...this.#layout, ...changes });
  }

  /** A new panel goes where it usually stands, in place of any that it cannot go with. */
  toggle(panel: string, isWanted: boolean): void {
    const usualOrder: string[] = internals.panels;
    const panels = (this.panels ?? []).filter((name) => name !== panel && !internals.objectionTo([name, panel]));
    const later = panels.findIndex((name) => usualOrder.indexOf(name) > usualOrder.indexOf(panel));
    if (isWanted) panels.splice(later < 0 ? panels.length : later, 0, panel);
    this.#arrange({ panels, isPlayed: this.#view === "play" });
  }

  set(changes: Attributes): void {
    // The place that is set now belongs to the cursor on show.
    const isPlace = ["step", "opening", "played"].some((name) => name in changes);
    if (isPlace && this.#track !== this.#place.track)
      Object.assign(this.#attributes, { step: null, opening: null, played: null });
    if ("view" in changes && !this.panels) this.frame({ view: readSettings(changes).view });
    Object.assign(this.#attributes, changes);
    const { step, played } = this.#place;
    if (isPlace)
      this.#place = { track: this.#track, step: Number(changes.step ?? step), played: changes.played ?? played };
    Object.assign(kept.look, Object.fromEntries(Object.entries(changes).filter(([name]) => isAmong(LOOK, name))));
  }

  get #track(): string {
    const { cursor, panels } = this;
    return cursor === "run"
      ? `run ${panels ? solverFor(panels, this.#attributes.solver) : this.#attributes.solver}`
      : String(cursor);
  }

  get #view(): View {
    const layout = this.#layout;
    if ("panels" in layout) return layout.isPlayed ? "play" : "watch";
    if (layout.preset === "whole") return layout.view ?? this.#pageView;
    return layout.preset === "play" ? "play" : "watch";
  }

  #arrange(layout: Layout): void {
    this.#layout = layout;
    // A figure with no controls is still, unless the author then asks for a step.
    if (this.panels?.includes("playback") === false) this.#attributes.step = null;
    kept.layouts.set(this.#pageView, layout);
  }
}
