// The points of a game on a row, at each step of its line.

import type { GameRecord } from "../../engine/results.js";
import { once } from "../../once.js";
import { moverAt } from "./record.js";

/** The first player's points, and the second's. */
export type Scores = [number, number];

const scoresOf = once((record: GameRecord): Scores[] => {
  const all: Scores[] = [[0, 0]];
  record.turns.forEach(({ act }, step) => {
    const [[first, second], points] = [all[step] as Scores, act?.points ?? 0];
    all.push(moverAt(record, step) ? [first, second + points] : [first + points, second]);
  });
  return all;
});

/** The points that have been scored after this many moves. */
export function scoresAt(record: GameRecord, step: number): Scores {
  return scoresOf(record)[step] ?? [0, 0];
}

/** The totals that the game ends with, with best play from this step. There are none where nothing is scored. */
export function outlookAt({ outlooks }: GameRecord, step: number): Scores | undefined {
  return outlooks[step] ?? outlooks.at(-1);
}

/** Whether best play from this step ends level. A lone player has nobody to tie with. */
export function isTiedAt({ margins, isSolo }: GameRecord, step: number): boolean {
  return margins[step] === 0 && !isSolo;
}
