// <takeaway-game> as a page sees it. The figure behind it is loaded when the first one joins a page.

import { prefetchEngine } from "../engine/client.js";
import { NOT_LOADED } from "../engine/problem.js";
import { FORGET_TYPING, PROGRESS, USE_TYPING } from "../internals.js";
import { ANSWERS_ATTRIBUTE } from "../model/figure/answers.js";
import { ATTRIBUTES, type Attribute } from "../model/figure/attributes.js";
import { Downloads } from "./downloads.js";
import { roomIn } from "./first-picture.js";
import type { LiveFigure, Progress } from "./live-figure.js";
import { adoptEarlyProperties, defineProperties, reflect } from "./properties.js";

/** A server that renders the page imports this without a DOM. */
const Base = globalThis.HTMLElement ?? (Object as never);

export class GameElement extends Base {
  static readonly observedAttributes = ATTRIBUTES;

  readonly #root = this.shadowRoot ?? this.attachShadow({ mode: "open" });
  #figure: LiveFigure | undefined;
  /** What was asked of the figure before it was there, in order. */
  readonly #early: ((figure: LiveFigure) => void)[] = [];
  #earlyProgress: Progress = {};
  #isLoading = false;

  get step(): number {
    return this.#figure?.step ?? 0;
  }

  set step(value: unknown) {
    reflect(this, "step", value);
  }

  get [PROGRESS](): Progress {
    return this.#figure?.progress ?? this.#earlyProgress;
  }

  set [PROGRESS](progress: Progress) {
    this.#earlyProgress = progress;
    this.#tell((figure) => figure.resume(progress));
  }

  [FORGET_TYPING](): void {
    this.#figure?.model.forgetTyping();
  }

  async [USE_TYPING](): Promise<boolean> {
    return this.#figure?.model.useTyping() ?? true;
  }

  play(): void {
    this.#tell((figure) => figure.playback?.play());
  }

  pause(): void {
    this.#tell((figure) => figure.playback?.pause());
  }

  next(): void {
    this.#tell((figure) => figure.playback?.next());
  }

  previous(): void {
    this.#tell(({ playback, model }) => (playback ? playback.previous() : model.ownGame?.undo()));
  }

  restart(): void {
    this.#tell(({ playback, model }) => (playback ? playback.restart() : model.ownGame?.restart()));
  }

  goTo(step: number): void {
    this.#tell((figure) => figure.playback?.seek(step));
  }

  connectedCallback(): void {
    adoptEarlyProperties(this);
    const codeLanguage = this.getAttribute("code-language");
    this.#tell((figure) => figure.connect(codeLanguage));
    if (!this.#isLoading) void this.#load();
    this.#isLoading = true;
  }

  disconnectedCallback(): void {
    // A move is a removal and an insertion, and keeps everything.
    queueMicrotask(() => this.isConnected || this.#tell((figure) => figure.release()));
  }

  attributeChangedCallback(name: Attribute, before: string | null, now: string | null): void {
    this.#tell((figure) => figure.notice(name, before, now));
  }

  #tell(action: (figure: LiveFigure) => void): void {
    if (this.#figure) action(this.#figure);
    else this.#early.push(action);
  }

  async #load(): Promise<void> {
    const room = roomIn(this.#root);
    if (!this.hasAttribute(ANSWERS_ATTRIBUTE)) prefetchEngine();
    const { sentences: _, ...detail } = NOT_LOADED;
    const downloads = new Downloads(this.#root, room, () => {
      this.dispatchEvent(new CustomEvent("takeaway-error", { detail, bubbles: true, composed: true }));
    });
    const { LiveFigure } = await downloads.run(() => import("./live-figure.js"));
    LiveFigure.start({ element: this, room, downloads }, (figure) => {
      this.#figure = figure;
      for (const action of this.#early.splice(0)) action(figure);
    });
  }
}

defineProperties(GameElement.prototype);
