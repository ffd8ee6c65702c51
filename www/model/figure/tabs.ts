// The four views and their tools. Each view keeps its own tool, solver, line and step while another is open.

import type { Move, Position } from "../../engine/results.js";
import { type Attributes, attributesAt, spell } from "./attributes.js";
import type { CurrentQuestion } from "./current-question.js";
import type { Settings } from "./settings.js";
import type { State } from "./state.js";
import { likelyTools, type Tool, toolsOf } from "./tools.js";

type ViewName = Settings["view"];

interface Place {
  /** The solver is kept for as long as the rules are, and the rest for as long as the position is. */
  rules: string;
  position: string;
  solver: Attributes["solver"];
  tool: Attributes["tool"];
  rest: Attributes;
}

export class Tabs {
  places: { [Name in ViewName]?: Place } = {};
  /** Whether the reader has opened the rules or closed them. Until then, only a narrow figure keeps them folded. */
  isUnfolded: boolean | undefined;

  constructor(
    private readonly state: State,
    private readonly question: CurrentQuestion,
  ) {}

  /** Whether the figure has a game on show, or can turn to one. */
  get canWatch(): boolean {
    const { settings, makeup } = this.state;
    return !settings.show || makeup.follows === "game";
  }

  /** The tools on offer. While the answer is hidden, those that would give it away are left out. */
  get tools(): Tool[] {
    const { view, controls } = this.state.settings;
    const { lastGood } = this.question;
    const all = lastGood ? toolsOf(view, lastGood) : likelyTools(view, this.state.attributes);
    return controls === "full" && !this.question.isSecret ? all : all.slice(0, 1);
  }

  /** The open tool: the one that was asked for if it is on offer, or else the view's default. */
  get tool(): Tool {
    const { tools } = this;
    return tools.find((tool) => tool === this.state.settings.tool) ?? (tools[0] as Tool);
  }

  open(view: ViewName, tool?: Tool): void {
    this.state.set({ ...(view !== this.state.settings.view && this.#leaveFor(view)), ...(tool && { tool }) });
  }

  unfold(isUnfolded: boolean): void {
    this.isUnfolded = isUnfolded;
    this.state.refresh();
  }

  /**
   * Plays out the game from a starting position. In a figure that can only be played, `first` is a move that can be taken back.
   * With the tool `ideas`, the game is headed by the wrong idea that it refutes.
   */
  watch(position: Position, first: Move | null = null, tool: Tool | null = null): void {
    const { show, view } = this.state.settings;
    const [turn, isPlayed] = [show ? {} : { ...this.#leaveFor("watch"), tool }, show && view === "play"];
    const game = {
      ...attributesAt(position),
      opening: null,
      [isPlayed ? "played" : "opening"]: first === null ? null : spell(first),
    };
    this.question.change({ ...turn, ...game, solver: null, step: null }, { thenPlay: true, isKnown: true });
  }

  /** Plays out the best line, in the place of any other. */
  readonly watchBest = (): void => {
    const { settings, makeup } = this.state;
    const turn = settings.view === "play" ? this.#leaveFor("watch") : {};
    this.question.change({ ...turn, opening: null, step: null }, { thenPlay: makeup.has("playback") });
  };

  #leaveFor(view: ViewName): Attributes {
    const { attributes, settings, playback, makeup } = this.state;
    const { solver, tool, opening, played } = attributes;
    const { lastGood, key: position } = this.question;
    const rules = JSON.stringify([lastGood?.game, lastGood?.misere, typeof lastGood?.position]);
    const hasCursor = makeup.follows && settings.view !== "play" && playback.wantedStep > 0;
    const step = hasCursor ? String(playback.wantedStep) : attributes.step;
    this.places[settings.view] = { rules, position, solver, tool, rest: { opening, played, step } };

    const place = this.places[view];
    // A solver that was picked for stepping may not reach the n that is to be watched.
    const inherited = settings.view === "solvers" || settings.view === "pattern" ? null : solver;
    return {
      view,
      tool: place?.tool ?? null,
      solver: place?.rules === rules ? place.solver : inherited,
      ...(place?.position === position ? place.rest : { opening: null, played: null, step: null }),
    };
  }
}
