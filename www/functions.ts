// The public functions, over whichever engine the entry point has supplied.

import { ask } from "./engine/client.js";
import type {
  CheckQuestion,
  GuessQuestion,
  OnePile,
  OnRow,
  Opening,
  Options,
  PeriodQuestion,
  SequenceQuestion,
  SeveralPiles,
  SplitOrTied,
} from "./engine/query.js";
import type * as Result from "./engine/results.js";
import { withPlainLine } from "./engine/rows.js";
import { soon } from "./engine/soon.js";

export type * from "./engine/query.js";
export type {
  Act,
  ActKind,
  Check,
  Comparison,
  Cost,
  Idea,
  JudgeAnswer,
  Order,
  Period,
  Reason,
  RowPosition,
  Solver,
  Step,
  Trace,
  WrongRow,
} from "./engine/results.js";
export { addLanguage, type Messages } from "./words/additions.js";

export type PileMove = { pile: number; take: number };

/** A move where piles split or are tied together. In Fibonacci Nim it is the amount. */
export type SplitOrTiedMove = Exclude<Result.Move, string>;

/** A move in a row, as `opening` takes it: an end, a number of stones, the stones that a cut keeps, or one stone from 0. */
export type RowMove = "left" | "right" | number | `${"left" | "right" | "stone"}:${number}`;

export type Solution<Position = number, Move = number> = Omit<Result.Solution, "line" | "winningMoves"> & {
  /** The first moves that win, ascending. */
  winningMoves: Move[];
  /** The positions of the opening and of optimal play after it, from the start to the end. */
  line: Position[];
};

export type Decision<Position = number> = Omit<Result.Decision, "line"> & {
  /** The positions of the opening and of optimal play after it, from the start to the end. */
  line: Position[];
};

export type MoveResult<Position = number> = Omit<Result.MoveResult, "to"> & {
  /** The position it leaves. */
  to: Position;
};

/** What a refused call rejects with. */
export type TakeawayError = Error & import("./engine/protocol.js").Failure;

/** Who wins, by which first moves, and the game played out. */
export function solve(question: OnRow & Opening, options?: Options): Promise<Solution<number[], RowMove>>;
export function solve(question: SplitOrTied & Opening, options?: Options): Promise<Solution<number[], SplitOrTiedMove>>;
export function solve(question: OnePile & Opening, options?: Options): Promise<Solution>;
export function solve(question: SeveralPiles & Opening, options?: Options): Promise<Solution<number[], PileMove>>;
export function solve(question: unknown, options?: Options): Promise<Result.Solution> {
  return ask("solve", question, options).then(withPlainLine);
}

/** Who wins and the game played out, as `solve` gives them, without looking for every winning move. */
export function decide(question: OnRow & Opening, options?: Options): Promise<Decision<number[]>>;
export function decide(question: SplitOrTied & Opening, options?: Options): Promise<Decision<number[]>>;
export function decide(question: OnePile & Opening, options?: Options): Promise<Decision>;
export function decide(question: SeveralPiles & Opening, options?: Options): Promise<Decision<number[]>>;
export function decide(question: unknown, options?: Options): Promise<Result.Decision> {
  return ask("decide", question, options).then(withPlainLine);
}

/** Every legal first move and its result, ascending. */
export function moves(question: OnRow, options?: Options): Promise<(MoveResult<number[]> & { move: RowMove })[]>;
export function moves(question: SplitOrTied, options?: Options): Promise<MoveResult<number[]>[]>;
export function moves(question: OnePile, options?: Options): Promise<MoveResult[]>;
export function moves(question: SeveralPiles, options?: Options): Promise<(MoveResult<number[]> & PileMove)[]>;
export function moves(question: unknown, options?: Options): Promise<Result.MoveResult[]> {
  return ask("moves", question, options);
}

/** What a solver does, one step at a time. */
export function trace(question: OnePile | SeveralPiles | OnRow, options?: Options): Promise<Result.Trace> {
  return ask("trace", question, options);
}

/** Exact counts of a solver's work, even where running it is impossible. */
export function cost(question: OnePile | SeveralPiles | OnRow, options?: Options): Promise<Result.Cost> {
  return ask("cost", question, options);
}

const COPIED_AT_ONCE = 2 ** 19;

/** The losing positions up to `upTo`, or the nim-value or game length at each of 0..`upTo`. */
export async function sequence(question: SequenceQuestion, options?: Options): Promise<number[]> {
  const values = await ask("sequence", question, options);
  const list = new Array<number>(values.length);
  for (let index = 0; index < values.length; index++) {
    list[index] = values[index] as number;
    if (index % COPIED_AT_ONCE === COPIED_AT_ONCE - 1) await new Promise<void>((resume) => soon(resume)());
  }
  return list;
}

/** Where the winners or nim-values of a list or an octal code start repeating, and how often; `null` where none was proved. */
export function period(question: PeriodQuestion, options?: Options): Promise<Result.Period | null> {
  return ask("period", question, options);
}

/** An array as a program would print it, an item a line, so that a refusal's line is the item's place. */
function printed(items: Iterable<unknown>): string {
  const spell = (item: unknown): string =>
    Array.isArray(item)
      ? `(${item.map((part) => (Array.isArray(part) ? `[${part}]` : part))})`
      : typeof item === "object"
        ? JSON.stringify(item)
        : String(item) || "null";
  return `[${Array.from(items, spell).join(",\n")}]`;
}

/** Compares the answers of a program, or a guess, with the truth. */
export async function check(question: CheckQuestion | GuessQuestion, options?: Options): Promise<Result.Check> {
  const answers = (question as CheckQuestion | undefined)?.answers;
  const isList = typeof answers === "object" && answers !== null && Symbol.iterator in answers;
  return ask("check", isList ? { ...question, answers: printed(answers) } : question, options);
}
