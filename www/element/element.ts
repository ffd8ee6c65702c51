// <takeaway-game>: attributes in, events out, and one redraw for every change between them.

import { FORGET_TYPING, PROGRESS, USE_TYPING } from "../internals.js";
import {
  ATTRIBUTES,
  type Attribute,
  type Attributes,
  isAmong,
  isOn,
  POSITION_ATTRIBUTES,
  QUESTION_ATTRIBUTES,
} from "../model/attributes.js";
import { Model } from "../model/model.js";
import { type Playback, prefersStillness } from "../model/playback.js";
import type { QuizProgress } from "../model/quiz.js";
import { PATIENCE } from "../model/requests.js";
import { readSettings, type Settings } from "../model/settings.js";
import type { Tabs } from "../model/tabs.js";
import { speak } from "../words/language.js";
import { warnOfUnknownKeys } from "../words/say.js";
import { containKeys } from "./keys.js";
import { adoptEarlyProperties, defineProperties, reflect } from "./properties.js";
import { askRound } from "./round.js";
import { Screen } from "./screen.js";
import { languageOf, Surroundings } from "./surroundings.js";

/** The attributes that hold the reader's place, and those whose change by the page ends it. */
const PLACES: [place: Attribute, endedBy: readonly Attribute[]][] = [
  ["step", [...QUESTION_ATTRIBUTES, "view", "show"]],
  ["played", [...POSITION_ATTRIBUTES, "opening", "step"]],
];

/** Where the closed tabs were left, and the quiz's answers. */
interface Progress {
  places?: Tabs["places"];
  quiz?: QuizProgress | undefined;
}

/** A server that renders the page imports this without a DOM. */
const Base = globalThis.HTMLElement ?? (Object as never);

const connected = new Set<GameElement>();
/** The code language that the reader last chose, for figures that join the page later. */
let readersCodeLanguage: string | undefined;

/** `structuredClone` would hold the page up for a third of a second over a long line of many piles. */
function copyOf(data: unknown): unknown {
  if (Array.isArray(data)) return data.map(copyOf);
  if (typeof data !== "object" || data === null) return data;
  return Object.fromEntries(Object.entries(data).map(([key, value]) => [key, copyOf(value)]));
}

export class GameElement extends Base {
  static readonly observedAttributes = ATTRIBUTES;

  readonly #screen: Screen;
  readonly #surroundings: Surroundings;
  #model = this.#newModel();
  /** What the page had written in each attribute that now holds the reader's place. */
  readonly #authored = new Map<Attribute, string | null>();
  #isWriting = false;
  /** The game on screen, and the keys of the events that it has fired. */
  #shown: { game: string; events: Model["events"] } | undefined;
  #isQueued = false;
  #graceTimer: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open" });
    containKeys(root);
    for (const type of ["click", "keyup"]) root.addEventListener(type, () => this.#model.touch());
    this.#screen = new Screen(root);
    this.#surroundings = new Surroundings(this.#screen.room, () => this.#refresh());
    root.append(this.#surroundings.probe);
  }

  get step(): number {
    return this.#model.playback.step;
  }

  set step(value: unknown) {
    reflect(this, "step", value);
  }

  get [PROGRESS](): Progress {
    return { places: this.#model.tabs.places, quiz: this.#model.quiz.progress };
  }

  set [PROGRESS]({ places = {}, quiz }: Progress) {
    this.#model.tabs.places = places;
    this.#model.quiz.resume(quiz);
  }

  [FORGET_TYPING](): void {
    this.#model.forgetTyping();
  }

  async [USE_TYPING](): Promise<boolean> {
    const { form, guess, map, settings } = this.#model;
    if (guess.isEdited) guess.test();
    return (await form.solveIfTyped()) && (settings.view !== "pattern" || map.upTo.useIfTyped());
  }

  play(): void {
    this.#playback?.play();
  }

  pause(): void {
    this.#playback?.pause();
  }

  next(): void {
    this.#playback?.next();
  }

  previous(): void {
    (this.#playback?.previous ?? this.#model.play.undo)();
  }

  restart(): void {
    (this.#playback?.restart ?? this.#model.play.restart)();
  }

  goTo(step: number): void {
    this.#playback?.seek(step);
  }

  connectedCallback(): void {
    adoptEarlyProperties(this);
    this.#screen.dress();
    this.#surroundings.watch();
    if (readersCodeLanguage && !connected.has(this)) this.#adoptCodeLanguage(readersCodeLanguage);
    connected.add(this);
  }

  disconnectedCallback(): void {
    // A move is a removal and an insertion, and keeps everything.
    queueMicrotask(() => this.isConnected || this.#release());
  }

  attributeChangedCallback(name: Attribute, before: string | null, now: string | null): void {
    const { playback, question, stepper, form } = this.#model;
    if (!this.#isWriting) {
      this.#authored.delete(name);
      if (before !== now) this.#endPlaces(name);
      if (name === "step" && now?.trim() && this.#shown && this.#playback) stepper.follow(now);
      if (before !== now && isAmong(POSITION_ATTRIBUTES, name)) form.discard();
    }
    if (before === now) return;
    if (name === "view" || name === "show") playback.abandon();
    if (name === "hide-answer") question.conceal();
    if (name === "autoplay" && this.#shown) (isOn(now) && !prefersStillness() ? playback.play : playback.pause)();
    if (isAmong(QUESTION_ATTRIBUTES, name)) question.supersede();
    this.#refresh();
  }

  get #settings(): Settings {
    return readSettings(this.#model.attributes);
  }

  /** In the reader's own game the cursor follows the moves, and is not the page's to move. */
  get #playback(): Playback | undefined {
    const { view, show } = this.#settings;
    return view === "play" && !(show && this.#model.makeup.follows === "run") ? undefined : this.#model.playback;
  }

  #newModel(): Model {
    return new Model({
      read: (name) => this.getAttribute(name),
      write: (changes) => this.#write(changes),
      writeCodeLanguage: (language) => {
        readersCodeLanguage = language;
        for (const figure of connected) figure.#adoptCodeLanguage(language);
      },
      emit: (name, detail) => queueMicrotask(() => this.#emit(name, detail)),
      refresh: () => this.#refresh(),
    });
  }

  #adoptCodeLanguage(language: string): void {
    const { show, view, controls, "code-language": own } = this.#settings;
    const mayShowCode = show ? show.includes("code") : view === "solvers" || controls === "full";
    if (mayShowCode && own !== language) this.#write({ "code-language": language });
  }

  #setQuietly(name: Attribute, value: unknown): void {
    this.#isWriting = true;
    reflect(this, name, value);
    this.#isWriting = false;
  }

  #write(changes: Attributes): void {
    const attributes = ATTRIBUTES.filter((name) => name in changes && changes[name] !== this.getAttribute(name));
    for (const name of attributes) {
      if (!this.#authored.has(name)) this.#authored.set(name, this.getAttribute(name));
      this.#setQuietly(name, changes[name]);
    }
    // Later, so that a listener that sets an attribute has the last word.
    if (attributes.length > 0) queueMicrotask(() => this.#emit("takeaway-change", { attributes }));
  }

  /** A page that asks a new question gets it from the start, wherever the reader was in the old one. */
  #endPlaces(changed: Attribute): void {
    for (const [place, endedBy] of PLACES) {
      if (!endedBy.includes(changed) || !this.#authored.has(place)) continue;
      this.#setQuietly(place, place === "step" ? this.#authored.get(place) : null);
      this.#authored.delete(place);
    }
  }

  #emit(name: string, detail: unknown): void {
    this.dispatchEvent(new CustomEvent(name, { detail: copyOf(detail), bubbles: true, composed: true }));
  }

  #refresh(): void {
    if (this.#isQueued) return;
    this.#isQueued = true;
    queueMicrotask(() => {
      this.#isQueued = false;
      if (this.isConnected) this.#redraw();
    });
  }

  #redraw(): void {
    const model = this.#model;
    const language = languageOf(this);
    speak(language);
    warnOfUnknownKeys(language);
    model.requests.reading.language = language;
    const { isVisible, hasBeenIdle, isDark, isPrinting } = this.#surroundings;
    model.isVisible = isVisible;
    // Paper would catch the stones in the air.
    if (isPrinting) model.playback.phase = "rest";
    model.requests.setPatience(PATIENCE[isVisible ? "onScreen" : hasBeenIdle ? "idle" : "asleep"]);
    const round = askRound(model);

    const [game, grace] = [model.question.writtenKey, model.requests.graceLeft()];
    clearTimeout(this.#graceTimer);
    if (!round.isAnswered && grace > 0 && game === this.#shown?.game) {
      this.#graceTimer = setTimeout(() => this.#refresh(), grace);
      return;
    }
    const { theme } = model.settings;
    // Paper is white, and a canvas has to be painted again for it.
    this.#screen.show(round, model, !isPrinting && (theme === "auto" ? isDark : theme === "dark"));

    const [earlier, { events }] = [this.#shown?.events, model];
    this.#shown = { game, events };
    for (const [name, { key, detail }] of events) if (earlier?.get(name)?.key !== key) this.#emit(name, detail);
  }

  #release(): void {
    clearTimeout(this.#graceTimer);
    connected.delete(this);
    this.#surroundings.stop();
    this.#model.stop();
    this.#model = this.#newModel();
    this.#shown = undefined;
    this.#screen.clear();
  }
}

defineProperties(GameElement.prototype);
