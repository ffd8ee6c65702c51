// The `question` panel's exercise: the reader says who wins, and with which move, and only then is told.

import type { Description, GameRecord, ListedMove, Move, Nearby, Position, Watch } from "../../engine/results.js";
import { isRow, plainPosition } from "../../engine/rows.js";
import { about } from "../figure/asking.js";
import { attributesAt, spell } from "../figure/attributes.js";
import type { CurrentQuestion } from "../figure/current-question.js";
import type { Model } from "../figure/model.js";
import { andThen, done, type Request } from "../figure/requests.js";
import { pilesOf, winnerAt } from "../game/record.js";
import { isTiedAt } from "../game/scores.js";
import { TypedMove } from "../game/typed-move.js";
import { Watching } from "../game/watch.js";
import { PositionPicker } from "./position-picker.js";

/** Who wins with best play. A lone player counts as the first. */
export type Claim = "first" | "second" | "tie";

interface Answer {
  claim: Claim;
  move: Move | undefined;
}

/** With more stones in a row, more piles, or more moves that cannot be typed, only the winner is asked for. */
const MOST_CHOICES = 100;

export function truthOf(record: GameRecord): Claim {
  if (isTiedAt(record, 0)) return "tie";
  return record.isSolo || winnerAt(record, 0) === 0 ? "first" : "second";
}

export type Posed = { position: Position } & (
  | { stage: "winner"; hasMoves: boolean }
  /** `isWhole` says that `moves` is all of them, and few enough to choose from. */
  | { stage: "move"; claim: Claim; moves: ListedMove[]; isWhole: boolean }
  /** There is no `answer` where the reader was shown the result without giving one. */
  | { stage: "told"; best: Watch; answer: Answer | undefined; record: GameRecord; isRight: boolean }
);

export class WhoWinsExercise {
  score = { right: 0, asked: 0 };
  readonly typed: TypedMove;
  pile = 0;
  /** What the reader has said that the first player can reach, while they have yet to say how. */
  #claim: Claim | undefined;
  #answer: Answer | undefined;
  #isCounted = false;
  #key = "";
  /** New positions are picked near this one, so that their size does not drift. */
  #model: Description | undefined;
  #drawing: "wanted" | "drawn" | undefined;
  /** The positions whose answer the reader has been told. */
  readonly #told = new Set<string>();
  #isRepeat = false;
  readonly #positions = new PositionPicker();

  constructor(
    private readonly state: Model,
    private readonly question: CurrentQuestion,
  ) {
    this.typed = new TypedMove(state, question);
  }

  posed(): Request<Posed> {
    const { requests } = this.state;
    return andThen(this.state.use(Watching).best(), (best): Request<Posed> => {
      const description = this.question.lastGood as Description;
      const [{ position }, asked] = [description, about(description)];
      this.#follow(description);
      if (this.#drawing) {
        const nearby = requests.use("nearby", about(this.#model as Description));
        if (nearby.state !== "done") return nearby;
        if (this.#drawing === "wanted") this.#draw(nearby.value, position);
      }
      const answer = this.#answer;
      if (this.question.isRevealed) {
        this.#told.add(this.#key);
        const line =
          answer?.move === undefined ? done(best) : requests.use("watch", { ...asked, opening: [answer.move] });
        return andThen(line, ({ record }) =>
          done({ position, best, answer, record, stage: "told", isRight: this.#mark(record) }),
        );
      }
      const { turns, isSolo, kind } = best.record;
      let choices = isRow(position) ? position.count : pilesOf(position).length;
      if (choices <= MOST_CHOICES && /split|board|odd/.test(kind)) {
        const play = requests.use("play", asked);
        if (play.state !== "done") return play;
        const { moves, count } = play.value.options;
        choices = count === moves.length ? count : Number.POSITIVE_INFINITY;
      }
      const hasMoves = turns.length > 0 && (isSolo || choices <= MOST_CHOICES);
      const claim = isSolo && hasMoves ? "first" : this.#claim;
      if (!claim) return done({ position, stage: "winner", hasMoves });
      return andThen(requests.use("play", asked), ({ options: { moves, count } }) =>
        done({ position, stage: "move", claim, moves, isWhole: count === moves.length && count <= MOST_CHOICES }),
      );
    });
  }

  /** Goes on to ask for the first move, or without a claim, back to who wins. */
  chooseMove(claim?: Claim): void {
    [this.#claim, this.typed.refusal] = [claim, undefined];
    this.state.requests.insist();
  }

  give(claim: Claim, move?: Move): void {
    const { makeup, settings } = this.state;
    if (this.question.isRevealed) return;
    [this.#answer, this.#isCounted] = [{ claim, move }, false];
    this.#isRepeat = this.#told.has(this.#key);
    this.question.disclose();
    // The figure's other panels play the reader's move too.
    if (makeup.follows === "game" && settings.view !== "play")
      this.question.change({ opening: move === undefined ? null : spell(move) }, { thenPlay: true });
  }

  choosePile(pile: number): void {
    [this.pile, this.typed.refusal] = [pile, undefined];
    this.state.refresh();
  }

  readonly giveTyped = (): void => {
    const isOne = typeof this.question.lastGood?.position === "number";
    this.typed.submit([], isOne ? undefined : this.pile, (move) => this.give("first", move));
  };

  readonly another = (): void => {
    this.#drawing ??= "wanted";
    this.state.requests.insist();
  };

  /** A new position is a new question, and so is one whose answer has been hidden again. */
  #follow(description: Description): void {
    const isNew = this.question.key !== this.#key;
    if (isNew && !this.#drawing) this.#model = description;
    if (isNew || (this.#answer && !this.question.isRevealed)) this.#clear();
    this.#key = this.question.key;
  }

  #clear(): void {
    this.#answer = this.#drawing = undefined;
    [this.#claim, this.pile] = [undefined, 0];
    this.typed.clear();
  }

  #draw(nearby: Nearby[], current: Position): void {
    const next = this.#positions.pick(nearby, current);
    this.#drawing = "drawn";
    // Where the game has no other position, the same one is asked again.
    const askAgain = (): void => {
      this.#clear();
      this.question.conceal();
      this.state.refresh();
    };
    if (next === current) askAgain();
    else this.question.change(attributesAt(next), { onRefused: askAgain });
  }

  /** Whether the answer was right. It counts the first time that this is known. */
  #mark(record: GameRecord): boolean {
    const answer = this.#answer;
    if (!answer) return false;
    const { claim, move = null } = answer;
    const correct = claim === truthOf(record) && (move === null || record.margins[1] === record.margins[0]);
    if (this.#isCounted) return correct;
    this.#isCounted = true;
    this.score = { right: this.score.right + Number(correct), asked: this.score.asked + 1 };
    const said = { firstPlayerWins: claim === "first", move, ...(claim === "tie" && { tie: true }) };
    const helped = this.question.wasShown;
    this.state.host.emit("takeaway-answer", {
      panel: "question",
      n: plainPosition(record.line, 0),
      correct,
      ...this.score,
      done: true,
      helped,
      repeat: this.#isRepeat,
      said,
    });
    return correct;
  }
}
