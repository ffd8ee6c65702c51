// What the solvers cost: side by side, as n grows, and at a judge's bound.

import type { Cost, Description, Growth, Measurement, Solver } from "../engine/results.js";
import { phrase } from "../words/say.js";
import { about } from "./asking.js";
import type { Question } from "./question.js";
import { isSearch } from "./replay.js";
import { andThen, done, type Request, SECRET } from "./requests.js";
import type { Method } from "./run.js";
import { problemWith } from "./settings.js";
import type { State } from "./state.js";

/** Recursion is tried from here down, on several n, since one of them may fall to its first move. */
const RECURSION_SAMPLE = { from: 10_000, count: 5 };

export type CostAt = Cost & { n: number };

export interface Comparison {
  description: Description;
  /** Each row has its own request, so that the quick ones do not wait for the slow. */
  rows: { solver: Solver; request: Request<Measurement> }[];
}

export class Costs {
  constructor(
    private readonly state: State,
    private readonly question: Question,
  ) {}

  comparison(): Request<Comparison> {
    return andThen(this.question.description(), (description) => {
      if (this.question.isSecret) return SECRET;
      const { solvers, order } = description;
      const rows = solvers.map((solver) => ({
        solver,
        request: this.state.requests.use("measure", about(description, { solver, order })),
      }));
      const last = rows.every(({ request }) => request.state === "failed") ? rows.at(-1)?.request : undefined;
      if (last?.state !== "failed") return done({ description, rows });
      // This refusal says "this solver", and here it stands for them all.
      const {
        code,
        limit,
        sentences: [cause],
      } = last.problem;
      if (cause?.kind !== "refusal.pastSteps" || limit === undefined) return last;
      const { message, sentences } = problemWith(code, "n", phrase("compare.tooLarge", { limit }));
      return { ...last, problem: { ...last.problem, message, sentences } };
    });
  }

  growth(): Request<Growth> {
    return andThen(this.question.description(), (description) =>
      this.state.requests.use("growth", about(description, { solver: "auto", order: description.order })),
    );
  }

  /** A search's exact counts on inputs that the judge may give, as far as they are known yet. */
  atJudgesBound({ description, solver }: Method): CostAt[] {
    const { game, order, judge } = description;
    if (!judge || !isSearch(solver)) return [];
    const { from, count } = solver === "recursive" ? RECURSION_SAMPLE : { from: judge.bound, count: 1 };
    return Array.from({ length: count }, (_, index) => Math.min(judge.bound, from) - index).flatMap((n) => {
      const cost = this.state.requests.use("cost", { game, n, solver, order }).value;
      return cost ? [{ ...cost, n }] : [];
    });
  }
}
