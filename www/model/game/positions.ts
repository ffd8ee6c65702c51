// Every position of the game, the line through them so far, and the moves that the reader may choose among them.

import "../../words/en/positions.js";
import type { Move, Node, Positions } from "../../engine/results.js";
import { phrase } from "../../words/say.js";
import { about } from "../figure/asking.js";
import { spell } from "../figure/attributes.js";
import type { CurrentQuestion } from "../figure/current-question.js";
import type { Model } from "../figure/model.js";
import { andThen, done, offerPosition, type Request, SECRET } from "../figure/requests.js";
import { problemWith } from "../figure/settings.js";
import { momentOf } from "./moment.js";
import { Playing, type Turn } from "./play.js";

export interface ShownPositions {
  nodes: Node[];
  /** The nodes of the game up to the step on show. Empty in a still figure. */
  line: number[];
  /** The reader's moves, each with its node. Empty unless it is their turn. */
  choices: [Move, number][];
  isSorted: boolean;
  isJudged: boolean;
  isSolo: boolean;
  hasValues: boolean;
}

function tooMany({ limit, smaller }: Positions, key: "n" | "piles" | "row"): Request<never> {
  const offer = offerPosition(smaller ?? undefined);
  return { state: "failed", problem: problemWith("too-large", key, phrase("positions.tooMany", { limit })), offer };
}

export class PositionGraph {
  /** The node that the keyboard is on, if it has left the game's. */
  focused: number | undefined;
  #shown: ShownPositions | undefined;

  constructor(
    private readonly state: Model,
    private readonly question: CurrentQuestion,
  ) {}

  /** The game is asked for after the positions, so one that is too large is refused without being solved. */
  shown(): Request<ShownPositions> {
    const { isPlayed, requests, settings, stepper } = this.state;
    return andThen(this.question.description(), (description) => {
      const after = (moves: Move[]) => requests.use("positions", { ...about(description), opening: spell(moves) });
      return andThen(after([]), (whole) => {
        const { nodes, isSorted } = whole;
        if (!nodes[0])
          return tooMany(whole, description.rowGame ? "row" : typeof description.position === "number" ? "n" : "piles");
        const request = andThen(momentOf(this.state), (moment) => {
          const { record, step, isJudged, mover } = moment as Turn;
          if (!isPlayed && !isJudged) return SECRET;
          const isFollowed = isPlayed || stepper.isStepping;
          return andThen(after(isFollowed ? record.turns.map(({ move }) => move) : []), ({ line, choices }) =>
            done({
              nodes,
              line: isFollowed ? line.slice(0, step + 1) : [],
              choices: mover === "reader" ? choices : [],
              isSorted,
              isJudged,
              isSolo: record.isSolo,
              hasValues: isJudged && settings["colour-by"] === "nim" && nodes[0]?.nimValue !== null,
            }),
          );
        });
        const last = this.#shown?.nodes === nodes ? this.#shown : undefined;
        // The picture stays while the game catches up with a move, and so keeps the focus.
        if (request.state === "working" && last) return done({ ...last, choices: [] });
        this.#shown = request.value;
        if (!last || last.line.length !== request.value?.line.length) this.focused = undefined;
        return request;
      });
    });
  }

  focus(node: number): void {
    this.focused = node;
    this.state.refresh();
  }

  /** Moves there, if the reader may. */
  choose(node: number, { choices }: ShownPositions): void {
    const choice = choices.find(([, to]) => to === node);
    if (choice) this.state.use(Playing).move(choice[0]);
    this.focus(node);
  }

  readonly markBy = (mark: string): void => {
    this.state.set({ "colour-by": mark === "nim" ? mark : null, "color-by": null });
  };
}
