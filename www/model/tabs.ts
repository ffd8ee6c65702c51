// The four views. Each keeps its own solver, line and step while another is open.

import type { Attributes } from "./attributes.js";
import type { Question } from "./question.js";
import type { Settings } from "./settings.js";
import type { State } from "./state.js";

type View = Settings["view"];

interface Place {
  /** The solver is kept for as long as the rules are, and the rest for as long as the position is. */
  rules: string;
  position: string;
  solver: Attributes["solver"];
  rest: Attributes;
}

export class Tabs {
  places: { [Name in View]?: Place } = {};
  isTreeOpen = false;
  isNimValueOpen = false;

  constructor(
    private readonly state: State,
    private readonly question: Question,
  ) {}

  /** Whether the figure has a game on show, or can turn to one. */
  get canWatch(): boolean {
    const { settings, makeup } = this.state;
    return !settings.show || makeup.follows === "game";
  }

  open(view: View): void {
    if (view !== this.state.settings.view) this.state.set(this.#leaveFor(view));
  }

  readonly toggleTree = (): void => {
    this.isTreeOpen = !this.isTreeOpen;
    this.state.refresh();
  };

  readonly toggleNimValue = (): void => {
    this.isNimValueOpen = !this.isNimValueOpen;
    this.state.refresh();
  };

  /** Plays out the game from `n`. In a figure that can only be played, `first` is a move that can be taken back. */
  watch(n: number, first: number | null = null): void {
    const { show, view } = this.state.settings;
    const [turn, isPlayed] = [show ? {} : this.#leaveFor("watch"), show && view === "play"];
    const game = {
      n: String(n),
      piles: null,
      opening: null,
      [isPlayed ? "played" : "opening"]: first === null ? null : String(first),
    };
    this.question.change({ ...turn, ...game, solver: null, step: null }, { thenPlay: true, isKnown: true });
  }

  /** Plays out the best line, in the place of any other. */
  readonly watchBest = (): void => {
    const { settings, makeup } = this.state;
    const turn = settings.view === "play" ? this.#leaveFor("watch") : {};
    this.question.change({ ...turn, opening: null, step: null }, { thenPlay: makeup.has("playback") });
  };

  #leaveFor(view: View): Attributes {
    const { attributes, settings, playback, makeup } = this.state;
    const { solver, opening, played } = attributes;
    const { lastGood, key: position } = this.question;
    const rules = JSON.stringify([lastGood?.game, lastGood?.misere, typeof lastGood?.position]);
    const hasCursor = makeup.follows && settings.view !== "play" && playback.wantedStep > 0;
    const step = hasCursor ? String(playback.wantedStep) : attributes.step;
    this.places[settings.view] = { rules, position, solver, rest: { opening, played, step } };

    const place = this.places[view];
    // A solver that was picked for stepping may not reach the n that is to be watched.
    const inherited = settings.view === "solvers" || settings.view === "pattern" ? null : solver;
    return {
      view,
      solver: place?.rules === rules ? place.solver : inherited,
      ...(place?.position === position ? place.rest : { opening: null, played: null, step: null }),
    };
  }
}
