// A node of the game tree in words, for a screen reader and as its tooltip.

import "../../words/en/leads.js";
import "../../words/en/game-tree.js";
import "../../words/en/other-moves.js";
import "../../words/en/stage.js";
import { finalLead, hiddenMoves, sideAt, type TreeNode } from "../../model/game/folding.js";
import { playerAt } from "../../model/game/record.js";
import { type Judgement, marginSentence } from "../../ui/node-mark.js";
import { type Result, resultText, sideAhead } from "../../ui/result.js";
import { actText } from "../../words/acts.js";
import { moveLeaving, needsOwnWords } from "../../words/moves.js";
import { moveText, stateLabel } from "../../words/numbers.js";
import { say } from "../../words/say.js";
import type { Scene } from "./marks.js";

/** How the whole game comes out, with best play from this node. */
export function resultAt(node: Parameters<typeof finalLead>[0], { isSolo }: Judgement): Result {
  return { lead: finalLead(node), isScored: node.margin !== undefined, isSolo };
}

function moveTo({ path, act, side, position: now }: TreeNode, position: string, { players, isSolo }: Scene): string {
  const last = path.at(-1);
  const player = playerAt(players, last ? sideAt(path.length - 1, isSolo) : side);
  if (act) return say("lead.move", { player, act: actText(act), position });
  if (needsOwnWords(last)) return say("move.by", { player, act: moveLeaving({ move: last, to: now }) });
  if (last) return say("caption.takes", { player, amount: moveText(last), position });
  return typeof now === "number"
    ? say("caption.starts", { player, count: now })
    : say("caption.startsPiles", { player, position });
}

function outlook(node: TreeNode, position: string, scene: Scene): string {
  const { players, isJudged, isSolo } = scene;
  const { moves, wins, margin, acts } = node;
  const [player, result] = [playerAt(players, node.side), resultAt(node, scene)];
  if (!isJudged) return say("caption.toMove", { player });
  if (moves.length > 0)
    return margin === undefined
      ? say(wins ? "caption.winning" : "caption.losing", { position, player })
      : marginSentence(position, margin, isSolo);
  return acts
    ? say("lead.result", { result: resultText(result, players) })
    : say("caption.over", { player, winner: playerAt(players, sideAhead(result)) });
}

export function describe(node: TreeNode, scene: Scene): string {
  const [position, count] = [stateLabel(node.position, node.parent?.position), hiddenMoves(node)];
  const rest = node.twin ? say("gameTree.repeat") : count > 0 ? say("gameTree.hidden", { count }) : "";
  return `${moveTo(node, position, scene)}. ${outlook(node, position, scene)} ${rest}`.trim();
}
