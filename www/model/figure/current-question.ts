// The figure's current question: its attributes as the engine reads them, and the reader's changes to them.

import type { Problem } from "../../engine/protocol.js";
import type { Description } from "../../engine/results.js";
import { once } from "../../once.js";
import {
  type Attributes,
  attributesAt,
  glance,
  isAmong,
  keysAt,
  METHOD_ATTRIBUTES,
  POSITION_ATTRIBUTES,
  questionOf,
  spell,
  switched,
} from "./attributes.js";
import { prefersStillness } from "./playback.js";
import { type ActionRequest, offering, offerPosition, type Request } from "./requests.js";
import { asksFirst } from "./settings.js";
import type { State } from "./state.js";
import { hasMap } from "./tools.js";

/** A redraw reads it many times, and a row may be long. */
const keyOf = once(({ game, position, misere }: Description) => JSON.stringify([game, position, misere]));

/** Whether a game on a row was asked about without one. */
export function lacksRow(problem: Problem | undefined): boolean {
  return problem?.sentences[0]?.kind === "refusal.needsRow";
}

/** The piles that a refusal of too few or too many offers in their place, as in "9, 7". */
export function exampleIn(problem: Problem | undefined): string | undefined {
  return problem?.sentences.find(({ kind }) => kind === "refusal.examplePosition")?.values.text as string | undefined;
}

/** A question's attributes in their standard spelling, with defaults left out. */
export function attributesOf({ game, position, misere, solver, order, opening }: Description): Attributes {
  return {
    game,
    ...attributesAt(position),
    misere: switched(misere),
    solver: solver === "auto" ? null : solver,
    order: order === "smallest-first" ? null : order,
    opening: spell(opening) || null,
  };
}

interface Sequel {
  thenPlay?: boolean;
  /** Whether the figure has just told the new question's answer, so that hiding it would only be in the way. */
  isKnown?: boolean;
  onAccepted?(description: Description): void;
  /** Handles a refusal. By default it is stored in `refusal`. */
  onRefused?(problem: Problem): void;
}

export class CurrentQuestion {
  /** Why the reader's last change was not made. */
  refusal: Problem | undefined;
  /** Why the attributes themselves were refused, as in a mistyped link. A form says so, and then no other panel does. */
  unreadable: Problem | undefined;
  /** The last question that could be read, which keeps the form filled while the next is checked. */
  lastGood: Description | undefined;
  readonly #state: State;
  readonly #check: ActionRequest;
  #revealedKey: string | undefined;
  #shownKey: string | undefined;

  constructor(state: State) {
    this.#state = state;
    this.#check = state.requests.forAction();
  }

  /** Identifies the game, position and ending, however their attributes are spelled. */
  get key(): string {
    return this.lastGood ? keyOf(this.lastGood) : "";
  }

  /** Changes as soon as the game's attributes do, before the engine has read them. */
  get writtenKey(): string {
    return JSON.stringify(POSITION_ATTRIBUTES.map(this.#state.host.read));
  }

  /** Whether the result must not be given away yet. */
  get isSecret(): boolean {
    return (asksFirst(this.#state.settings) || this.#state.hasQuiz) && !this.isRevealed;
  }

  /** Whether the reader has asked for the result, rather than earned it. */
  get wasShown(): boolean {
    return this.#shownKey === this.key;
  }

  /** Whether the reader has asked for the result, or earned it. */
  get isRevealed(): boolean {
    return this.#revealedKey === this.key;
  }

  description(): Request<Description> {
    const request = this.#state.requests.use("describe", questionOf(this.#state.attributes));
    // A problem without a key is the engine's, and no form can mend it.
    this.unreadable = request.state === "failed" && request.problem.key ? request.problem : undefined;
    if (this.#state.settings.isPending && request.state === "done") return { state: "working" };
    this.lastGood = request.value ?? this.lastGood;
    if (!this.isRevealed) this.conceal();
    return offering(request, (problem) => {
      if (lacksRow(problem) || exampleIn(problem)) return offerPosition(this.rulesAlone()?.entry?.example);
      return problem.key === "solver" ? { kind: "fastest", changes: { solver: null } } : undefined;
    });
  }

  /** As much of an unreadable question as can be read without its position. */
  rulesAlone(): Description | undefined {
    const { requests, attributes } = this.#state;
    const { game, misere } = questionOf(attributes);
    const rules = { misere: misere === true, n: 1 };
    const request = requests.use("describe", { ...rules, game });
    if (request.state !== "failed") return request.value;
    const piles = exampleIn(request.problem);
    if (piles) return requests.use("describe", { game, piles }).value;
    // A game on a row is described with any row of its own.
    const { state, value: row } = requests.use("random", { game, seed: 0 });
    return state === "working" ? undefined : requests.use("describe", row ? { game, ...keysAt(row) } : rules).value;
  }

  /** Reveals the answer at the reader's request, which counts as help. */
  readonly reveal = (): void => this.#reveal(this.key);

  /** Reveals the answer to a reader who has finished the exercise. This is not help. */
  disclose(): void {
    this.#revealedKey = this.key;
    this.#state.refresh();
  }

  conceal(): void {
    this.#revealedKey = undefined;
  }

  /** Abandons the reader's last change, because a newer question has replaced it. */
  supersede(): void {
    const { requests, playback } = this.#state;
    requests.cancelActionRequests();
    requests.isWanted = requests.wantsExtras = false;
    playback.abandon();
    this.refusal = undefined;
  }

  /** Changes the question for the reader. The engine checks it first, and a refusal leaves the figure as it was. */
  change(changes: Attributes, sequel: Sequel = {}): void {
    const { thenPlay, isKnown, onAccepted, onRefused } = sequel;
    const state = this.#state;
    const movesPosition = POSITION_ATTRIBUTES.some((name) => name in changes);
    const wanted = { step: null, ...(movesPosition && { opening: null }), ...changes };
    const accept = (description: Description): void => {
      // The position is left as it is written unless it is asked anew, so that a page can tell a new question.
      const standard = Object.entries(attributesOf(description)).filter(
        ([name]) => movesPosition || isAmong(METHOD_ATTRIBUTES, name),
      );
      state.set({ ...this.#outdatedBy(description), ...wanted, ...Object.fromEntries(standard) });
      this.supersede();
      state.requests.provide("describe", questionOf(state.attributes), description);
      state.requests.insist();
      if (isKnown && state.settings.hideAnswer && keyOf(description) !== this.key) this.#reveal(keyOf(description));
      if (thenPlay) state.wantedInView = "verdict";
      if (thenPlay && state.settings.view !== "play" && !prefersStillness()) {
        state.playback.goTo(0);
        state.playback.play();
      }
      onAccepted?.(description);
    };
    this.#check.run("describe", questionOf({ ...state.attributes, ...wanted }), accept, (problem) => {
      // What was chosen for the old question, or mistyped in its link, should not stand in the way of a new one.
      const { key } = problem;
      if (isAmong(METHOD_ATTRIBUTES, key) && !(key in changes)) return this.change({ ...changes, [key]: null }, sequel);
      if (onRefused) onRefused(problem);
      else this.refusal = problem;
      state.refresh();
    });
  }

  #reveal(key: string): void {
    if (key !== this.#revealedKey) this.#state.host.emit("takeaway-help", { kind: "reveal" });
    this.#revealedKey = this.#shownKey = key;
    this.#state.refresh();
  }

  /** The choices that made sense only for the question before. */
  #outdatedBy(next: Description): Attributes {
    const { attributes, settings } = this.#state;
    const last = this.lastGood;
    const isNewPosition = keyOf(next) !== this.key;
    const isNewStart = isNewPosition || spell(next.opening) !== spell(last?.opening) || settings.step !== null;
    const isOffTheMap = isNewPosition && Number(next.position) > glance(attributes["up-to"]);
    const canColour = { outcome: true, nim: next.hasNimValues, length: next.hasLengths }[settings["colour-by"]];
    return {
      ...(isNewStart && { played: null }),
      ...(isOffTheMap && { "up-to": null }),
      ...(last && next.game !== last.game && { "up-to": null, "row-width": null, modulus: null }),
      ...(!canColour && { "colour-by": null, "color-by": null }),
      ...(!next.hasPattern && { guess: null }),
      ...(!hasMap(next) && settings.view === "pattern" && { view: null, tool: null }),
      ...(next.rowGame && settings.tool === "nim-values" && { tool: null }),
    };
  }
}
