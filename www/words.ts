// Numbers, positions and names as the reader sees them.

import type { Move, Position, Solver } from "./engine/results.js";

const grouping = new Intl.NumberFormat("en-US");
const threeFigures = new Intl.NumberFormat("en-US", { maximumSignificantDigits: 3 });
/** A count with more digits than this is shown as a power of ten, with its digits on request. */
export const LONGEST_COUNT = 15;

const GAME_NAMES = new Map([
  ["cube", "Cubes"],
  ["triangular", "Triangular numbers"],
  ["prime", "Primes"],
  ["fibonacci", "Fibonacci numbers"],
]);

export const SOLVER_NAMES: Record<Solver, string> = {
  auto: "Auto",
  recursive: "Recursive",
  "top-down": "Top-down",
  "bottom-up": "Bottom-up",
  sieve: "Sieve",
  parity: "Parity",
  "nim-values": "Nim-values",
};

export function gameName(game: string): string {
  if (/^\d/.test(game)) return `Take ${shortList(game.split(","), 5)}`;
  return GAME_NAMES.get(game) ?? capitalise(game.replaceAll("-", " "));
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function digits(value: number | string): string {
  return grouping.format(typeof value === "string" ? BigInt(value) : value);
}

export function counted(value: number | string, noun: string): string {
  return `${digits(value)} ${noun}${String(value) === "1" ? "" : "s"}`;
}

export function power(exponent: number): string {
  return `10${String(exponent).replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(Number(digit)))}`;
}

export function roughly(count: string): string {
  if (count.length <= LONGEST_COUNT) return digits(count);
  return `${count.charAt(0)}.${count.slice(1, 3)} × ${power(count.length - 1)}`;
}

export function duration(milliseconds: number): string {
  if (milliseconds >= 1000) return `${threeFigures.format(milliseconds / 1000)} s`;
  if (milliseconds > 0.09) return `${threeFigures.format(milliseconds)} ms`;
  return milliseconds > 0 ? `${threeFigures.format(milliseconds * 1000)} µs` : "under 1 ms";
}

export function wait(seconds: number): string {
  return seconds < 90 ? counted(Math.ceil(seconds), "second") : counted(Math.round(seconds / 60), "minute");
}

export function size(bytes: number): string {
  if (bytes < 1000) return `${bytes} B`;
  return bytes < 1e6 ? `${threeFigures.format(bytes / 1000)} KB` : `${threeFigures.format(bytes / 1e6)} MB`;
}

/** Only the items that are shown are written out. */
export function shortList<Item>(items: readonly Item[], most: number, write: (item: Item) => string = String): string {
  const rest = items.length - most;
  const shown = (rest > 1 ? items.slice(0, most) : items).map((item) => write(item));
  const text = shown.join(shown.some((item) => item.includes(",")) ? "; " : ", ");
  return rest > 1 ? `${text} and ${digits(rest)} more` : text;
}

export function pilesOf(position: Position): number[] {
  return typeof position === "number" ? [position] : position;
}

export function positionText(position: Position): string {
  if (typeof position === "number") return digits(position);
  // Commas separate the piles, so narrow spaces group their digits.
  return `(${position.map((pile) => digits(pile).replaceAll(",", "\u202f")).join(", ")})`;
}

/** Readers count piles from 1. */
export function moveText(move: Move): string {
  return typeof move === "number" ? digits(move) : `${digits(move.take)} from pile ${move.pile + 1}`;
}

export function outcome(wins: boolean): string {
  return wins ? "winning" : "losing";
}

/** Who is to move after this many moves. */
export function playerAt(players: readonly [string, string], step: number): string {
  return step % 2 === 0 ? players[0] : players[1];
}
