// The piles' nim-values, and the pile whose own value is explained.

import type { NimValues } from "../../engine/results.js";
import { about } from "../figure/asking.js";
import type { CurrentQuestion } from "../figure/current-question.js";
import { andThen, done, type Request, SECRET } from "../figure/requests.js";
import type { State } from "../figure/state.js";

export interface Explained extends NimValues {
  chosen: number;
}

export class Explanation {
  #choice = { key: "", pile: 0 };

  constructor(
    private readonly state: State,
    private readonly question: CurrentQuestion,
  ) {}

  /** Until the reader chooses, the pile is the one that the winning move takes from. */
  values(): Request<Explained> {
    const { question, state } = this;
    const request = andThen(question.description(), (description) =>
      question.isSecret ? SECRET : state.requests.use("nimValues", about(description)),
    );
    return andThen(request, (values) => {
      const [move] = values.winning ?? [];
      const moved = typeof move === "object" ? move.pile : 0;
      return done({ ...values, chosen: this.#choice.key === question.key ? this.#choice.pile : moved });
    });
  }

  choose(pile: number): void {
    this.#choice = { key: this.question.key, pile };
    this.state.refresh();
  }
}
