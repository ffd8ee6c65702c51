// What the reader is told once they have answered.

import "../../words/en/exercise.js";
import type { VNode } from "preact";
import type { GameRecord } from "../../engine/results.js";
import type { Posed } from "../../model/exercise/who-wins.js";
import type { Players } from "../../model/figure/settings.js";
import { playerAt, winnerAt } from "../../model/game/record.js";
import { player } from "../../ui/marks.js";
import { leftText, moveText, positionLabel } from "../../words/numbers.js";
import { joined, say, weave } from "../../words/say.js";
import { reason } from "../verdict.js";

type Told = Extract<Posed, { stage: "told" }>;

export function finding({ position, record, answer, isRight }: Told, players: Players): (string | VNode)[] {
  const side = winnerAt(record, 0);
  const hasWinner = answer?.firstPlayerWins === (side === 0);
  const kind = !answer ? "told" : isRight ? "right" : hasWinner ? "wrongMove" : "wrong";
  return weave(`question.${kind}`, {
    player: player(playerAt(players, side), side),
    position: positionLabel(position),
  });
}

/** How the second player answers the line's first move. */
function refutation(record: GameRecord, [first, second]: Players): string {
  const [opening, reply] = record.turns;
  if (!opening) return "";
  const move = moveText(opening.move);
  if (!reply) return say("question.noReply", { first, second, move });
  const left = leftText(record.line[2] ?? 0, reply.pile);
  return say("question.reply", { first, second, move, reply: moveText(reply.move), left });
}

export function explanation({ best, record }: Told, players: Players): string {
  const missed = record.turns[0]?.missed;
  if (missed) return joined(refutation(record, players), say("question.better", { better: moveText(missed) }));
  const why = reason({ ...best, record }, players);
  return winnerAt(record, 0) === 0 ? why : joined(why, refutation(record, players));
}
