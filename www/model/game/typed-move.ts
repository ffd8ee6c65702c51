// An amount that the reader types as a move. Text that is refused stays in its field.

import type { Problem } from "../../engine/protocol.js";
import type { Description, Move } from "../../engine/results.js";
import { about } from "../figure/asking.js";
import type { CurrentQuestion } from "../figure/current-question.js";
import type { ActionRequest } from "../figure/requests.js";
import type { State } from "../figure/state.js";

/** The move that the text stands for, where that is not the text itself, and what to say in place of the engine's refusal. */
export interface Reading {
  move: unknown;
  sentences?: Problem["sentences"];
}

export class TypedMove {
  text = "";
  refusal: Problem | undefined;
  readonly #check: ActionRequest;

  constructor(
    private readonly state: State,
    private readonly question: CurrentQuestion,
  ) {
    this.#check = state.requests.forAction();
  }

  readonly type = (text: string): void => {
    [this.text, this.refusal] = [text, undefined];
    this.state.refresh();
  };

  /** Asks the engine to read the text as the move after `earlier`. Give `pile` only if there are several. */
  submit(earlier: unknown[], pile: number | undefined, accept: (move: Move) => void, reading?: Reading): void {
    const move = reading?.move ?? (pile === undefined ? this.text : { pile, take: this.text });
    this.#check.run(
      "describe",
      { ...about(this.question.lastGood as Description), opening: [...earlier, move] },
      ({ opening }) => accept(opening.at(-1) as Move),
      (problem) => {
        this.refusal = { ...problem, ...reading };
        this.state.refresh();
      },
    );
  }

  cancel(): void {
    this.#check.cancel();
  }

  clear(): void {
    [this.text, this.refusal] = ["", undefined];
  }
}
