// Chooses the nodes of a game tree that fit: all of them, or else the proof, or else those nearest the reader.

import type { Node } from "../../engine/results.js";

/** A game too deep for the rows moves up by this many at a time. It is even, so each row keeps its player. */
const SHIFT = 4;

export interface TreeNode extends Node {
  takes: number[];
  /** The amounts taken since the start. */
  path: number[];
  pile: number;
  parent: TreeNode | undefined;
  /** Smallest take first. */
  children: TreeNode[];
  /** Where this is a repeat, the node under which its moves are drawn: the same pile, with the same player to move. */
  twin?: TreeNode | undefined;
  /** Where its moves did not all fit, the index of the one that starts the next lot. */
  next?: number;
}

export interface Unfolding {
  path: number[];
  /** The index of the first move to show, should they not all fit. */
  from: number;
}

export interface Exploration {
  /** Every pile up to n. */
  piles: Node[];
  /** The moves that are in the tree whatever else is. */
  line: number[];
  /** How many of them have been played, unless the figure is still. */
  step: number | undefined;
  /** The path to the node that has to be in view, where that is not the step. */
  around?: number[] | undefined;
  /** Earlier entries get space first. */
  unfolded: Unfolding[];
  /** Whether the figure may say who wins. If not, the tree's shape must not give that away either. */
  isJudged: boolean;
}

export interface Tree {
  root: TreeNode;
  nodes: TreeNode[];
  isWhole: boolean;
}

export function startsWith(path: number[], start: number[]): boolean {
  return start.every((take, index) => take === path[index]);
}

export function hiddenMoves({ takes, children }: TreeNode): number {
  return takes.length - children.length;
}

function keyOf({ pile, path }: TreeNode): number {
  return 2 * pile + (path.length % 2);
}

/** Each node without children takes a column. */
export function fold(exploration: Exploration, rows: number, columns: number): Tree {
  const { piles, line, step = 0, around = line.slice(0, step), unfolded, isJudged } = exploration;
  let nodes: TreeNode[] = [];
  let spare = columns - 1;
  const pileAfter = (path: number[]): number => path.reduce((pile, take) => pile - take, piles.length - 1);
  const deepest = around.length + (piles[pileAfter(around)]?.moves.length ? 1 : 0);
  const top = Math.max(0, Math.ceil((deepest + 1 - rows) / SHIFT) * SHIFT);

  const create = (path: number[], parent?: TreeNode): TreeNode => {
    const pile = pileAfter(path);
    const own = piles[pile] as Node;
    const node = { ...own, takes: own.moves as number[], path, pile, parent, children: [] };
    nodes.push(node);
    return node;
  };
  /** How many more children there is room for. */
  const roomUnder = ({ path, children }: TreeNode): number =>
    path.length + 1 < top + rows ? spare + (children.length > 0 ? 0 : 1) : 0;
  const childOf = (node: TreeNode, take: number) => node.children.find(({ pile }) => pile === node.pile - take);
  const add = (node: TreeNode | undefined, take: number): TreeNode | undefined => {
    if (node && !childOf(node, take) && roomUnder(node) > 0) {
      if (node.children.push(create([...node.path, take], node)) > 1) spare--;
      node.children.sort((one, other) => other.pile - one.pile);
    }
    return node && childOf(node, take);
  };
  const addWhatFits = (node: TreeNode, from: number): void => {
    const start = Math.max(0, Math.min(from, node.takes.length - roomUnder(node)));
    const left = node.takes.findIndex((take, index) => index >= start && !add(node, take));
    node.next = Math.max(0, left);
  };

  const whole = create([]);
  for (const node of nodes) addWhatFits(node, 0);
  if (!nodes.some(hiddenMoves)) return { root: whole, nodes, isWhole: true };

  [nodes, spare] = [[], columns - 1];
  const root = create(around.slice(0, top));
  const reach = (path: number[]) => (startsWith(path, root.path) ? path.slice(top).reduce(add, root) : undefined);
  /** The moves that a proof needs: one of the winner's, and each of the loser's. */
  const needed = ({ wins, best, takes }: TreeNode): number[] =>
    isJudged && wins && best !== null ? [takes[best] as number] : takes;
  reach(line);
  for (const { path, from } of unfolded) {
    const node = reach(path);
    if (!node) continue;
    if (needed(node).length === 1) add(node, needed(node)[0] as number);
    addWhatFits(node, from);
  }

  // The proof from the root comes first. What room is left goes to the proofs under the reader's own nodes.
  const opened = new Map<number, TreeNode>();
  const proof = [root];
  for (const queue of [proof, nodes]) {
    for (const node of queue) {
      const takes = needed(node);
      if (opened.has(keyOf(node)) || takes.length === 0) continue;
      if (takes.filter((take) => !childOf(node, take)).length <= roomUnder(node)) {
        opened.set(keyOf(node), node);
        proof.push(...takes.map((take) => add(node, take) as TreeNode));
      } else if (spare === columns - 1) {
        // Only the first fork is shown in part. Further down, some moves here and some there would be clutter.
        addWhatFits(node, 0);
      }
    }
  }
  for (const node of nodes) if (node.children.length === 0) node.twin = opened.get(keyOf(node));
  return { root, nodes, isWhole: false };
}
