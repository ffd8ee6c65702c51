// The arrow keys go where they point: to the parent, to a child, or along the row.

import type { TreeNode } from "../../model/game/folding.js";
import type { GameTreeLayout } from "./layout.js";

/** Undefined for a key that is not the tree's. At an edge of the tree, the same node. */
export function nodeAfter(key: string, node: TreeNode, { root, nodes, at }: GameTreeLayout): TreeNode | undefined {
  const row = nodes.filter(({ path }) => path.length === node.path.length).sort((a, b) => at(a).x - at(b).x);
  const index = row.indexOf(node);
  const targets: Record<string, TreeNode | undefined> = {
    ArrowUp: node.parent,
    ArrowDown: node.children[0],
    ArrowLeft: row[index - 1],
    ArrowRight: row[index + 1],
    Home: root,
  };
  return key in targets ? (targets[key] ?? node) : undefined;
}
