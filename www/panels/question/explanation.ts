// What the reader is told once they have answered.

import "../../words/en/exercise.js";
import "../../words/en/row-answers.js";
import type { VNode } from "preact";
import type { GameRecord } from "../../engine/results.js";
import { isRow } from "../../engine/rows.js";
import { type Posed, truthOf } from "../../model/exercise/who-wins.js";
import type { Players } from "../../model/figure/settings.js";
import { playerAt, winnerAt } from "../../model/game/record.js";
import { player } from "../../ui/marks.js";
import { moveLeaving, moveOrder, needsOwnWords } from "../../words/moves.js";
import { leftText, moveText } from "../../words/numbers.js";
import { rowReason, slipText, startLabel } from "../../words/row-answers.js";
import { joined, say, weave } from "../../words/say.js";
import { outcome, reason } from "../verdict.js";

type Told = Extract<Posed, { stage: "told" }>;

export function finding({ position, best, record, answer, isRight }: Told, players: Players): (string | VNode)[] {
  const [side, truth] = [winnerAt(record, 0), truthOf(record)];
  const kind = !answer ? "told" : isRight ? "right" : answer.claim === truth ? "wrongMove" : "wrong";
  const values = { player: player(playerAt(players, side), side), position: startLabel(position) };
  // Where points are scored, a move may keep the win and still not be best.
  if (kind === "wrongMove" && best.decision.scores) return [say("pose.notBest")];
  if (record.isSolo) return answer ? [say("pose.best")] : outcome(best.record, "best", players);
  return weave(truth === "tie" && kind !== "wrongMove" ? `pose.tie.${kind}` : `question.${kind}`, values);
}

/** How the second player answers the line's first move. */
function refutation(record: GameRecord, [first, second]: Players): string {
  const [opening, reply] = record.turns;
  if (!opening) return "";
  if (needsOwnWords(opening.move) || needsOwnWords(reply?.move)) {
    const values = { act: moveOrder(opening.move), second };
    return reply
      ? say("question.met", { ...values, reply: moveLeaving({ ...reply, to: record.line[2] ?? 0 }) })
      : say("question.stuck", values);
  }
  const move = moveText(opening.move);
  if (!reply) return say("question.noReply", { first, second, move });
  const left = leftText(record.line[2] ?? 0, reply.pile);
  return say("question.reply", { first, second, move, reply: moveText(reply.move), left });
}

export function explanation({ position, best, record }: Told, players: Players): string {
  const { missed, act } = record.turns[0] ?? {};
  if (isRow(position)) {
    const slip = missed && act ? slipText(act, best.decision.scores && record.margins, players[0], record.isSolo) : "";
    return joined(slip, rowReason(slip ? best.record : record, players));
  }
  if (needsOwnWords(missed))
    return joined(refutation(record, players), say("outcome.firstMove", { act: moveOrder(missed) }));
  if (missed) return joined(refutation(record, players), say("question.better", { better: moveText(missed) }));
  const why = reason({ ...best, record }, players);
  return winnerAt(record, 0) === 0 ? why : joined(why, refutation(record, players));
}
