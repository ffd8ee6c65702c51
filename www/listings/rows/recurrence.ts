// Each solver for a row, derived from the game's recurrence and still in its notation.
// `src/game/rows/recurrences.rs` describes that notation.

import type { Description, RowGame, RowPosition, Solver } from "../../engine/results.js";

/** What a row's listing is printed from. */
export type RowSubject = Pick<Description, "order"> & { position: RowPosition; rowGame: RowGame };

type Section = "setup" | "function" | "start" | "size" | "bases" | "cells" | "shortcut" | "python" | PileSection;
type PileSection = "parts" | "moves" | "given";

/** A table with more cells than this does not fit a judge's memory in every language. */
const MOST_CELLS = 1e7;

/** What gives the judge its answer. `$` is the score, and a line that is indented belongs to the test above it. */
const ANSWERS = {
  wins: "return $ > 0",
  "does-not-lose": "return $ >= 0",
  margin: "return $",
  total: "# Alice's total, from the sum and her lead\nreturn half(sum(a) + $)",
  winner: 'margin = $\nif margin > 0\n return "Alice" @ahead\nif margin < 0\n return "Bob" @behind\nreturn "Tie"',
  sign: "margin = $\nif margin > 0\n return 1 @ahead\nif margin < 0\n return -1 @behind\nreturn 0",
};

/** A section that the recurrence lacks is empty. */
export function sectionOf({ recurrence }: { recurrence: string | null }, name: Section): string {
  return recurrence?.split(`[${name}]\n`)[1]?.split("\n[")[0] ?? "";
}

/** Whether the table keeps only the stretches of one length, as the whole would be too large at the judge's bound. */
export function isRolling({ layout, problem }: RowGame): boolean {
  return layout === "stretch" && problem.lengths[1] ** 2 > MOST_CELLS;
}

/** `body` inside each of these loops, or as deep as is said under another heading. */
export function inside(loops: string, body: string, depth = loops.split("for ").length - 1): string {
  return `${loops}\n${body.replace(/^/gm, " ".repeat(depth))}`;
}

/** The moves from the last to the first: loops run down, and the two sides change places. */
function reversed(moves: string): string {
  return moves
    .replace(/ in (.*)\.\.(.*)/, " in $2..$1 down")
    .replace(/((?: *if .*\n)?.*@try\n)((?: *if .*\n)?.*@right\n)/, "$2$1");
}

/** What ends the judge's function, given the score. Unless two players share points, the score is the answer. */
function answer({ isScored, isSolo, problem }: RowGame, score: string): string {
  const lines = ANSWERS[isScored && !isSolo ? problem.asks : "margin"].replace("$", score);
  return `${lines.replace("margin = margin\n", "")} @answer`;
}

/** The recursion's heading, as a call. */
function callOf(recursion: string): string {
  return /^def (.*)/m.exec(recursion)?.[1] ?? "";
}

/** Each `return` stores its value, and a call first looks itself up. */
function withMemo(game: RowGame, recursion: string, isDeep: boolean): string[] {
  const [call, size] = [callOf(recursion), sectionOf(game, "size")];
  const indices = call.split(/\W+/).slice(1, size.split(",").length + 1);
  const cell = `memo[${indices.join("][")}]`;
  return [
    `memo = unknowns(${size})`,
    recursion
      .replaceAll("return ", `keep ${cell} = `)
      .replace(`def ${call}`, `$&\n if known(${cell})\n  return recall(${cell}) @memo`),
    isDeep ? `# Spare the stack: do short rows first.\n${inside(sectionOf(game, "cells"), call)}` : "",
    answer(game, sectionOf(game, "start")),
  ];
}

/** Each call becomes a cell, and each `return` fills one. The base case is `index == value`. */
function asTable(game: RowGame, recursion: string): string[] {
  const [comment = "", , test = "", base = "", ...moves] = recursion.split(/\n ?/);
  const [, index, value = ""] = /(\w+) == (.*)/.exec(test) ?? [];
  const [call, kept] = [callOf(recursion), isRolling(game) ? 1 : 2];
  // The second argument may have brackets of its own.
  const calls = RegExp(`${call.split("(")[0]}\\(([^,)]*)(?:, ((?:\\(.*?\\)|[^)])*))?\\)`, "g");
  const asCells = (text: string, count: number): string =>
    text.replace(calls, (_, ...indices: string[]) => `dp[${indices.slice(0, count).filter(Boolean).join("][")}]`);
  const filling = [
    inside(sectionOf(game, "bases"), base.replace(" return", `${call.replace(RegExp(`\\b${index}\\b`), value)} =`)),
    inside(sectionOf(game, "cells"), moves.join("\n").replace("return", `${call} =`)),
    answer(game, sectionOf(game, "start")),
  ];
  return [
    asCells(comment, 2),
    kept > 1 ? "" : "# To save memory, dp[i] holds the latest j only.",
    `dp = zeros(${sectionOf(game, "size").split(",", kept)})`,
    ...filling.map((text) => asCells(text, kept)),
  ];
}

/** The body of the judge's function. With `isDeep`, a memo is filled in the table's order, so that calls never nest. */
export function solverText(solver: Solver, { rowGame: game, order }: RowSubject, isDeep: boolean): string {
  const written = sectionOf(game, "function");
  const recursion = order === "largest-first" ? reversed(written) : written;
  const body = (): string[] => {
    if (solver === "shortcut") return [sectionOf(game, "shortcut"), game.isScored ? answer(game, "margin") : ""];
    if (solver === "recursive") return [recursion, answer(game, sectionOf(game, "start"))];
    return solver === "top-down" ? withMemo(game, recursion, isDeep) : asTable(game, recursion);
  };
  return ["n = length(a)", sectionOf(game, "setup"), ...body()].join("\n").replace(/\n+(?=\n|$)/g, "");
}
