// Where the parts of the game tree go. Each leaf has a column of its own, so nothing can collide.

import "../../words/en/game-tree.js";
import "../../words/en/stage.js";
import type { Move, Node, Position } from "../../engine/results.js";
import type { Players } from "../../model/figure/settings.js";
import { type Exploration, fold, type Tree, type TreeNode } from "../../model/game/folding.js";
import type { Point } from "../../point.js";
import { rowNodeWidth, TALL_NODE } from "../../ui/node-mark.js";
import { labelLength, tokenLabel } from "../../ui/token-label.js";
import { actLabel } from "../../words/acts.js";
import { moveMark, needsOwnWords } from "../../words/moves.js";
import { stateLabel } from "../../words/numbers.js";
import { say } from "../../words/say.js";
import { lengthOf, sizeForAll } from "../../words/text-size.js";
import { type Outline, pileOf } from "../panel.js";

const TOKEN = 22;
export const KEY_LINE = 20;
const ROW = { least: 40, ofValues: 62, most: 96 };
/** The most rows of a game of piles, and of one on a row of values, whose nodes are taller. */
const MOST_ROWS = { piles: 9, row: 7 };
/** A row's label may have one character for each of this many pixels of the picture's width, and never needs more. */
const ROW_LABEL = { room: 26, longest: 15 };
const WIDEST_COLUMN = 124;
/** Under the last row, for what is written under a leaf. */
const FOOT = 18;
/** Over the first row, where the start of the game is out of the picture. */
const HEAD = 16;
/** To the right of the last column, for a count of hidden moves. */
const MARGIN = 12;
/** From this width the key is one line. */
const WIDE = 480;
/** The widest of the usual system fonts, at the size of the labels. */
const CHARACTER = 7;

export interface GameTreeLayout extends Tree {
  width: number;
  height: number;
  /** The top of the first row, the height of each, and their number. */
  top: number;
  pitch: number;
  rows: number;
  column: number;
  /** The height of a node. */
  token: number;
  /** The room for the players' names. */
  gutter: number;
  keyLines: number;
  at(node: TreeNode): Point;
}

function rowsFor(outline: Outline): number {
  const most = MOST_ROWS[outline.attributes.row ? "row" : "piles"];
  return pileOf(outline) < most ? pileOf(outline) + 1 : most;
}

function keyLinesFor(outline: Outline): number {
  return outline.width < sizeForAll(WIDE, /^gameTree.key(Bold|Hidden$)/) && rowsFor(outline) > 3 ? 2 : 1;
}

export function pictureHeight(outline: Outline): number {
  return (
    rowsFor(outline) * (outline.attributes.row ? ROW.ofValues : ROW.least) + FOOT + keyLinesFor(outline) * KEY_LINE
  );
}

/** The label and the width of a position's token, in a picture this wide. */
export function tokenOf(node: Node, before: Position | undefined, room: number, isJudged: boolean): [string, number] {
  const { position, acts } = node;
  if (acts) {
    const label = stateLabel(position, before, Math.min(ROW_LABEL.longest, room / ROW_LABEL.room));
    return [label, rowNodeWidth(node, label, isJudged)];
  }
  const label = tokenLabel(position, before, room);
  const length = typeof position === "number" ? String(position).length : labelLength(label);
  return [label, length < 2 ? TOKEN : 10 + 8 * length];
}

function amountOf(move: Move = 0): number {
  return typeof move === "object" ? move.take : Number(move);
}

/** A branch names the pile, where its move is only an amount from one of several. */
export function pileNameOf(move: Move | undefined): string {
  return typeof move === "object" && !needsOwnWords(move) ? say("stage.pile", { pile: move.pile + 1 }) : "";
}

export function chipWidth(count: number): number {
  return 11 + 7 * String(count).length;
}

export function textWidth(text: string): number {
  return lengthOf(text) * CHARACTER;
}

export function shortened(name: string, room: number): string {
  const letters = [...name];
  if (textWidth(name) <= room) return name;
  while (letters.length > 1 && textWidth(`${letters.join("")}…`) > room) letters.pop();
  return `${letters.join("")}…`;
}

function gutterFor(players: Players, width: number): number {
  return Math.max(46, Math.min(Math.max(56, width / 6), Math.ceil(11 + Math.max(...players.map(textWidth)))));
}

/** The least width of a column in which nothing meets a neighbour or leaves the picture. */
function narrowestColumn({ survey, isJudged }: Exploration, width: number): number {
  const start = survey.at(-1) as Node;
  const { position, moves, to, acts } = start;
  const widthOf = (node: Node): number => tokenOf(node, position, width, isJudged)[1];
  // Points too wide for a branch's side stand over its node, and a count of hidden moves overlaps its corner.
  if (acts)
    return (
      MARGIN + Math.max(ROW.least, ...survey.slice(0, -1).map(widthOf), ...acts.map((act) => textWidth(actLabel(act))))
    );
  const most = (measure: (moves: Move[]) => number): number => Math.max(...survey.map((node) => measure(node.moves)));
  const amountWidth = (rank: number): number => textWidth(`−${most((all) => amountOf(all.at(rank)))}`);
  const tokens = [-2, ...to].map((index) => widthOf(survey.at(index) ?? start));
  // Between neighbours stand two amounts, of which only one can be the largest; or a count of hidden moves; or a pile's name.
  return Math.max(
    amountWidth(-1) + amountWidth(-2) + 10,
    Math.max(...tokens) + chipWidth(most((all) => all.length)),
    2 * (textWidth(pileNameOf(moves.at(-1))) + 4 - MARGIN),
  );
}

export function layOut(exploration: Exploration, outline: Outline): GameTreeLayout {
  const { width } = outline;
  const gutter = gutterFor(outline.settings.players, width);
  const room = width - gutter - MARGIN;
  // Positions may grow as the game goes on, so the columns widen until the tree's own nodes fit them.
  const roomFor = (node: TreeNode): number => {
    const move = node.path.at(-1);
    if (node.acts || typeof node.position === "number" || !move) return 0;
    const token = tokenOf(node, node.parent?.position, width, exploration.isJudged)[1];
    return Math.max(token + chipWidth(node.moves.length), needsOwnWords(move) ? 2 * textWidth(moveMark(move)) + 4 : 0);
  };
  let [narrowest, needed] = [0, narrowestColumn(exploration, width)];
  let tree: Tree;
  do {
    narrowest = needed;
    tree = fold(exploration, rowsFor(outline), Math.max(2, Math.floor(room / narrowest)));
    needed = Math.max(...tree.nodes.map(roomFor));
  } while (needed > narrowest);

  const { root, nodes, isWhole } = tree;
  const columns = new Map<TreeNode, number>();
  let leaves = 0;
  const place = (node: TreeNode): number => {
    const under = node.children.map(place);
    const middle = under.length > 0 ? (Math.min(...under) + Math.max(...under)) / 2 : leaves++;
    columns.set(node, middle);
    return middle;
  };
  place(root);
  const rowOf = ({ path }: TreeNode): number => path.length - root.path.length;
  const rows = Math.max(...nodes.map(rowOf)) + 1;
  const keyLines = isWhole ? 1 : keyLinesFor(outline);
  const head = root.path.length > 0 ? HEAD : 0;
  const depth = pictureHeight(outline) - head - FOOT - keyLines * KEY_LINE;
  const pitch = Math.min(ROW.most, Math.floor(depth / rows));
  // Nothing unfolds in a picture, so a shallow tree keeps no room there.
  const spare = depth - rows * pitch;
  const dropped = outline.isPicture && pitch === ROW.most ? spare : 0;
  const [height, top] = [pictureHeight(outline) - dropped, head + Math.floor((spare - dropped) / 2)];
  const column = Math.min(Math.max(WIDEST_COLUMN, narrowest), room / leaves);
  // In the middle of the whole picture, as the title is, where the names allow.
  const left = Math.max(gutter, (width - leaves * column) / 2);
  const at = (node: TreeNode): Point => ({
    x: Math.round(left + ((columns.get(node) as number) + 0.5) * column),
    y: Math.round(top + (rowOf(node) + 0.5) * pitch),
  });
  const token = root.acts ? TALL_NODE : TOKEN;
  return { ...tree, token, width, height, top, pitch, rows, column, gutter, keyLines, at };
}
