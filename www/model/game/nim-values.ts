// The nim-values of the position on show, and the pile whose own value is explained.

import type { NimValues } from "../../engine/results.js";
import { about } from "../figure/asking.js";
import type { CurrentQuestion } from "../figure/current-question.js";
import type { Model } from "../figure/model.js";
import { andThen, done, type Request, SECRET } from "../figure/requests.js";
import { momentOf } from "./moment.js";
import { moverAt, pilesOf, unplayed } from "./record.js";

export interface Explained extends NimValues {
  /** Every pile, of which `piles` may be only the first. */
  sizes: number[];
  chosen: number;
  /** The side that is to move. */
  side: number;
}

export class Explanation {
  #choice = { key: "", pile: 0 };

  constructor(
    private readonly state: Model,
    private readonly question: CurrentQuestion,
  ) {}

  /**
   * Beside a game they are those of its step, and otherwise of the start. There are none while the reader plays
   * without hints. Until the reader chooses, the pile is the one that the winning move takes from.
   */
  values(): Request<Explained | undefined> {
    const { question, state } = this;
    return andThen(question.description(), (description) => {
      const start = done({ record: unplayed(description), step: 0, isJudged: true });
      const moment: typeof start = state.makeup.follows === "game" ? momentOf(state) : start;
      return andThen(moment, ({ record, step, isJudged }) => {
        if (question.isSecret) return SECRET;
        if (!isJudged) return done(undefined);
        const sizes = pilesOf(record.line[step] ?? 0);
        // Piles that split may all be gone.
        const position = (sizes.length > 0 && record.line[step]) || 0;
        const request = state.requests.use("nimValues", about({ ...description, position }));
        return andThen(request, (values): Request<Explained | undefined> => {
          const [move] = values.winning ?? [];
          const moved = typeof move === "object" && "pile" in move ? move.pile : 0;
          const wanted = this.#choice.key === question.key ? this.#choice.pile : moved;
          const chosen = wanted < values.piles.length ? wanted : 0;
          return done({ ...values, sizes, chosen, side: moverAt(record, step) });
        });
      });
    });
  }

  choose(pile: number): void {
    this.#choice = { key: this.question.key, pile };
    this.state.refresh();
  }
}
