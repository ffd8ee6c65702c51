// The answers of a reader's own program, and their grade.

import type { Grade } from "../engine/results.js";
import type { Question } from "./question.js";
import { andThen, type Request } from "./requests.js";
import type { State } from "./state.js";

export class Check {
  text = "";
  #handedIn: { answers: string; from: number | undefined } | undefined;

  constructor(
    private readonly state: State,
    private readonly question: Question,
  ) {}

  /** Nothing until the answers are handed in. */
  grade(): Request<Grade> | undefined {
    const paper = this.#handedIn;
    if (!paper) return undefined;
    const request = andThen(this.question.description(), ({ game, misere }) =>
      this.state.requests.use("grade", { game, misere, ...paper }),
    );
    if (request.state === "failed") this.state.report(request.problem);
    return request;
  }

  readonly type = (text: string): void => {
    [this.text, this.#handedIn] = [text, undefined];
    this.state.refresh();
  };

  /** `from` is the n of the first answer, where the reader has had to say. */
  handIn(from?: number): void {
    this.#handedIn = { answers: this.text, from };
    this.state.refresh();
  }
}
