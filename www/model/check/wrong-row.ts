// What is said of the row on which a program fails, by the page and by the command.

import "../../words/en/row-check.js";
import { boardOf } from "../../engine/checking.js";
import type { Check, Description, Idea, RowPosition, WrongRow } from "../../engine/results.js";
import { say } from "../../words/say.js";

const LONGEST_ROW = 40;

/** Whether the answers each followed a whole input. Those that go by n always have some to show. */
export function isOfInputs({ around }: Check): boolean {
  return around.length === 0;
}

/** As a program would take it, so that it can be copied into one. */
export function inputText({ row, secondRow, target }: RowPosition, game: Description | undefined): string {
  if (game?.hasBoard && row.length <= LONGEST_ROW && Math.max(...row) <= LONGEST_ROW) return `"${boardOf(row) || "-"}"`;
  const list = (values: number[]): string =>
    `[${values.slice(0, LONGEST_ROW).join(", ")}${values.length > LONGEST_ROW ? ", …" : ""}]`;
  return target === undefined ? list(row) + (secondRow ? `, ${list(secondRow)}` : "") : `${row.length}, ${target}`;
}

/** The known mistake that explains the wrong answers. */
export function causeOf({ said, truth }: WrongRow, idea: Idea | null): string | false {
  if (idea) return say(idea === "greedy" ? "check.row.greedy" : "check.row.swapped");
  const isNarrow = (answer: unknown): boolean => answer === (Number(answer) | 0);
  return isNarrow(said) && typeof truth === "number" && !isNarrow(truth) && say("check.row.overflow");
}
