// The quiz on a solver's run. It asks for each position's value once, just before the run first shows it.

import type { Trace } from "../engine/results.js";
import { once } from "../once.js";
import { switched } from "./attributes.js";
import type { Model } from "./model.js";
import type { Question } from "./question.js";
import { replayOf } from "./replay.js";

export interface Poser {
  /** The last step that does not show the answer. */
  step: number;
  position: number;
  wins: boolean;
}

export interface Answered extends Poser {
  isRight: boolean;
}

/** How far a quiz has come, as plain data. */
export interface QuizProgress {
  /** The run that it is about. */
  key: string;
  skipped: number;
  /** Whether each answer was right. */
  marks: boolean[];
}

const posersOf = once((trace: Trace): Poser[] =>
  [...replayOf(trace).cells]
    .map(([position, { knownAt, wins }]) => ({ step: knownAt - 1, position, wins }))
    .filter(({ step }) => step >= 0),
);

export class Quiz {
  answers: Answered[] = [];
  /** Whether the reader turned it on, and so may turn it off. */
  isChosen = false;
  /** Every question that has been answered, even before a restart or with another solver. */
  readonly #told = new Set<string>();
  #all: Poser[] = [];
  /** How many questions lie before the step that the quiz began at. */
  #skipped = 0;
  #key: string | undefined;
  /** What the next quiz goes on from, if it is about the same run. */
  #resumed: QuizProgress | undefined;

  constructor(
    private readonly state: Model,
    private readonly question: Question,
  ) {
    this.#resumed = state.quiz.progress;
    state.quiz = this;
  }

  /** The question that the cursor may not pass. None once the quiz is over. */
  get open(): Poser | undefined {
    return this.#all[this.#skipped + this.answers.length];
  }

  get score(): { right: number; asked: number } {
    return { right: this.answers.filter(({ isRight }) => isRight).length, asked: this.answers.length };
  }

  get skipped(): number {
    return this.#skipped;
  }

  get progress(): QuizProgress | undefined {
    if (this.#key === undefined) return this.#resumed;
    return { key: this.#key, skipped: this.#skipped, marks: this.answers.map(({ isRight }) => isRight) };
  }

  resume(progress: QuizProgress | undefined): void {
    this.stop();
    this.#resumed = progress;
  }

  isOn(key: string): boolean {
    return key === this.#key;
  }

  /** Unless it is resumed, it begins where the cursor stands, or at the start if no question is left from there. */
  begin(key: string, trace: Trace): void {
    const { playback } = this.state;
    const resumed = this.#resumed?.key === key ? this.#resumed : undefined;
    [this.#key, this.#all, this.#resumed] = [key, posersOf(trace), undefined];
    this.restart();
    const first = resumed?.skipped ?? this.#all.findIndex(({ step }) => step >= playback.step);
    if (first < 0) playback.step = 0;
    else this.#skipped = first;
    if (!resumed) return;
    const asked = this.#all.slice(first, first + resumed.marks.length);
    this.answers = asked.map((poser, index) => ({ ...poser, isRight: resumed.marks[index] === true }));
    playback.step = Math.min(playback.step, playback.furthest);
    if (!this.open) this.question.disclose();
  }

  readonly turn = (isWanted: boolean): void => {
    this.isChosen = true;
    this.state.set({ quiz: switched(isWanted) });
  };

  stop(): void {
    [this.#key, this.#all, this.answers] = [undefined, [], []];
  }

  readonly restart = (): void => {
    [this.answers, this.#skipped] = [[], 0];
    if (!this.question.isRevealed) return;
    this.question.conceal();
    this.state.refresh();
  };

  /** `poser` is the one on screen, which a second click may come too late for. */
  answer(poser: Poser, wins: boolean): void {
    if (poser !== this.open) return;
    const { playback, host } = this.state;
    const isRight = wins === poser.wins;
    this.answers.push({ ...poser, isRight });
    const done = !this.open;
    const helped = this.question.wasShown;
    const [n, key] = [poser.position, this.question.key + poser.position];
    const repeat = this.#told.has(key);
    this.#told.add(key);
    host.emit("takeaway-answer", { panel: "quiz", n, correct: isRight, ...this.score, done, helped, repeat });
    if (done) this.question.disclose();
    playback.goTo(poser.step + 1);
    if (!playback.isPlaying) this.state.stepper.keep();
  }
}
