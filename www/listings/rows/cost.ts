// How the time and space of a row's listing grow, read off its recurrence.

import type { RowGame, Solver } from "../../engine/results.js";
import { isRolling, sectionOf } from "./recurrence.js";

const POWERS = ["1", "n", "n²", "n³"];

function indicesOf(game: RowGame): number {
  return sectionOf(game, "size").split(",").length;
}

/** The power of n in a table's time: one for each index, and one for a loop over the moves that no number caps. */
export function degreeOf(game: RowGame): number {
  return indicesOf(game) + Number(/for \w in (?!.*min\(\d,)/.test(sectionOf(game, "function")));
}

/** What goes inside each O(). A time that is exponential is left out. */
export function costOf(solver: Solver, game: RowGame): [time: string | undefined, space: string] {
  const shortcut = sectionOf(game, "setup") + sectionOf(game, "shortcut");
  if (solver === "shortcut") return [/ranking/.test(shortcut) ? "n log n" : "n", /zeros\(n/.test(shortcut) ? "n" : "1"];
  if (solver === "recursive") return [game.layout === "subset" ? "n!" : undefined, "n"];
  if (game.layout === "subset") return ["n × 2ⁿ", "2ⁿ"];
  return [POWERS[degreeOf(game)], POWERS[solver === "bottom-up" && isRolling(game) ? 1 : indicesOf(game)] as string];
}
