// A node of the game tree in words, for a screen reader and as its tooltip.

import "../../words/en/game-tree.js";
import "../../words/en/stage.js";
import { hiddenMoves, type TreeNode } from "../../model/game/folding.js";
import { playerAt } from "../../model/game/record.js";
import { say } from "../../words/say.js";
import { type Scene, winningStep } from "./marks.js";

export function describe(node: TreeNode, { players, isJudged }: Scene): string {
  const { path, pile: position, takes, wins, twin } = node;
  const [player, amount, count] = [playerAt(players, path.length % 2), path.at(-1), hiddenMoves(node)];
  const move = amount
    ? say("caption.takes", { player: playerAt(players, (path.length - 1) % 2), amount, position })
    : say("caption.starts", { player, count: position });
  const outlook = !isJudged
    ? say("caption.toMove", { player })
    : takes.length > 0
      ? say(wins ? "caption.winning" : "caption.losing", { position, player })
      : say("caption.over", { player, winner: playerAt(players, winningStep(node) % 2) });
  const rest = twin ? say("gameTree.repeat") : count > 0 ? say("gameTree.hidden", { count }) : "";
  return `${move}. ${outlook} ${rest}`.trim();
}
