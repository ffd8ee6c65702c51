// The two problems as online judges set them.

import type { Description } from "../engine/results.js";

export interface Judge {
  /** The function that the judge calls. */
  name: string;
  /** The largest n in its tests. */
  bound: number;
}

const JUDGES = new Map<string, Judge>([
  ["square", { name: "winnerSquareGame", bound: 100_000 }],
  ["divisor", { name: "divisorGame", bound: 1_000 }],
]);

export function judgeOf({ game, misere }: Pick<Description, "game" | "misere">): Judge | undefined {
  return misere ? undefined : JUDGES.get(game);
}
