// The words on the buttons of a turn with piles, and its field for a typed move.

import "../../words/en/play.js";
import type { VNode } from "preact";
import type { ListedMove } from "../../engine/results.js";
import { BOTH, type Playing, type Turn } from "../../model/game/play.js";
import type { Reading } from "../../model/game/typed-move.js";
import { MoveField } from "../../ui/move-field.js";
import { isSplit, moveOrder, needsOwnWords } from "../../words/moves.js";
import { digits, moveText } from "../../words/numbers.js";
import { phrase, say } from "../../words/say.js";

/** What a run of buttons has in common, so that each says only the rest. */
export function headingOf({ move, take }: ListedMove, { record }: Turn): string | undefined {
  if (isSplit(move)) return say(take ? "play.leaving" : "play.cutting", { take, size: take + move.left + move.right });
  return record.kind === "odd-piles" ? say("play.fromPiles") : undefined;
}

export function choiceText({ move, take, pile: first = 0 }: ListedMove, { record, pile }: Turn): string {
  if (isSplit(move)) return [move.left, move.right].filter(Boolean).map(digits).join(" + ") || "0";
  if (record.kind === "odd-piles") {
    const { piles = [first] } = move as { piles?: number[] | "odd" };
    return piles === "odd" ? moveOrder(move) : piles.map((one) => one + 1).join(", ");
  }
  if (pile !== undefined) return say(record.kind === "stairs" ? "play.down" : "play.take", { take });
  return needsOwnWords(move) ? moveOrder(move) : say("play.take", { take: moveText(move) });
}

/** Readers count piles from 1. */
function readingOf(text: string, { record: { kind }, pile, legal }: Turn): Reading | undefined {
  const words = text.match(/[^\s,;]+/g) ?? [];
  const piles = words.map((word) => Number(word) - 1);
  const unread = (example: string): Reading => ({ move: "?", sentences: [phrase("play.typeLike", { example })] });
  const { move } = legal[legal.length >> 1] as ListedMove;
  if (isSplit(move)) {
    const isRead = words.length === 3 && Number(piles[0]) >= 0;
    if (!isRead) return unread(`${move.pile + 1} ${move.take} ${move.left}`);
    return { move: { pile: piles[0], take: words[1], left: words[2] } };
  }
  if (kind === "odd-piles")
    return piles[0] !== undefined && piles.every((one) => one >= 0) ? { move: { piles, take: 1 } } : unread("1 2");
  return pile === BOTH ? { move: { piles: [0, 1], take: text } } : undefined;
}

export function pileMoveField(now: Turn, play: Playing, isHeir: boolean): VNode {
  const { kind } = now.record;
  const key = kind === "split" ? "play.typeSplit" : kind === "odd-piles" ? "play.typePiles" : "play.amount";
  const submit = (): void => play.moveTyped(readingOf(play.typed.text, now));
  return (
    <MoveField
      id="amount"
      label={say(key)}
      move={play.typed}
      isNumeric={key === "play.amount"}
      {...{ isHeir, submit }}
    />
  );
}
