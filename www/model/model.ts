// One figure's controllers. Their methods that return a request are for a panel's `ask`; the others are its actions.

import type { Myth } from "../engine/results.js";
import { isAmong, QUESTION_ATTRIBUTES } from "./attributes.js";
import { Check } from "./check.js";
import { Code } from "./code.js";
import { Costs } from "./costs.js";
import { Exports } from "./exports.js";
import { Form } from "./form.js";
import { GameTree } from "./game-tree.js";
import { Graph } from "./graph.js";
import { Guess } from "./guess.js";
import { Help } from "./help.js";
import { PositionMap } from "./map.js";
import { Explanation } from "./nim-values.js";
import { Playing, type Turn } from "./play.js";
import { Puzzle } from "./puzzle.js";
import { Question } from "./question.js";
import { Quiz } from "./quiz.js";
import { andThen, type Offer, PATIENCE, type Request, SECRET } from "./requests.js";
import { Run } from "./run.js";
import { State } from "./state.js";
import { Stepper } from "./stepper.js";
import { isOverAt, type Moment, mistakesOf, playerAt, winnerAt } from "./story.js";
import { Tabs } from "./tabs.js";
import { Watching } from "./watch.js";

export class Model extends State {
  readonly question = new Question(this);
  readonly stepper = new Stepper(this);
  readonly tabs = new Tabs(this, this.question);
  readonly form = new Form(this, this.question);
  readonly watch = new Watching(this, this.question);
  readonly graph = new Graph(this, this.question);
  readonly help = new Help(this, this.question);
  readonly play = new Playing(this, this.question, this.help);
  readonly tree = new GameTree(this, this.question, this.stepper, this.play);
  readonly quiz = new Quiz(this, this.question, this.stepper);
  readonly run = new Run(this, this.question, this.stepper, this.quiz);
  readonly puzzle = new Puzzle(this, this.question, this.watch);
  readonly code = new Code(this);
  readonly costs = new Costs(this, this.question);
  readonly guess = new Guess(this, this.question);
  readonly map = new PositionMap(this, this.question, this.guess);
  readonly explanation = new Explanation(this, this.question);
  readonly exports = new Exports(this, this.question);
  readonly check = new Check(this, this.question);

  /** Whether the game on show is the reader's own. */
  get isPlayed(): boolean {
    return this.settings.view === "play" && this.makeup.follows === "game";
  }

  /** The step of the game that is watched or played. */
  moment(): Request<Moment> {
    const request = this.isPlayed ? this.play.turn() : this.watch.moment();
    if (request.state !== "done") return request;
    const { story, step } = request.value;
    const { search } = request.value as Partial<Turn>;
    if (search?.state === "failed") this.report(search.problem);
    const [view, position = 0] = [this.isPlayed ? "play" : "watch", story.line[step]];
    const key = [this.question.key, view, step, position].join();
    this.announce("takeaway-step", key, { view, step, last: story.turns.length, position });
    if (isOverAt(story, step)) {
      const side = winnerAt(story, step);
      const { players } = this.settings;
      const mistakes = mistakesOf(story, players);
      const conduct = this.isPlayed ? this.play.conduct(side, mistakes) : { readerWon: null, helped: false, mistakes };
      const winner = playerAt(players, side);
      this.announce("takeaway-gameover", key, { view, winner, firstPlayerWon: side === 0, ...conduct });
    }
    return request;
  }

  myths(): Request<Myth[]> {
    return andThen(this.question.description(), ({ game, misere }) =>
      this.question.isSecret ? SECRET : this.requests.use("myths", { game, misere }),
    );
  }

  accept({ changes }: Offer): void {
    if (Object.keys(changes).some((name) => isAmong(QUESTION_ATTRIBUTES, name))) this.question.change(changes);
    else this.set(changes);
  }

  touch(): void {
    // A redraw during the click would put a checkbox back before its change is heard.
    if (!this.isTouched) setTimeout(this.refresh);
    this.isTouched = true;
  }

  forgetTyping(): void {
    const { form, guess, map, question } = this;
    for (const field of [form, guess, map.upTo, map.rowWidth, map.modulus]) field.discard();
    question.refusal = undefined;
    this.refresh();
  }

  /** Ends a round of asking: cancels what nobody named, and sets the timers for whatever comes next. */
  conclude(): void {
    this.requests.sweep();
    this.playback.schedule({ ...this.settings, isVisible: this.isVisible });
    this.play.schedule();
  }

  stop(): void {
    this.isVisible = false;
    this.question.supersede();
    this.requests.setPatience(PATIENCE.asleep);
    this.conclude();
  }
}
