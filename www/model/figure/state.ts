// What a figure's controllers share: its attributes, its requests, its cursor and its events.

import type { Problem } from "../../engine/protocol.js";
import type { QuizProgress } from "../exercise/quiz.js";
import type { Answers } from "./answers.js";
import { type Attributes, attributesFrom } from "./attributes.js";
import type { TakeawayEvents } from "./events.js";
import { Playback } from "./playback.js";
import { Requests } from "./requests.js";
import { readSettings, type Settings } from "./settings.js";
import { type Download, Source } from "./source.js";

/** Presses that are fewer milliseconds apart count as one burst. */
const PRESSES_APART = 700;

/** What the controllers need from the element. */
export interface Host {
  read(name: string): string | null;
  /** The names of all the attributes that its author wrote, known or not. */
  names?(): string[];
  /** Sets attributes for the reader. */
  write(changes: Attributes): void;
  /** Sets the language of the listings in every figure on the page that can show code. */
  writeCodeLanguage(language: Settings["code-language"]): void;
  /** Fires an event for an action of the reader's. Events about what a redraw shows go through `announce`. */
  emit<Name extends keyof TakeawayEvents>(name: Name, detail: TakeawayEvents[Name]): void;
  refresh(): void;
  download: Download;
  answers: Answers;
}

/** Which panels the figure has, and what they step through. */
export interface Makeup {
  has(panel: string): boolean;
  /** What its cursor moves through, if any panel shows that. */
  follows: "game" | "run" | undefined;
  /** The family of its game, for which some panels have another form. All but a row are known only from the engine. */
  family: "amounts" | "row" | "split" | "tied";
}

export class State {
  readonly requests: Requests;
  readonly playback: Playback;
  readonly refresh: () => void;
  readonly set: (changes: Attributes) => void;
  /** The settings, as read for the current redraw. */
  settings: Settings = readSettings({});
  makeup: Makeup = { has: () => false, follows: undefined, family: "amounts" };
  /** Whether the reader can see it, and its stage if it has one. Nothing plays on unseen. */
  isVisible = false;
  /** What an action of the reader's has changed: the step, or the verdict too. The next redraw scrolls to it. */
  wantedInView: "step" | "verdict" | undefined;
  /** Whether the reader has clicked or typed in the figure. */
  isTouched = false;
  /** What this round has refused, if anything. */
  failure: Problem | undefined;
  events = new Map<keyof TakeawayEvents, { key: string; detail: unknown }>();
  /** The reader's own game, once a panel has shown it. */
  ownGame: { isHeld: boolean; release(): void; undo(): void; restart(): void } | undefined;
  /** The quiz. Until a panel loads it, this placeholder keeps its progress. */
  quiz: { progress?: QuizProgress | undefined; resume(progress: QuizProgress | undefined): void } = {
    resume(progress) {
      this.progress = progress;
    },
  };

  protected stepTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(readonly host: Host) {
    this.refresh = host.refresh;
    this.set = host.write;
    this.requests = new Requests(new Source(host.answers, host.download), host.refresh);
    this.playback = new Playback(host.refresh);
  }

  get attributes(): Attributes {
    return attributesFrom(this.host.read);
  }

  /** Whether the game on show is the reader's own. */
  get isPlayed(): boolean {
    return this.settings.view === "play" && this.makeup.follows === "game";
  }

  get hasQuiz(): boolean {
    const { quiz, show, view } = this.settings;
    return quiz && (show ? this.makeup.follows === "run" : view === "solvers");
  }

  /** Scrolls a whole view once a burst of presses has paused, so that the button stays under the finger. */
  showStep(): void {
    clearTimeout(this.stepTimer);
    if (!this.makeup.has("tabs")) return;
    this.stepTimer = setTimeout(() => {
      [this.wantedInView, this.stepTimer] = ["step", undefined];
      this.refresh();
    }, PRESSES_APART);
  }

  /** Queues an event about what is on show. It fires unless the last redraw queued it with the same key. */
  announce<Name extends keyof TakeawayEvents>(name: Name, key: string, detail: TakeawayEvents[Name]): void {
    this.events.set(name, { key, detail });
  }

  report(problem: Problem): void {
    const { sentences: _, ...failure } = problem;
    this.failure = problem;
    this.announce("takeaway-error", failure.message, failure);
  }
}
