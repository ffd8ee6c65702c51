// A moment of a game on a row, and what has become of each of its stones.

import type { Act, GameRecord, RowGame, RowPosition } from "../../engine/results.js";
import type { Players } from "../../model/figure/settings.js";
import { type Moment, moverAt } from "../../model/game/record.js";
import { once } from "../../once.js";

/** The first of some neighbouring stones, and the one after the last, as places in the starting row. */
export type Span = [first: number, end: number];

export interface RowView extends Moment {
  game: RowGame;
  players: Players;
  width: number;
  height: number;
  start: RowPosition;
  position: RowPosition;
  /** The move that the reader is pointing at. */
  aim: Act | undefined;
}

/** Whether a move's stones go to its maker's shelf. Otherwise only its points do. */
export function isTaking({ kind }: Act): boolean {
  return !/drop|keep|merge/.test(kind);
}

/** The stones that a move from this position takes out of the row. */
export function goingIn({ kind, first, end }: Act, from: RowPosition): Span {
  if (kind === "keepLeft") return [end, from.end];
  return kind === "keepRight" ? [from.first, first] : [first, kind === "merge" ? end - 1 : end];
}

/** The stones that a move from this position scores. */
export function scoredIn({ kind, first, end }: Act, from: RowPosition): Span {
  return kind === "dropLeft" ? [end, from.end] : kind === "dropRight" ? [from.first, first] : [first, end];
}

/** Where along the row a move is made: on a stone, or at a cut and just inside the part that is kept. */
export function spotOf({ kind, first, end }: Act): number {
  return kind === "keepRight" ? first + 0.01 : end - (kind === "keepLeft" ? 0.01 : 0.5);
}

/** For each stone, the index of the turn in which it goes. */
const departuresOf = once(({ line, turns }: GameRecord): Int32Array => {
  const departures = new Int32Array((line[0] as RowPosition).count).fill(turns.length);
  for (const [index, { act }] of turns.entries())
    departures.fill(index, ...goingIn(act as Act, line[index] as RowPosition));
  return departures;
});

/** The sides are 0 and 1. A stone that was cut away or merged is nobody's. */
export const [NOBODY, IN_ROW] = [2, 3];

/** Who has each stone at this step. */
export function holderAt({ record, step }: Moment): (stone: number) => number {
  const departures = departuresOf(record);
  const isOwned = !/keep|merge/.test(record.turns[0]?.act?.kind ?? "");
  return (stone) => {
    const turn = departures[stone] as number;
    return turn >= step ? IN_ROW : isOwned ? moverAt(record, turn) : NOBODY;
  };
}

/** What a stone of the starting row is worth to a side. */
export function worthTo(side: number, stone: number, { row, secondRow }: RowPosition): number {
  return ((side === 1 && secondRow) || row)[stone] as number;
}

/** Where any stone may be taken, the move that takes this one. */
export function takingStone(stone: number): string {
  return `stone:${stone}`;
}
