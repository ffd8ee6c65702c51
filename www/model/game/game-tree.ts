// The game tree's state: which nodes are unfolded, which has the keyboard, and playing the game up to a node.

import type { Description, Move, Node } from "../../engine/results.js";
import { about } from "../figure/asking.js";
import { spell } from "../figure/attributes.js";
import type { CurrentQuestion } from "../figure/current-question.js";
import type { Model } from "../figure/model.js";
import { andThen, done, offering, offerPosition, type Request, SECRET } from "../figure/requests.js";
import { type Exploration, hiddenMoves, type TreeNode, type Unfolding } from "./folding.js";
import { momentOf } from "./moment.js";
import { Playing } from "./play.js";
import { pilesOf } from "./record.js";

/** Where the engine finds no smaller piles to offer, the first pile is offered alone, up to this size. */
const LARGEST_OFFER = 100;

export class GameTree {
  /** The path of the node that the keyboard is on. */
  focused: Move[] | undefined;
  #unfolded: Unfolding[] = [];
  /** The node that was last unfolded, and the step of the game at that time. */
  #looked: { path: Move[]; step: number } | undefined;
  #key = "";
  #isPlayed = false;
  #shown: Request<Exploration> | undefined;

  constructor(
    private readonly state: Model,
    private readonly question: CurrentQuestion,
  ) {}

  get isUnfolded(): boolean {
    return this.#unfolded.length > 0;
  }

  /** The game is asked for after the survey, so one that is too large is refused without being solved. */
  exploration(): Request<Exploration> {
    const { isPlayed } = this.state;
    return andThen(this.question.description(), (description) => {
      const key = this.question.key + isPlayed;
      if (key !== this.#key)
        [this.#unfolded, this.#shown, this.focused, this.#looked] = [[], undefined, undefined, undefined];
      [this.#key, this.#isPlayed] = [key, isPlayed];
      return andThen(this.#survey(description), (survey) => {
        const moment = momentOf(this.state);
        // The tree stays while the game catches up with a choice, and so keeps the focus.
        if (moment.state === "working" && this.#shown?.value) return this.#shown;
        this.#shown = andThen(moment, ({ record, step, isJudged }) => {
          if (!isPlayed && !isJudged) return SECRET;
          const line = record.turns.slice(0, Math.max(step, description.opening.length)).map(({ move }) => move);
          // A player always sees the moves to choose from.
          const choices = isPlayed ? [this.#unfoldingAt(line) ?? { path: line, from: 0 }] : [];
          const unfolded = [...choices, ...this.#unfolded.filter((one) => one !== choices[0])];
          return done({
            survey,
            line,
            step: isPlayed || this.state.stepper.isStepping ? step : undefined,
            around: this.#looked?.step === step ? this.#looked.path : undefined,
            unfolded,
            isJudged,
            isSolo: record.isSolo,
          });
        });
        return this.#shown;
      });
    });
  }

  focus({ path }: TreeNode): void {
    this.focused = path;
    this.state.refresh();
  }

  /**
   * Unfolds a node, and where its moves do not all fit, shows the next lot. The reader's own game goes to the node
   * at once. A watched game goes there only if the node has nothing left to unfold.
   */
  choose(node: TreeNode): void {
    const { path, next = 0 } = node;
    const earlier = this.#unfoldingAt(path);
    if (hiddenMoves(node) > 0)
      this.#unfolded = [{ path, from: next }, ...this.#unfolded.filter((one) => one !== earlier)];
    this.focus(node);
    if (this.#isPlayed) this.state.use(Playing).replaceWith(path);
    else if (hiddenMoves(node) === 0) this.#watchFrom(path);
    else {
      this.state.playback.pause();
      this.#looked = { path, step: this.state.playback.step };
    }
  }

  /** Folds every node. A watched game also goes back to its start; the reader's own game is kept. */
  readonly refold = (): void => {
    [this.#unfolded, this.focused] = [[], undefined];
    if (this.#isPlayed) this.state.refresh();
    else this.#watchFrom([]);
  };

  /** A refusal comes with the offer of a smaller game. */
  #survey(description: Description): Request<Node[]> {
    const { position, kind } = description;
    const isPlain = /amounts|row/.test(kind);
    const { requests } = this.state;
    const survey = requests.use("survey", about(description));
    if ((isPlain && typeof position === "number") || survey.state !== "failed")
      return offering(survey, ({ limit }) => offerPosition(limit));
    const positions = requests.use("positions", about(description));
    if (positions.state === "working") return positions;
    const smaller = positions.value?.smaller;
    const alone = isPlain ? Math.min(pilesOf(position)[0] ?? 1, LARGEST_OFFER) : undefined;
    return offering(survey, () => offerPosition(smaller ?? alone));
  }

  #unfoldingAt(path: Move[]): Unfolding | undefined {
    return this.#unfolded.find((one) => spell(one.path) === spell(path));
  }

  #watchFrom(path: Move[]): void {
    this.#looked = undefined;
    // The cursor reads `step` only when the line changes, which it may not.
    const onAccepted = (): void => this.state.playback.seek(path.length);
    this.question.change({ opening: spell(path) || null, step: String(path.length) }, { onAccepted });
  }
}
