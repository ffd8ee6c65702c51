// A node of the game tree in words, for a screen reader and as its tooltip.

import "../../words/en/game-tree.js";
import "../../words/en/stage.js";
import { hiddenMoves, sideAt, type TreeNode, winnerOf } from "../../model/game/folding.js";
import { playerAt } from "../../model/game/record.js";
import { moveText, positionLabel } from "../../words/numbers.js";
import { say } from "../../words/say.js";
import type { Scene } from "./marks.js";

export function describe(node: TreeNode, { players, isJudged }: Scene): string {
  const { path, parent, moves, wins, twin } = node;
  const [player, last, count] = [playerAt(players, node.side), path.at(-1), hiddenMoves(node)];
  const position = positionLabel(node.position, parent?.position);
  const move = last
    ? say("caption.takes", { player: playerAt(players, sideAt(path.length - 1)), amount: moveText(last), position })
    : typeof node.position === "number"
      ? say("caption.starts", { player, count: node.position })
      : say("caption.startsPiles", { player, position });
  const outlook = !isJudged
    ? say("caption.toMove", { player })
    : moves.length > 0
      ? say(wins ? "caption.winning" : "caption.losing", { position, player })
      : say("caption.over", { player, winner: playerAt(players, winnerOf(node)) });
  const rest = twin ? say("gameTree.repeat") : count > 0 ? say("gameTree.hidden", { count }) : "";
  return `${move}. ${outlook} ${rest}`.trim();
}
