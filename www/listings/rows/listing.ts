// A solver for a row as a program for the reader, with the judge's own signature.

import type { Solver } from "../../engine/results.js";
import { LANGUAGES, type Line, plain } from "../languages.js";
import { costOf } from "./cost.js";
import { DIALECTS } from "./dialects.js";
import { type RowSubject, solverText } from "./recurrence.js";
import { type LanguageName, spell } from "./spelling.js";

const INT_LIMIT = 2 ** 31;

/** Whether a score could outgrow an `int`, on the judge's rows or on this one. */
function needsWide({
  position: { row, secondRow = [], target = 0 },
  rowGame: { problem, isSolo },
}: RowSubject): boolean {
  const size = row.concat(secondRow).reduce((sum, value) => sum + Math.abs(value), 0);
  // A lone player scores the same stones again and again. Their sum halves each time, unless some are negative.
  const times = isSolo && row.some((value) => value < 0) ? row.length : 2;
  return Math.max(size * times, target, 2 * problem.lengths[1] * problem.values[1]) >= INT_LIMIT;
}

/** Whether the memo's calls on this row would overflow the stack, if the listing did nothing about it. */
export function isDeep({ position, rowGame }: RowSubject, language: LanguageName): boolean {
  return rowGame.layout !== "subset" && position.count > LANGUAGES[language].stackDepth;
}

/** In ASCII, which every compiler takes. */
function costInWords(solver: Solver, { rowGame }: RowSubject): string {
  const [time, space] = costOf(solver, rowGame);
  const words = `${time ? `O(${time})` : "Exponential"} time, O(${space}) space`;
  return words.replace(/[²³ⁿ]/g, (power) => `^${power.normalize("NFKD")}`).replace("×", "*");
}

export function rowListing(solver: Solver, subject: RowSubject, language: LanguageName): Line[] {
  const { problem, hasTarget, isScored } = subject.rowGame;
  const [dialect, isWide] = [DIALECTS[language], needsWide(subject)];
  const [count, wide, flag, word, list] = dialect.types;
  const number = isWide ? wide : count;
  const numbers = list.replace("#", number);
  // A judge with a target gives only the largest number, which will do where the row is 1, 2, 3 and so on.
  const isCounted = hasTarget && subject.position.row.every((value, index) => value === index + 1);
  const [first = "", second] = problem.parameters;
  const row = hasTarget && !isCounted ? "numbers" : first;
  const parameters: [string, string][] = [[row, isCounted ? count : numbers]];
  if (second) parameters.push([second, hasTarget ? number : numbers]);

  let text = solverText(solver, subject, isDeep(subject, language));
  if (isCounted)
    text = text.replace("length(a)", "a").replace("sum(a)", "half(n * (n + 1))").replaceAll("a[i]", "i + 1");
  if (text.includes("prefix")) text = text.replace("sum(a)", "prefix[n]");
  // Comments are matched only to be left alone.
  text = text.replace(/#.*|\b(a|b|target)\b/g, (all, name) => (name === "a" ? row : name ? second : all) ?? "");

  const results = { wins: flag, "does-not-lose": flag, winner: word, sign: count, total: number, margin: number };
  return [
    ...plain(`${LANGUAGES[language].comment} ${costInWords(solver, subject)}`),
    ...dialect.program({
      ...spell({ parameters, text, isWide, isScored }, language),
      name: problem.function,
      result: results[problem.asks],
      readsInput: problem.readsInput,
    }),
  ];
}
