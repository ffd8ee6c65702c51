// Chooses the nodes of a game tree that fit: all of them, or else the proof, or else those nearest the reader.

import type { Act, Move, Node } from "../../engine/results.js";
import { isSplit } from "../../words/moves.js";
import { spell } from "../figure/attributes.js";
import { isBestMove } from "./edges.js";

/** A game too deep for the rows moves up by this many at a time. It is even, so the names stay in their rows. */
const SHIFT = 4;

export interface TreeNode extends Node {
  /** Its index in the survey. */
  index: number;
  /** The moves since the start. */
  path: Move[];
  /** The index of the last of them among its parent's moves. */
  rank: number;
  /** On a row, what that move did. */
  act: Act | undefined;
  /** Whether it wins for its maker, or where points are scored, is a best one. */
  isBest: boolean;
  /** The first player's points on the way here, less the second's. */
  lead: number;
  /** Who is to move: 0 for the first player, 1 for the second. */
  side: number;
  parent: TreeNode | undefined;
  /** In the order of its moves. */
  children: TreeNode[];
  /** Where this is a repeat, the node under which its moves are drawn: the same position, with the same player to move. */
  twin?: TreeNode | undefined;
  /** Where its moves did not all fit, the index of the one that starts the next lot. */
  next?: number;
}

export interface Unfolding {
  path: Move[];
  /** The index of the first move to show, should they not all fit. */
  from: number;
}

export interface Exploration {
  /** Every position, with the start last. */
  survey: Node[];
  /** The moves that are in the tree whatever else is. */
  line: Move[];
  /** How many of them have been played, unless the figure is still. */
  step: number | undefined;
  /** The path to the node that has to be in view, where that is not the step. */
  around?: Move[] | undefined;
  /** Earlier entries get space first. */
  unfolded: Unfolding[];
  /** Whether the figure may say who wins. If not, the tree's shape must not give that away either. */
  isJudged: boolean;
  /** Whether the turn never passes. */
  isSolo?: boolean | undefined;
}

export interface Tree {
  root: TreeNode;
  nodes: TreeNode[];
  isWhole: boolean;
}

/** The side that is to move after this many moves. Only here does the tree assume that the players alternate. */
export function sideAt(depth: number, isSolo?: boolean): number {
  return isSolo ? 0 : depth % 2;
}

/** The first player's lead at the end, with best play from a node. It is 1 or −1 where nothing is scored. */
export function finalLead({
  side,
  wins,
  margin = wins ? 1 : -1,
  lead,
}: Node & Pick<TreeNode, "side" | "lead">): number {
  return lead + (side ? -margin : margin);
}

export function startsWith(path: Move[], start: Move[]): boolean {
  return spell(path.slice(0, start.length)) === spell(start);
}

export function hiddenMoves({ moves, children }: TreeNode): number {
  return moves.length - children.length;
}

function rankOf({ moves }: Node, move: Move): number {
  return moves.findIndex((one) => spell(one) === spell(move));
}

function keyOf({ index, side }: TreeNode): number {
  return 2 * index + side;
}

/** Without the mirror images of its other moves, apart from the best move and those whose tokens are `wanted`. */
function withoutMirrors(node: Node, wanted: string[]): Node {
  const { moves, to, best } = node;
  const ranks = moves.flatMap((move, rank) =>
    isSplit(move) && move.left > move.right && rank !== best && !wanted.includes(spell(move)) ? [] : rank,
  );
  const kept = <Item>(all: Item[]): Item[] => ranks.map((rank) => all[rank] as Item);
  return { ...node, moves: kept(moves), to: kept(to), best: best && ranks.indexOf(best) };
}

/** The tree that fits in these rows and columns. Each node without children takes a column. */
export function fold(exploration: Exploration, rows: number, columns: number): Tree {
  const { survey, line, step = 0, around = line.slice(0, step), unfolded, isJudged, isSolo } = exploration;
  let nodes: TreeNode[] = [];
  let spare = columns - 1;
  const wanted = [line, around, ...unfolded.map(({ path }) => path)].flat().map(spell);
  /** The node after a move of `parent`, or else the start. */
  const nodeAfter = (parent?: TreeNode, rank = 0): TreeNode => {
    const index = parent?.to[rank] ?? survey.length - 1;
    const path = parent ? [...parent.path, parent.moves[rank] as Move] : [];
    const act = parent?.acts?.[rank];
    return {
      ...withoutMirrors(survey[index] as Node, wanted),
      index,
      path,
      rank,
      act,
      isBest: !!parent && isBestMove(survey, parent, rank, isSolo),
      lead: (parent?.lead ?? 0) + (act?.points ?? 0) * (parent?.side ? -1 : 1),
      side: sideAt(path.length, isSolo),
      parent,
      children: [],
    };
  };
  const nodeAt = (path: Move[]): TreeNode =>
    path.reduce((node: TreeNode, move) => nodeAfter(node, rankOf(node, move)), nodeAfter());
  const deepest = around.length + (nodeAt(around).moves.length > 0 ? 1 : 0);
  const top = Math.max(0, Math.ceil((deepest + 1 - rows) / SHIFT) * SHIFT);

  const keep = (node: TreeNode): TreeNode => {
    nodes.push(node);
    return node;
  };
  /** How many more children there is room for. */
  const roomUnder = ({ path, children }: TreeNode): number =>
    path.length + 1 < top + rows ? spare + (children.length > 0 ? 0 : 1) : 0;
  const childOf = ({ children }: TreeNode, rank: number) => children.find((child) => child.rank === rank);
  /** The child that this move leads to, which is added if it is new and there is room. */
  const add = (node: TreeNode, rank: number): TreeNode | undefined => {
    if (!childOf(node, rank) && roomUnder(node) > 0) {
      if (node.children.push(keep(nodeAfter(node, rank))) > 1) spare--;
      node.children.sort((one, other) => one.rank - other.rank);
    }
    return childOf(node, rank);
  };
  const addWhatFits = (node: TreeNode, from: number): void => {
    const start = Math.max(0, Math.min(from, node.moves.length - roomUnder(node)));
    const left = node.moves.findIndex((_, rank) => rank >= start && !add(node, rank));
    node.next = Math.max(0, left);
  };

  const whole = keep(nodeAfter());
  for (const node of nodes) addWhatFits(node, 0);
  if (!nodes.some(hiddenMoves)) return { root: whole, nodes, isWhole: true };

  [nodes, spare] = [[], columns - 1];
  const root = keep({ ...nodeAt(around.slice(0, top)), parent: undefined, isBest: false });
  const follow = (node: TreeNode | undefined, move: Move) => node && add(node, rankOf(node, move));
  const reach = (path: Move[]) => (startsWith(path, root.path) ? path.slice(top).reduce(follow, root) : undefined);
  /** The ranks of the moves that a proof needs: one of the winner's, and each of the loser's. A margin needs them all. */
  const needed = ({ wins, best, moves, margin }: TreeNode): number[] =>
    isJudged && margin === undefined && wins && best !== null ? [best] : [...moves.keys()];
  reach(line);
  for (const { path, from } of unfolded) {
    const node = reach(path);
    if (!node) continue;
    if (needed(node).length === 1) add(node, needed(node)[0] as number);
    addWhatFits(node, from);
  }

  // No proof of a margin would fit, so best play comes first, and then the moves that it passes over.
  if (isJudged && root.margin !== undefined) {
    let node = reach(line);
    while (node && node.best !== null) node = add(node, node.best);
    for (const passed of nodes.filter(({ children, next }) => children[0] && next === undefined))
      addWhatFits(passed, 0);
  }

  // The proof from the root comes first. What room is left goes to the proofs under the reader's own nodes.
  const opened = new Map<number, TreeNode>();
  const proof = [root];
  for (const queue of [proof, nodes]) {
    for (const node of queue) {
      const ranks = needed(node);
      if (opened.has(keyOf(node)) || ranks.length === 0) continue;
      if (ranks.filter((rank) => !childOf(node, rank)).length <= roomUnder(node)) {
        opened.set(keyOf(node), node);
        proof.push(...ranks.map((rank) => add(node, rank) as TreeNode));
      } else if (spare === columns - 1) {
        // Only the first fork is shown in part. Further down, some moves here and some there would be clutter.
        addWhatFits(node, 0);
      }
    }
  }
  for (const node of nodes) if (node.children.length === 0) node.twin = opened.get(keyOf(node));
  return { root, nodes, isWhole: false };
}
