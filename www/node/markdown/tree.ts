// Finds the figures in a Markdown syntax tree.

import type { Code, Nodes, Parents } from "mdast";
import { type Fence, isFigure } from "./fence.js";

export interface Place {
  fence: Fence;
  node: Code;
  parent: Parents;
  /** The block before it in its list item, quote or document. */
  previous: Nodes | undefined;
  /** The block after it, which may be outside its parent. */
  next: Nodes | undefined;
}

export function figuresIn(parent: Nodes, afterParent?: Nodes): Place[] {
  if (!("children" in parent)) return [];
  return parent.children.flatMap((node, index) => {
    const [previous, next = afterParent] = [parent.children[index - 1], parent.children[index + 1]];
    if (node.type !== "code") return figuresIn(node, next);
    const info = `${node.lang ?? ""} ${node.meta ?? ""}`;
    const fence = { info, body: node.value, line: node.position?.start.line ?? 1 };
    return isFigure(info) ? { fence, node, parent, previous, next } : [];
  });
}
