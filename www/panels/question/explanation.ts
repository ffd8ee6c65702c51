// What the reader is told once they have answered.

import "../../words/en/exercise.js";
import type { VNode } from "preact";
import type { Story } from "../../engine/results.js";
import type { Posed } from "../../model/exercise/who-wins.js";
import type { Players } from "../../model/figure/settings.js";
import { moveOfTurn, playerAt, winnerAt } from "../../model/game/story.js";
import { player } from "../../ui/marks.js";
import { leftText, moveText, positionLabel } from "../../words/numbers.js";
import { joined, say, weave } from "../../words/say.js";
import { reason } from "../verdict.js";

type Told = Extract<Posed, { stage: "told" }>;

export function finding({ position, story, answer, isRight }: Told, players: Players): (string | VNode)[] {
  const side = winnerAt(story, 0);
  const hasWinner = answer?.firstPlayerWins === (side === 0);
  const kind = !answer ? "told" : isRight ? "right" : hasWinner ? "wrongMove" : "wrong";
  return weave(`question.${kind}`, {
    player: player(playerAt(players, side), side),
    position: positionLabel(position),
  });
}

/** How the second player answers the line's first move. */
function refutation(story: Story, [first, second]: Players): string {
  const [opening, reply] = story.turns;
  if (!opening) return "";
  const move = moveText(moveOfTurn(story, opening));
  if (!reply) return say("question.noReply", { first, second, move });
  const left = leftText(story.line[2] ?? 0, reply.pile);
  return say("question.reply", { first, second, move, reply: moveText(moveOfTurn(story, reply)), left });
}

export function explanation({ best, story }: Told, players: Players): string {
  const missed = story.turns[0]?.missed;
  if (missed) return joined(refutation(story, players), say("question.better", { better: moveText(missed) }));
  const why = reason({ ...best, story }, players);
  return story.wins[0] ? why : joined(why, refutation(story, players));
}
