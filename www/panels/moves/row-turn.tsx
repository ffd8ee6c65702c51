// The parts of the reader's turn that are worded by what a move does to a row.

import "../../words/en/play.js";
import "../../words/en/row-stage.js";
import type { VNode } from "preact";
import type { Act, GameRecord, ListedMove } from "../../engine/results.js";
import type { Playing, Turn } from "../../model/game/play.js";
import { moverAt } from "../../model/game/record.js";
import { scoresAt } from "../../model/game/scores.js";
import { LONGEST_ROW } from "../../stage/row/captions.js";
import { takingStone } from "../../stage/row/view.js";
import { badge } from "../../ui/marks.js";
import { MoveField } from "../../ui/move-field.js";
import { actText } from "../../words/acts.js";
import { signed, stateLabel } from "../../words/numbers.js";
import { phrase, say } from "../../words/say.js";
import { sizeForAny } from "../../words/text-size.js";
import { linesOf, type Outline, writtenRow } from "../panel.js";

const BUTTON_WIDTH = 200;
/** With its row and its two moves. */
const LONGEST_MISTAKE = 132;

/** The room for the buttons, each line of which is this high, and for the word on a mistake. More buttons scroll. */
export function rowTurnRoom(outline: Outline, line: number): { options: number; mistake: number } {
  const lines = Math.ceil(
    Math.min(3, writtenRow(outline).length) / Math.max(1, Math.floor(outline.width / BUTTON_WIDTH)),
  );
  return {
    options: Math.min(140, lines * line),
    mistake: 18 + 19 * linesOf(sizeForAny(LONGEST_MISTAKE, /^rowPlay.(cost|mistake)/), 13, outline.width - 20),
  };
}

/** With its points, where the words do not give them. */
export function actChoice(act: Act): string {
  return /drop|keep|merge|First/.test(act.kind) ? `${actText(act)} (${signed(act.points)})` : actText(act);
}

/** How the whole game ends after a move that scores, with best play. */
export function marginHint(margin: number, { record, step, legal }: Turn, player: string): VNode {
  const [first, second] = scoresAt(record, step);
  const lead = margin + (moverAt(record, step) ? second - first : first - second);
  const isBest = legal.every((other) => (other.margin ?? margin) <= margin);
  if (record.isSolo) return badge(isBest, say("rowPlay.hintEnds", { count: lead }));
  if (lead === 0) return <span class="badge unjudged">{say("rowPlay.hintTies")}</span>;
  return badge(lead > 0, say(lead > 0 ? "rowPlay.hintWins" : "rowPlay.hintLoses", { player, count: Math.abs(lead) }));
}

export function rowMistake({ line, turns, isSolo }: GameRecord, step: number, player: string): string {
  const { act, missedAct, cost } = turns[step] ?? {};
  return say(cost ? `rowPlay.cost${isSolo ? "Alone" : ""}` : "rowPlay.mistake", {
    position: stateLabel(line[step] ?? 0, undefined, LONGEST_ROW),
    player,
    move: actText(act as Act),
    better: actText(missedAct as Act),
    count: cost ?? 0,
  });
}

/** The way to a move that is hard to find in the list, or not in it. An end of the row needs none. */
export function rowMoveField({ move, act }: ListedMove, play: Playing, isHeir: boolean): VNode | undefined {
  if (/(take|drop)[LR]/.test(act?.kind ?? "")) return undefined;
  const isStone = move === takingStone(act?.first ?? 0);
  const isCut = !isStone && typeof move === "string";
  const label = isCut ? say("rowPlay.typeMove", { move }) : say(isStone ? "rowPlay.typeStone" : "play.amount");
  // Readers count stones from 1.
  const reading = {
    move: takingStone(Number(play.typed.text.replace(/[\s,]/g, "")) - 1),
    sentences: [phrase("rowPlay.noStone")],
  };
  const submit = (): void => play.moveTyped(isStone ? reading : undefined);
  return <MoveField id="amount" {...{ label, isHeir, submit }} move={play.typed} isNumeric={!isCut} />;
}
