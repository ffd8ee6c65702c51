// Which moves between the engine's nodes are worth marking.

import type { Node } from "../../engine/results.js";

/** Whether this move of a node wins, or where points are scored, is as good as the node's margin. */
export function isBestMove(nodes: Node[], { margin, acts, to }: Node, rank: number, isSolo?: boolean): boolean {
  const { wins, margin: rest } = nodes[to[rank] as number] as Node;
  return rest === undefined ? !wins : acts?.[rank]?.points === (margin as number) + (isSolo ? -rest : rest);
}
