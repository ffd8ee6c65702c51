// The words on the buttons of a turn with piles, and its field for a typed move.

import "../../words/en/moves.js";
import "../../words/en/play.js";
import type { VNode } from "preact";
import type { ListedMove, Phrase } from "../../engine/results.js";
import { BOTH, type Playing, type Turn } from "../../model/game/play.js";
import { pilesOf } from "../../model/game/record.js";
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

/** Readers count piles from 1 and the engine from 0, so its word on a pile that is not there would mislead. */
function readingOf(text: string, { record, step, pile, legal }: Turn): Reading | undefined {
  const words = text.match(/[^\s,;]+/g) ?? [];
  const { move } = legal[legal.length >> 1] as ListedMove;
  if (pile === BOTH) return { move: { piles: [0, 1], take: text } };
  if (!isSplit(move) && record.kind !== "odd-piles") return undefined;
  const sizes = pilesOf(record.line[step] ?? 0);
  const piles = words.slice(0, isSplit(move) ? 1 : undefined).map((word) => Number(word) - 1);
  const example = isSplit(move) ? `${move.pile + 1} ${move.take} ${move.left}` : "1 2";
  const refused = (sentence: Phrase): Reading => ({ move: "?", sentences: [sentence] });
  if (isSplit(move) ? words.length !== 3 : words.length === 0) return refused(phrase("play.typeLike", { example }));
  if (!piles.every((one) => one in sizes)) return refused(phrase("play.noPile", { count: sizes.length }));
  return { move: isSplit(move) ? { pile: piles[0], take: words[1], left: words[2] } : { piles, take: 1 } };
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
