// What the solvers cost: side by side, and as n grows.

import "../../words/en/solvers.js";
import type { Description, Growth, JudgeAnswer, Measurement, Solver } from "../../engine/results.js";
import { phrase } from "../../words/say.js";
import { about } from "../figure/asking.js";
import type { CurrentQuestion } from "../figure/current-question.js";
import { andThen, done, offering, type Request, SECRET } from "../figure/requests.js";
import { problemWith } from "../figure/settings.js";
import type { State } from "../figure/state.js";
import { offerOfRun } from "./run.js";

export interface Comparison {
  description: Description;
  /** On a row, what every solver returns, which may be more than who wins. */
  answer?: JudgeAnswer;
  /** Each row has its own request, so that the quick ones do not wait for the slow. */
  rows: { solver: Solver; request: Request<Measurement> }[];
}

export class Costs {
  constructor(
    private readonly state: State,
    private readonly question: CurrentQuestion,
  ) {}

  comparison(): Request<Comparison> {
    return andThen(this.question.description(), (description): Request<Comparison> => {
      if (this.question.isSecret) return SECRET;
      const { solvers, order } = description;
      const rows = solvers.map((solver) => ({
        solver,
        request: this.state.requests.use("measure", about(description, { solver, order })),
      }));
      const last = rows.every(({ request }) => request.state === "failed") ? rows.at(-1)?.request : undefined;
      if (last?.state !== "failed")
        return description.rowGame
          ? andThen(this.state.requests.use("decide", about(description)), ({ answer }) =>
              done({ description, rows, answer }),
            )
          : done({ description, rows });
      if (description.kind !== "amounts" && !description.rowGame)
        return offering<Comparison>(last, (problem) => offerOfRun(description, problem));
      // This refusal says "this solver", and here it stands for them all.
      const {
        code,
        limit,
        sentences: [cause],
      } = last.problem;
      if (cause?.kind !== "refusal.pastSteps" || limit === undefined || typeof description.position !== "number")
        return last;
      const { message, sentences } = problemWith(code, "n", phrase("compare.tooLarge", { limit }));
      return { ...last, problem: { ...last.problem, message, sentences } };
    });
  }

  growth(): Request<Growth> {
    return andThen(this.question.description(), (description) =>
      this.state.requests.use("growth", about(description, { solver: "auto", order: description.order })),
    );
  }
}
