// A move in words, where an amount and a pile do not say all: a split, a move down the stairs, or one in several piles.

import "./en/moves.js";
import "./en/other-moves.js";
import type { ListedMove, Move } from "../engine/results.js";
import { digits, FEW_PILES, leftText, moveText, shortList, writtenOut } from "./numbers.js";
import { say } from "./say.js";

export type SplitMove = Extract<Move, { left: number }>;
export type TiedMove = Extract<Move, { onto: number } | { piles: unknown }>;

const LISTED_PILES = 6;

export function isSplit(move: Move | null | undefined): move is SplitMove {
  return typeof move === "object" && move !== null && "left" in move;
}

/** Whether "take {move}" would not do for it. */
export function needsOwnWords(move: Move | null | undefined): move is SplitMove | TiedMove {
  return isSplit(move) || (typeof move === "object" && move !== null && ("onto" in move || "piles" in move));
}

function splitText({ take, left, right }: SplitMove): string {
  const values = { take, left, right, size: take + left + right, rest: left + right };
  if (take === 0) return say("move.cut", values);
  if (left && right) return say("move.split", values);
  return say(right ? "move.leftEnd" : left ? "move.rightEnd" : "move.whole", values);
}

/** What to do, as on a button: "Take 2 from 11, leaving 1 and 8". Readers count piles from 1. */
export function moveOrder(move: Move): string {
  if (!needsOwnWords(move)) return say("move.take", { amount: moveText(move) });
  if (isSplit(move)) return splitText(move);
  const { take } = move;
  if ("onto" in move) return say("move.down", { take, from: move.pile + 1, to: move.onto + 1 });
  if (move.piles === "odd") return say("move.oddPiles");
  const piles = move.piles.map((pile) => pile + 1);
  if (piles.length === 2) return say("move.twoPiles", { take, one: piles[0] as number, two: piles[1] as number });
  return say("move.piles", { take, piles: shortList(piles, LISTED_PILES, digits) });
}

/** As `moveOrder`, with what the move leaves. A split has said that already, and among many piles names its own. */
export function moveLeaving({ move, to, pile }: Pick<ListedMove, "move" | "to" | "pile">): string {
  if (!needsOwnWords(move)) return say("moves.move", { move: moveText(move), position: leftText(to, pile) });
  const [act, position] = [moveOrder(move), writtenOut(to)];
  if (isSplit(move))
    return (to as number[]).length > FEW_PILES ? say("move.inPile", { act, pile: move.pile + 1 }) : act;
  return position ? say("move.leaving", { act, position }) : act;
}

/** A few characters for an arrow, beside the position that the move leaves. */
export function moveMark(move: Move): string {
  if (typeof move !== "object") return typeof move === "number" ? `−${digits(move)}` : move;
  if (isSplit(move) && move.take === 0) return `${digits(move.left)}|${digits(move.right)}`;
  if ("onto" in move) return `↓${digits(move.take)}`;
  const taken = `−${digits(move.take)}`;
  if (!("piles" in move)) return taken;
  return move.piles.length === 2 ? `${taken} ${taken}` : `${taken}×${move.piles === "odd" ? "…" : move.piles.length}`;
}
