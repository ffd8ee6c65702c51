// Picks the exercise's next position: losing as often as winning, and with no repeat while new ones remain.

import type { Nearby, Position } from "../../engine/results.js";

/** Used up in random order and then refilled, since a coin toss would give long runs of one answer. */
const OUTCOMES = [true, true, true, false, false, false];

function keyOf(position: Position): string {
  return JSON.stringify(position);
}

function takeAny<Item>(items: Item[]): Item | undefined {
  return items.splice(Math.floor(Math.random() * items.length), 1)[0];
}

export class PositionPicker {
  #outcomes: boolean[] = [];
  readonly #seen = new Set<string>();

  /** Picks one of `nearby`. Returns `current` only if there is no other. */
  pick(nearby: Nearby[], current: Position): Position {
    if (this.#outcomes.length === 0) this.#outcomes = [...OUTCOMES];
    const wanted = takeAny(this.#outcomes);
    const own = keyOf(current);
    this.#seen.add(own);
    const others = nearby.filter(({ position }) => keyOf(position) !== own);
    const fitting = others.filter(({ wins }) => wins === wanted);
    const pool = fitting.length > 0 ? fitting : others;
    const fresh = pool.filter(({ position }) => !this.#seen.has(keyOf(position)));
    return takeAny(fresh.length > 0 ? fresh : pool)?.position ?? current;
  }
}
