// The quiz on a solver's run. It asks for each position's value once, just before the run first shows it.

import type { Description, Position, Trace } from "../../engine/results.js";
import { switched } from "../figure/attributes.js";
import type { CurrentQuestion } from "../figure/current-question.js";
import type { Model } from "../figure/model.js";
import { positionOf, replayOf } from "../solver/replay.js";
import { plainOf, trialsOf, visitsOf, worthOf } from "../solver/row-run.js";

export interface Poser {
  /** The last step that does not show the answer. */
  step: number;
  /** As the steps number it, and as the reader sees it. */
  position: number;
  subject: Position;
  wins: boolean;
  /** Where there is one, the question is for this nim-value, or for this value of a row. */
  value?: number | undefined;
  /** For a row, what a reader who slips might say, the likeliest first. */
  slips?: number[];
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

/** One for each cell. Where no cell holds the verdict, the last asks for that, before the XOR begins to show it. */
function posersOf(trace: Trace, start: Position): Poser[] {
  const { cells, sumAt } = replayOf(trace);
  const posers: Poser[] = [...cells].map(([position, { knownAt, wins, value }]) => ({
    step: knownAt - 1,
    position,
    subject: positionOf(trace, position),
    wins,
    value,
  }));
  const last = trace.steps.at(-1);
  if (sumAt && last?.kind === "return" && posers.at(-1)?.subject !== start)
    posers.push({ step: sumAt - 1, position: last.position, subject: start, wins: last.wins });
  return posers.filter(({ step }) => step >= 0);
}

/** A scored row's questions are about the positions that have a move. A shortcut's one comes before its last stone. */
function scoredPosers(posers: Poser[], trace: Trace, isSolo: boolean): Poser[] {
  const [before, last] = [visitsOf(trace).at(-2), visitsOf(trace).at(-1)];
  const asked = posers.map((poser) => {
    const trials = trialsOf(trace).get(poser.position) ?? [];
    // Another move, the other player's points added, and the points alone.
    const slips = [isSolo, !isSolo].flatMap((adds) => trials.map((trial) => worthOf(trace, trial, adds)));
    return last
      ? { ...poser, step: poser.step - 1, slips: [before?.value ?? 0, last.points] }
      : { ...poser, slips: [...slips, ...trials.map(({ act }) => act.points)] };
  });
  return asked.filter(({ slips }, place) => slips.length > 0 || place === asked.length - 1);
}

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
  /** Whether the reader has gone on from their last answer. */
  #hasGoneOn = false;
  /** What the next quiz goes on from, if it is about the same run. */
  #resumed: QuizProgress | undefined;

  constructor(
    private readonly state: Model,
    private readonly question: CurrentQuestion,
  ) {
    this.#resumed = state.quiz.progress;
    state.quiz = this;
  }

  /** The question that the cursor may not pass. None once the quiz is over. */
  get open(): Poser | undefined {
    return this.#all[this.#skipped + this.answers.length];
  }

  /** The wrong answer that is being put right. The next question waits until the reader goes on from it. */
  get mistake(): Answered | undefined {
    const last = this.answers.at(-1);
    return last && !last.isRight && !this.#hasGoneOn && this.state.playback.step === last.step + 1 ? last : undefined;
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

  /** Unless it is resumed, it begins where the cursor stands. From the start or past the last question, that is at the first. */
  begin(key: string, trace: Trace, { position, rowGame }: Description): void {
    const { playback } = this.state;
    const resumed = this.#resumed?.key === key ? this.#resumed : undefined;
    const posers = posersOf(trace, position);
    this.#all = rowGame?.isScored ? scoredPosers(posers, trace, rowGame.isSolo) : posers;
    [this.#key, this.#resumed] = [key, undefined];
    this.restart();
    const first = resumed?.skipped ?? this.#all.findIndex(({ step }) => step >= playback.step);
    if (first < 0) playback.step = 0;
    else this.#skipped = first;
    const marks = resumed?.marks ?? [];
    const asked = this.#all.slice(first, first + marks.length);
    this.answers = asked.map((poser, index) => ({ ...poser, isRight: marks[index] === true }));
    const isAtStart = playback.step === 0 && !playback.isPlaying;
    playback.step = isAtStart ? (this.open?.step ?? 0) : Math.min(playback.step, playback.furthest);
    if (resumed && !this.open) this.question.disclose();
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
  answer(poser: Poser, said: boolean | number): void {
    if (poser !== this.open) return;
    const { playback, stepper, host } = this.state;
    const isRight = said === (poser.value ?? poser.wins);
    this.answers.push({ ...poser, isRight });
    this.state.showStep();
    const done = !this.open;
    const helped = this.question.wasShown;
    const n = plainOf(this.question.lastGood?.position ?? 0, poser.subject);
    const key = this.question.key + JSON.stringify(poser.subject) + typeof said;
    const repeat = this.#told.has(key);
    this.#told.add(key);
    host.emit("takeaway-answer", { panel: "quiz", n, correct: isRight, ...this.score, done, helped, repeat });
    if (done) this.question.disclose();
    this.#hasGoneOn = false;
    if (!isRight) stepper.seek(poser.step + 1);
    // A run that is playing finds its own way to the next question.
    else if (playback.isPlaying) playback.goTo(poser.step + 1);
    else this.goOn();
  }

  /** To the next question, or after the last to the end of the run. */
  readonly goOn = (): void => {
    this.#hasGoneOn = true;
    this.state.showStep();
    this.state.stepper.seek(this.state.playback.furthest);
  };

  readonly startAgain = (): void => {
    this.restart();
    this.goOn();
  };
}
