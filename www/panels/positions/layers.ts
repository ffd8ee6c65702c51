// Sorts the positions into layers, so that every move leads to a later one and few moves cross.

/** The sorting ends with this many sweeps, of which only the first did better than all before it. */
const LAST_SWEEPS = 4;

function placesIn(layer: number[]): Map<number, number> {
  return new Map(layer.map((node, place) => [node, place]));
}

/** By the mean place of each node's neighbours in the layer `beside`. Ties, and nodes with none, go by their numbers. */
function sorted(layer: number[], beside: number[], neighbours: (node: number) => number[], isTieReversed: boolean) {
  const places = placesIn(beside);
  const entries = [...layer]
    .sort((a, b) => a - b)
    .map((node, index) => {
      const sum = neighbours(node).reduce((total, other) => total + (places.get(other) as number), 0);
      return { node, index, mean: sum / neighbours(node).length };
    });
  const result = entries
    .filter(({ mean }) => !Number.isNaN(mean))
    .sort((a, b) => a.mean - b.mean || (isTieReversed ? b.node - a.node : a.node - b.node));
  for (const entry of entries) if (Number.isNaN(entry.mean)) result.splice(entry.index, 0, entry);
  return result.map(({ node }) => node);
}

function crossings(layers: number[][], targetsOf: (node: number) => number[]): number {
  let count = 0;
  for (const [rank, next] of layers.slice(1).entries()) {
    const places = placesIn(next);
    /** For each place, how many of the moves so far end after it. */
    const beyond = next.map(() => 0);
    for (const node of layers[rank] as number[]) {
      const ends = targetsOf(node).map((target) => places.get(target) as number);
      for (const end of ends) count += beyond[end] as number;
      for (const end of ends) for (let place = 0; place < end; place++) (beyond[place] as number)++;
    }
  }
  return count;
}

/**
 * The nodes of each layer, the start's first. `moves` has each node's targets: all are earlier, and the start is last.
 * This is the barycentre method: from a depth-first order, it sweeps up and down, and keeps the order that crosses least.
 */
export function layersOf(moves: number[][]): number[][] {
  const nodes = moves.map(() => ({ rank: 0, sources: [] as number[], targets: [] as number[] }));
  const at = (node: number) => nodes[node] as (typeof nodes)[number];
  const edges = moves.flatMap((targets, from) => [...new Set(targets)].map((to) => [from, to] as const)).reverse();
  for (const [from, to] of edges) at(to).rank = Math.max(at(to).rank, at(from).rank + 1);
  // Only the moves between neighbouring layers shape the picture.
  for (const [from, to] of edges.filter(([from, to]) => at(to).rank === at(from).rank + 1)) {
    at(from).targets.push(to);
    at(to).sources.push(from);
  }

  const [layers, seen] = [[] as number[][], new Set<number>()];
  function visit(node: number): void {
    if (seen.has(node)) return;
    seen.add(node);
    const { rank, targets } = at(node);
    layers[rank] = [...(layers[rank] ?? []), node];
    targets.sort((a, b) => a - b).forEach(visit);
  }
  for (const node of moves.keys()) if (at(node).rank === 0) visit(node);

  let best = { layers, count: Number.POSITIVE_INFINITY, sweep: 0 };
  for (let sweep = 0; sweep < best.sweep + LAST_SWEEPS; sweep++) {
    const isDown = sweep % 2 === 1;
    const neighbours = (node: number): number[] => (isDown ? at(node).sources : at(node).targets);
    for (let step = 1; step < layers.length; step++) {
      const rank = isDown ? step : layers.length - 1 - step;
      const beside = layers[isDown ? rank - 1 : rank + 1] as number[];
      layers[rank] = sorted(layers[rank] as number[], beside, neighbours, sweep % 4 >= 2);
    }
    const count = crossings(layers, (node) => at(node).targets);
    if (count < best.count) best = { layers: [...layers], count, sweep };
  }
  return best.layers;
}
