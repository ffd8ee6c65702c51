// The answers of a reader's own program, and how they compare with the truth.

import type { Check as Result } from "../engine/results.js";
import { once } from "../once.js";
import type { Question } from "./question.js";
import { andThen, done, type Request } from "./requests.js";
import type { Settings } from "./settings.js";
import type { State } from "./state.js";

interface Paper {
  answers: string;
  /** Tells one handing-in from the next, since the text may be megabytes long. */
  serial: number;
}

export interface Marked extends Result {
  /** The pasted lines, as far as the result names any. */
  lines: string[];
}

type OtherStart = Result & { start: number };

/** An array that is printed whole starts at 0, and a loop over a judge's inputs at 1. */
const OTHER_START = new Map([
  ["0", 1],
  ["1", 0],
]);

export class Check {
  of: Settings["colour-by"] = "outcome";
  from = "1";
  /** The text stays in its box until it is needed: a browser may report a paste once for each of its lines. */
  readText = (): string => "";
  /** The result from the other usual start, where that fits the answers far better. */
  fromOtherStart: OtherStart | undefined;
  #paper: Paper | undefined;
  #serial = 0;
  readonly #marked = once((result: Result): Marked => {
    const lastLine = Math.max(...result.setAside, ...result.around.map(({ line }) => line));
    return { ...result, lines: this.#paper?.answers.split(/\r\n?|\n/, lastLine) ?? [] };
  });

  constructor(
    private readonly state: State,
    private readonly question: Question,
  ) {}

  /** Nothing until the answers are handed in. */
  result(): Request<Marked> | undefined {
    if (!this.#paper) return undefined;
    const request = this.#checked(this.#paper, this.from);
    if (request.state === "failed") this.state.report(request.problem);
    this.fromOtherStart = request.value && this.#betterFit(this.#paper, request.value);
    return andThen(request, (result) => done(this.#marked(result)));
  }

  edit(readText: () => string): void {
    this.readText = readText;
    if (this.#paper) this.#takeBack();
  }

  readonly typeFrom = (text: string): void => {
    this.from = text;
    this.#takeBack();
  };

  readonly choose = (of: Check["of"]): void => {
    this.of = of;
    this.state.refresh();
  };

  readonly handIn = (): void => {
    this.#paper = { answers: this.readText(), serial: ++this.#serial };
    this.state.requests.insist();
  };

  startAt(n: number): void {
    this.from = String(n);
    this.handIn();
  }

  #checked({ answers, serial }: Paper, from: string): Request<Result> {
    return andThen(this.question.description(), ({ game, misere }) => {
      const question = { game, misere, of: this.of, from };
      return this.state.requests.use("check", { ...question, answers }, { ...question, serial });
    });
  }

  #betterFit(paper: Paper, { wrong, numbered, offBy, idea }: Result): OtherStart | undefined {
    const start = OTHER_START.get(this.from.trim());
    if (!wrong || numbered || offBy || idea || start === undefined) return undefined;
    const other = this.#checked(paper, String(start)).value;
    return other && (other.idea || 2 * other.wrong < wrong) ? { ...other, start } : undefined;
  }

  #takeBack(): void {
    this.#paper = undefined;
    this.state.refresh();
  }
}
