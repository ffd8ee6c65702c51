// A script as a tree.

import { parse } from "acorn";

/** @typedef {import("acorn").AnyNode} Node */

/** @type {(script: string) => import("acorn").Program} As a module, so under the strict rules that all our scripts follow. */
export const treeOf = (script) => parse(script, { ecmaVersion: "latest", sourceType: "module", ranges: true });

/**
 * Calls `visit` with this node and all those inside it.
 * @type {(node: Node, visit: (node: Node) => void) => void}
 */
export function walk(node, visit) {
  visit(node);
  for (const value of Object.values(node))
    for (const child of Array.isArray(value) ? value : [value]) if (child?.type) walk(child, visit);
}
