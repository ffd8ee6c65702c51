// A figure with no element: the same model and panels, which wait for their answers and then give markup at any step.

import type { VNode } from "preact";
import { boxesOf, type Drawing, figure, type Widths } from "../element/figure.js";
import { lineupOf } from "../element/lineup.js";
import { askRound, type Round } from "../element/round.js";
import { toError } from "../engine/problem.js";
import type { Options } from "../engine/query.js";
import type { Description } from "../engine/results.js";
import type { Answers } from "../model/figure/answers.js";
import { type Attribute, type Attributes, isOn } from "../model/figure/attributes.js";
import { Model } from "../model/figure/model.js";
import type { Phase } from "../model/figure/playback.js";
import { PATIENCE } from "../model/figure/requests.js";
import { isPublic, loadEveryPanel } from "../panels/registry.js";
import { type Language, languageFor, speaking } from "../words/language.js";
import { phraseOfPicture, refusal } from "./words.js";

/** The panels that are nothing but controls. */
export const CONTROLS = ["form", "playback", "check"];

/** Whether a reader would take the game's rule for granted. */
export function isWellKnown({ judge, position }: Description): boolean {
  return judge !== null && typeof position === "number";
}

export class HeadlessFigure {
  readonly model: Model;
  readonly language: Language;
  /** As of the last time that it was settled. */
  round!: Round;
  readonly #attributes: Attributes;
  readonly #plays: boolean;
  #isPicture = true;
  #wake = (): void => undefined;

  constructor(
    attributes: Attributes,
    private readonly options: Options,
    answers: Answers = { get: () => undefined },
  ) {
    this.#plays = isOn(attributes.autoplay);
    this.#attributes = { ...attributes, autoplay: null };
    this.language = languageFor(attributes.lang ?? "");
    const ignore = (): void => undefined;
    this.model = new Model({
      read: (name) => this.#attributes[name as Attribute] ?? null,
      write: ignore,
      writeCodeLanguage: ignore,
      emit: ignore,
      refresh: () => this.#wake(),
      download: (attempt) => attempt(),
      answers,
    });
    const { requests } = this.model;
    requests.source.reading.language = this.language;
    requests.setPatience(PATIENCE.onScreen);
    requests.isWanted = true;
  }

  /** Chooses the panels, and gets their answers. It rejects where the element would show a refusal. */
  async open(): Promise<void> {
    const { model } = this;
    await loadEveryPanel();
    const description = await this.#waitFor(() => {
      askRound(model);
      if (model.settings.problem) throw toError(model.settings.problem);
      const request = model.question.description();
      if (request.state === "failed") throw toError(request.problem);
      return request.value;
    });
    Object.assign(this.#attributes, {
      show: this.#panelsFor(description).join(" "),
      // Outside a whole view of the solvers, these would be switched on by the panels that stand for the view.
      ...(!model.settings.show && !model.hasQuiz && { quiz: null }),
      controls: "none",
      theme: model.settings.theme === "dark" ? "dark" : "light",
    });
    model.requests.wantsExtras = this.#attributes.show?.split(" ").includes("moves") ?? false;
    await this.#settle();
  }

  /** Gets every answer that the element would ask for by itself, with the panels and controls that it would have. */
  async openAsElement(): Promise<void> {
    const { model } = this;
    this.#isPicture = false;
    model.playback.isMoved = this.#plays;
    await loadEveryPanel();
    await this.#settle();
    await this.#waitFor(() => {
      this.round = askRound(model);
      return model.requests.isIdle || undefined;
    });
  }

  /** Turns a figure that shows its whole game or run into one that steps. It gives the steps from where it starts. */
  async startStepping(): Promise<number[]> {
    const { playback, question } = this.model;
    playback.isMoved = true;
    await this.#settle();
    const count = question.isSecret ? 1 : playback.last - playback.step + 1;
    return Array.from({ length: Math.max(1, count) }, (_, index) => playback.step + index);
  }

  async goTo(step: number, phase: Phase): Promise<void> {
    Object.assign(this.model.playback, { step, phase });
    await this.#settle();
  }

  boxes(widths: Widths): Drawing["boxes"] {
    const { round, model } = this;
    return boxesOf(round, model, widths, { isDark: model.settings.theme === "dark", isPicture: this.#isPicture });
  }

  markup(widths: Widths): VNode {
    const { round, model } = this;
    const isDark = model.settings.theme === "dark";
    return figure({ round, model, boxes: this.boxes(widths), isDark, hasFallback: false });
  }

  /** Several figures may be drawn at once, so all that says anything runs inside this. */
  speaking<Result>(work: () => Result): Result {
    return speaking(this.language, work);
  }

  close(): void {
    this.model.stop();
  }

  #panelsFor(description: Description): string[] {
    const { model } = this;
    // A whole view stands for the panels that it has with no controls.
    model.settings = { ...model.settings, controls: "none" };
    const { head, view } = this.speaking(() => lineupOf(model));
    const named: string[] = [...head, ...view].filter(isPublic);
    const shown = named.filter((name) => !CONTROLS.includes(name) && (name !== "guess" || this.#attributes.guess));
    if (shown.length === 0)
      throw refusal("unsupported", "show", phraseOfPicture("picture.onlyControls", { panels: named }));
    return isWellKnown(description) || shown.includes("rule") ? shown : ["rule", ...shown];
  }

  async #settle(): Promise<void> {
    const { model } = this;
    this.round = await this.#waitFor(() => {
      const round = askRound(model);
      if (model.failure) throw toError(model.failure);
      return model.requests.unfinished().length === 0 ? round : undefined;
    });
  }

  /** Tries again after each word from the engine, until the attempt gives something. */
  async #waitFor<Value>(attempt: () => Value | undefined): Promise<Value> {
    const { signal, onProgress } = this.options;
    const wake = (): void => this.#wake();
    signal?.addEventListener("abort", wake);
    try {
      for (;;) {
        signal?.throwIfAborted();
        const value = this.speaking(attempt);
        if (value !== undefined) return value;
        const progress = this.model.requests.unfinished().find((request) => request.progress)?.progress;
        if (progress) onProgress?.(progress);
        await new Promise<void>((resolve) => {
          this.#wake = resolve;
        });
      }
    } finally {
      signal?.removeEventListener("abort", wake);
    }
  }
}
