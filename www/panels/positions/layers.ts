// Sorts the positions into layers, so that every move leads to a later one and few moves cross.

import order from "@dagrejs/dagre/lib/order/index.js";
import { Graph } from "@dagrejs/graphlib";

/**
 * The nodes of each layer, the start's first. `moves` has each node's targets: all are earlier, and the start is last.
 * Only the moves between neighbouring layers shape the picture, so dagre is given no others.
 */
export function layersOf(moves: number[][]): number[][] {
  const graph = new Graph().setGraph({});
  for (const node of moves.keys()) graph.setNode(`${node}`, { rank: 0 });
  const at = (node: number): { rank: number; order: number } => graph.node(`${node}`);
  const edges = moves.flatMap((targets, from) => targets.map((to) => [from, to] as const)).reverse();
  for (const [from, to] of edges) at(to).rank = Math.max(at(to).rank, at(from).rank + 1);
  for (const [from, to] of edges)
    if (at(to).rank === at(from).rank + 1) graph.setEdge(`${from}`, `${to}`, { weight: 1 });
  order(graph);
  const layers: number[][] = [];
  for (const node of moves.keys()) {
    const { rank, order } = at(node);
    layers[rank] ??= [];
    layers[rank][order] = node;
  }
  return layers;
}
