// Each solver as a program for the reader, where piles split or are tied together.
// It is derived from the game's recurrence, whose sections `src/game/listings.rs` describes.

import type { Description, Solver } from "../engine/results.js";
import { LANGUAGES, type Language, type Line } from "./languages.js";
import { DIALECTS } from "./rows/dialects.js";
import { inside, sectionOf } from "./rows/recurrence.js";
import { type LanguageName, spell } from "./rows/spelling.js";

/** Whether the memo's listing stands in for the table's, as the positions have no two indices. */
export function lacksTable(solver: Solver, game: Description): boolean {
  return solver === "bottom-up" && game.recurrence !== null && !sectionOf(game, "cells");
}

/** Puts statements in the place of each `try`. `write` is given the position that the move leaves, and the line's role. */
function trying(moves: string, write: (next: string, role: string) => string): string {
  return moves.replace(/^( *)try (.*)( @.*)/gm, (_, indent, next, role) => write(next, role).replace(/^/gm, indent));
}

function byNimValues(game: Description, { mex: [, seen, add, isSeen] }: Language): string[] {
  const cell = [
    `$${seen}`,
    trying(sectionOf(game, "parts"), () => `seen.${add}(nim[left] ^ nim[right]) @try`),
    "# mex: the least value not seen",
    `while ${isSeen.replace("[i]", "[size]")} @mex\n nim[size] += 1`,
  ];
  const table = `nim = zeros(n + 1)\n${inside("for size in 0..n", cell.join("\n"))}`;
  if (!Array.isArray(game.position)) return [table, "return nim[n] != 0 @answer"];
  return [
    "n = 0\nfor pile in piles\n n = max(n, pile)",
    table,
    "total = 0\nfor pile in piles\n total ^= nim[pile] @xor\nreturn total != 0 @answer",
  ];
}

/** The loops over a position's moves, in the order in which the solver tries them. */
function movesOf(game: Description, language: LanguageName): string {
  const parts = sectionOf(game, "parts").replace(/half\((.*)\)/, "$1");
  const splits = trying(parts, () => `${DIALECTS[language].split.replace(/^/gm, "$")}\ntry rest @try`);
  const moves =
    sectionOf(game, "moves").replace("copy", `$$${LANGUAGES[language].copy}`) ||
    inside("for p in 0..n - 1\n size = piles[p]", splits);
  if (game.order === "smallest-first") return moves;
  return moves
    .replace(/ in (.*)\.\.(.*)/g, " in $2..$1 down")
    .split(/\n(?! )/)
    .reverse()
    .join("\n");
}

/** Recursion, the memo and the table share one function, which says whether a position wins. */
function byPositions(solver: Solver, game: Description, language: LanguageName): string[] {
  const [size, memo] = [sectionOf(game, "size"), LANGUAGES[language].memos.piles];
  const isTable = solver === "bottom-up" && size;
  const hasMemo = solver !== "recursive" && !isTable;
  const ask = (position: string): string =>
    isTable ? `recall(dp[${position.replace(", ", "][")}])` : `wins(${position})`;
  const give = (wins: string): string => {
    if (!hasMemo) return `return ${wins}`;
    return size ? `keep memo[i][j] = ${wins}` : memo.keep(true).join("\n").replace(/true/gi, wins);
  };
  const recall = size
    ? "if known(memo[i][j])\n return recall(memo[i][j]) @memo"
    : `${memo.key ? `$${memo.key}\n` : ""}if ${memo.has}\n return ${memo.get} @memo`;
  const body = [
    hasMemo ? recall : "",
    size ? "" : "n = length(piles)",
    game.misere ? "isStuck = true" : "",
    trying(
      movesOf(game, language),
      (next, role) =>
        `${game.misere ? "isStuck = false\n" : ""}${inside(`if not ${ask(next)}${role}`, `${give("true")} @win`, 1)}`,
    ),
    `${give(game.misere ? "isStuck" : "false")} @lose @stuck`,
  ];
  return [
    solver === "recursive" ? "" : `${isTable ? "dp" : "memo"} = ${size ? `unknowns(${size})` : "map()"}`,
    "# Does the player to move win?",
    inside(`def wins(${size ? "i, j" : "piles"})`, body.filter(Boolean).join("\n"), 1),
    isTable ? inside(sectionOf(game, "cells"), "dp[i][j] = wins(i, j)") : "",
    `return ${ask(sectionOf(game, "start") || "start")} @answer`,
  ];
}

export function pilesListing(solver: Solver, game: Description, language: LanguageName): Line[] {
  const [dialect, isClosed, isByPile] = [DIALECTS[language], solver === "closed-form", solver === "nim-values"];
  const [count, wide, flag, , list] = dialect.types;
  const number = isClosed ? wide : count;
  const numbers = isByPile && !Array.isArray(game.position) ? "n" : sectionOf(game, "given");
  const parameters: [string, string][] = numbers
    ? numbers.split(", ").map((name) => [name, number])
    : [[isClosed || isByPile ? "piles" : "start", list.replace("#", number)]];
  const parts = isClosed
    ? [sectionOf(game, "shortcut")]
    : [
        sectionOf(game, "setup"),
        ...(isByPile ? byNimValues(game, LANGUAGES[language]) : byPositions(solver, game, language)),
      ];
  const text = parts.filter(Boolean).join("\n");
  // The closed forms for a list of piles are problems of CSES.
  const hasTests = isClosed && !numbers;
  return dialect.program({
    ...spell({ parameters, text, isWide: isClosed, isScored: false }, language),
    name: "canWin",
    result: flag,
    readsInput: hasTests,
    hasTests,
  });
}
