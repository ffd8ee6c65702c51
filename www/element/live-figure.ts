// The figure behind an element: attributes in, events out, and one redraw for every change between them.

import type { QuizProgress } from "../model/exercise/quiz.js";
import { ANSWERS_ATTRIBUTE, readAnswers } from "../model/figure/answers.js";
import {
  ATTRIBUTES,
  type Attribute,
  type Attributes,
  isAmong,
  isOn,
  POSITION_ATTRIBUTES,
  QUESTION_ATTRIBUTES,
} from "../model/figure/attributes.js";
import { Model } from "../model/figure/model.js";
import { type Playback, prefersStillness } from "../model/figure/playback.js";
import { PATIENCE } from "../model/figure/requests.js";
import { readSettings, type Settings } from "../model/figure/settings.js";
import type { Tabs } from "../model/figure/tabs.js";
import { type Language, speak } from "../words/language.js";
import type { Downloads } from "./downloads.js";
import { containKeys } from "./keys.js";
import { Parts } from "./parts.js";
import { reflect } from "./properties.js";
import { askRound, isSilent, type Round } from "./round.js";
import { Screen } from "./screen.js";
import { Surroundings } from "./surroundings.js";
import { queueRedraw } from "./turns.js";

/** The attributes that hold the reader's place, and those whose change by the page ends it. */
const PLACES: [place: Attribute, endedBy: readonly Attribute[]][] = [
  ["step", [...QUESTION_ATTRIBUTES, "view", "show"]],
  ["played", [...POSITION_ATTRIBUTES, "opening", "step"]],
];

/** Where the closed tabs were left, and the quiz's answers. */
export interface Progress {
  places?: Tabs["places"];
  quiz?: QuizProgress | undefined;
}

interface Place {
  element: HTMLElement;
  /** The box in its shadow root that the figure is drawn in. */
  room: HTMLElement;
  downloads: Downloads;
}

const connected = new Set<LiveFigure>();
/** The code language that the reader last chose, for figures that join the page later. */
let readersCodeLanguage: string | undefined;

/** `structuredClone` would hold the page up for a third of a second over a long line of many piles. */
function copyOf(data: unknown): unknown {
  // The rows of a long line are getters, which make a new row each time.
  if (Array.isArray(data)) return Object.getOwnPropertyDescriptor(data, 0)?.get ? data : data.map(copyOf);
  if (typeof data !== "object" || data === null) return data;
  return Object.fromEntries(Object.entries(data).map(([key, value]) => [key, copyOf(value)]));
}

export class LiveFigure {
  model: Model;
  readonly #element: HTMLElement;
  readonly #downloads: Downloads;
  readonly #parts: Parts;
  readonly #screen: Screen;
  readonly #surroundings: Surroundings;
  /** What the page had written in each attribute that now holds the reader's place. */
  readonly #authored = new Map<Attribute, string | null>();
  #isWriting = false;
  /** Whether the screen has only empty boxes, which are still of the right size. */
  #isBlank = false;
  /** The game on screen, and the keys of the events that it has fired. */
  #shown: { game: string; events: Model["events"] } | undefined;
  #graceTimer: ReturnType<typeof setTimeout> | undefined;

  /** Even setting a figure up waits its turn, since a page may have hundreds. */
  static start(place: Place, onStarted: (figure: LiveFigure) => void): void {
    queueRedraw(function* () {
      yield onStarted(new LiveFigure(place));
    }, false);
  }

  private constructor({ element, room, downloads }: Place) {
    const root = element.shadowRoot as ShadowRoot;
    [this.#element, this.#downloads] = [element, downloads];
    this.#parts = new Parts(element, downloads, this.#reshape);
    this.#screen = new Screen(root, room, !element.hasAttribute(ANSWERS_ATTRIBUTE));
    this.#surroundings = new Surroundings(room, this.#reshape, this.#refresh);
    this.model = this.#newModel();
    containKeys(root);
    for (const type of ["click", "keyup"]) root.addEventListener(type, () => this.model.touch());
    root.append(this.#surroundings.probe);
  }

  get step(): number {
    return this.model.playback.step;
  }

  /** In the reader's own game the cursor follows the moves, and is not the page's to move. */
  get playback(): Playback | undefined {
    const { view, show } = this.#settings;
    return view === "play" && !(show && this.model.makeup.follows === "run") ? undefined : this.model.playback;
  }

  get progress(): Progress {
    return { places: this.model.tabs.places, quiz: this.model.quiz.progress };
  }

  resume({ places = {}, quiz }: Progress): void {
    this.model.tabs.places = places;
    this.model.quiz.resume(quiz);
  }

  /** `codeLanguage` is as it was on joining the page. One that the page has set since outranks the reader's. */
  connect(codeLanguage: string | null): void {
    this.#surroundings.watch();
    const isNew = !connected.has(this) && codeLanguage === this.#element.getAttribute("code-language");
    if (readersCodeLanguage && isNew) this.#adoptCodeLanguage(readersCodeLanguage);
    connected.add(this);
  }

  release(): void {
    clearTimeout(this.#graceTimer);
    connected.delete(this);
    this.#surroundings.stop();
    this.model.stop();
    this.model = this.#newModel();
    this.#shown = undefined;
    this.#screen.clear();
  }

  /** Of an attribute that has been set. */
  notice(name: Attribute, before: string | null, now: string | null): void {
    const { playback, question, stepper } = this.model;
    if (!this.#isWriting) {
      this.#authored.delete(name);
      if (before !== now) this.#endPlaces(name);
      if (name === "step" && now?.trim() && this.#shown && this.playback) stepper.follow(now);
      if (before !== now && isAmong(POSITION_ATTRIBUTES, name)) this.model.leavePosition();
    }
    if (before === now) return;
    if (name === "view" || name === "show") playback.abandon();
    if (name === "hide-answer") question.conceal();
    if (name === "autoplay" && this.#shown) (isOn(now) && !prefersStillness() ? playback.play : playback.pause)();
    if (isAmong(QUESTION_ATTRIBUTES, name)) question.supersede();
    this.#reshape();
  }

  get #settings(): Settings {
    return readSettings(this.model.attributes);
  }

  #newModel(): Model {
    return new Model({
      read: (name) => this.#element.getAttribute(name),
      names: () => this.#element.getAttributeNames(),
      write: (changes) => this.#write(changes),
      writeCodeLanguage: (language) => {
        readersCodeLanguage = language;
        for (const figure of connected) figure.#adoptCodeLanguage(language);
      },
      emit: (name, detail) => queueMicrotask(() => this.#emit(name, detail)),
      refresh: this.#refresh,
      download: (attempt, signal) => this.#downloads.run(attempt, signal).finally(this.#refresh),
      answers: readAnswers(this.#element.getAttribute(ANSWERS_ATTRIBUTE)),
    });
  }

  #adoptCodeLanguage(language: string): void {
    const { show, view, controls, "code-language": own } = this.#settings;
    const mayShowCode = show ? show.includes("code") : view === "solvers" || controls === "full";
    if (mayShowCode && own !== language) this.#write({ "code-language": language });
  }

  #setQuietly(name: Attribute, value: unknown): void {
    this.#isWriting = true;
    reflect(this.#element, name, value);
    this.#isWriting = false;
  }

  #write(changes: Attributes): void {
    const written = (name: Attribute): string | null => this.#element.getAttribute(name);
    const attributes = ATTRIBUTES.filter((name) => name in changes && changes[name] !== written(name));
    for (const name of attributes) {
      if (!this.#authored.has(name)) this.#authored.set(name, written(name));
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
    this.#element.dispatchEvent(new CustomEvent(name, { detail: copyOf(detail), bubbles: true, composed: true }));
  }

  readonly #refresh = (): void => queueRedraw(this.#redraw, this.#surroundings.isPrinting);

  readonly #reshape = (): void => {
    this.#isBlank = false;
    this.#refresh();
  };

  readonly #redraw = (): Iterator<void> => this.#askAndDraw();

  *#askAndDraw(): Generator<void> {
    if (!this.#element.isConnected) return;
    const { model } = this;
    const language = this.#parts.language();
    const round = this.#ask(language);
    const isBlank = round.answers.size > 0 && [...round.answers.values()].every(isSilent);
    if (!this.#parts.areLoadedFor(round) || this.#keepsPicture(round) || (isBlank && this.#isBlank)) return;
    this.#isBlank = isBlank;
    const [earlier, { events }] = [this.#shown?.events, model];
    this.#shown = { game: model.question.writtenKey, events };
    const { theme } = model.settings;
    // Paper is white.
    const isDark = (): boolean =>
      !this.#surroundings.isPrinting && (theme === "auto" ? this.#surroundings.isDark : theme === "dark");
    for (const _ of this.#screen.show(round, model, isDark, () => this.#surroundings.noteSize())) {
      yield;
      // Other figures have had their turn.
      speak(language);
    }
    this.#surroundings.watchStage(this.#screen.stage);
    if (model.wantedInView) this.#screen.bringGameIntoView(model);
    model.wantedInView = undefined;
    // A listener may change any figure, so none is called while one is half drawn.
    for (const [name, { key, detail }] of events)
      if (earlier?.get(name)?.key !== key) queueMicrotask(() => this.#emit(name, detail));
  }

  #ask(language: Language): Round {
    const { model } = this;
    const { isVisible, isStageHidden, hasBeenIdle, isPrinting } = this.#surroundings;
    speak(language);
    model.requests.source.reading.language = language;
    model.isVisible = isVisible && !isStageHidden;
    // Paper would catch the stones in the air.
    if (isPrinting) model.playback.phase = "rest";
    model.requests.setPatience(PATIENCE[isVisible ? "onScreen" : hasBeenIdle ? "idle" : "asleep"]);
    return askRound(model);
  }

  /** Whether what is on screen should stay for now, rather than give way to empty boxes. */
  #keepsPicture({ isAnswered, answers }: Round): boolean {
    const { question, requests } = this.model;
    clearTimeout(this.#graceTimer);
    // A panel may be drawn before all its cells are filled, which is less than the first picture shows.
    if (isAnswered) return this.#screen.hasFirstPicture && requests.unfinished().some(isSilent);
    if (this.#screen.hasFirstPicture)
      return [...answers.values()].every((one) => one.state === "done" || one.state === "secret" || isSilent(one));
    if (question.writtenKey !== this.#shown?.game) return false;
    if (this.#downloads.isUnderWay || this.#downloads.hasFailed) return true;
    const grace = requests.graceLeft();
    if (grace > 0) this.#graceTimer = setTimeout(this.#refresh, grace);
    return grace > 0;
  }
}
