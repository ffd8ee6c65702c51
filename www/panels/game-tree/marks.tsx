// The marks of the game tree: its rows, its moves, its positions and their key.

import "../../words/en/leads.js";
import "../../words/en/game-tree.js";
import type { ComponentChildren, VNode } from "preact";
import type { Players } from "../../model/figure/settings.js";
import { hiddenMoves, sideAt, type TreeNode } from "../../model/game/folding.js";
import { playerAt } from "../../model/game/record.js";
import { branch, sideOf } from "../../ui/marks.js";
import { type Judgement, nodeMark } from "../../ui/node-mark.js";
import { sideAhead } from "../../ui/result.js";
import { actLabel } from "../../words/acts.js";
import { moveMark } from "../../words/moves.js";
import { signed } from "../../words/numbers.js";
import { say } from "../../words/say.js";
import { sizeForAny } from "../../words/text-size.js";
import { resultAt } from "./description.js";
import { chipWidth, type GameTreeLayout, KEY_LINE, pileNameOf, shortened, textWidth, tokenOf } from "./layout.js";

/** The room for the first entry of the key, where the second stands beside it. */
const KEY_ENTRY = { marks: 50, words: 190 };
/** How far round a token it can be clicked, and its focus is drawn. */
const REACH = 6;

export interface Scene extends GameTreeLayout, Judgement {
  players: Players;
  /** The start of the game, in words. */
  start: string;
}

export function rowMarks({ root, rows, top, pitch, width, gutter, players, isSolo }: Scene): VNode[] {
  return Array.from({ length: rows }, (_, row) => {
    const [y, side] = [top + (row + 0.5) * pitch, sideAt(root.path.length + row, isSolo)];
    return (
      <>
        {row % 2 === 0 && <rect class="turn-band" y={y - pitch / 2} width={width} height={pitch} rx={6} />}
        <text class={`mover ${sideOf(side)}`} x={6} y={y + (row === 0 ? -2 : 4)}>
          {shortened(playerAt(players, side), gutter - 11)}
        </text>
        {row === 0 && (
          <text class="gloss" x={6} y={y + 11}>
            {say("gameTree.toMove")}
          </text>
        )}
      </>
    );
  });
}

export function curveTo(node: TreeNode, { at }: Scene): string {
  return branch(at(node.parent ?? node), at(node));
}

export function branchMark(node: TreeNode, scene: Scene): VNode | undefined {
  const { parent, path, act, isBest } = node;
  if (!parent) return undefined;
  const { x, y } = scene.at(node);
  const baseline = y - scene.token / 2 - Math.min(act ? 5 : 9, (scene.pitch - scene.token) / 2 - 4);
  const label = act ? actLabel(act) : moveMark(path.at(-1) ?? 0);
  const isOver = act && 2 * textWidth(label) > scene.column;
  const pile = pileNameOf(path.at(-1));
  // An amount alone stands on the side that its branch does not come from. A pile's name takes the right.
  const isLeft = pile || x < scene.at(parent).x;
  const halo = pile && " haloed";
  return (
    <g class={scene.isJudged && isBest ? `branch bold ${sideOf(parent.side)}` : "branch"}>
      <path d={curveTo(node, scene)} />
      <text
        class={isOver ? "middle haloed" : isLeft ? `end${halo}` : ""}
        x={x + (isOver ? 0 : isLeft ? (pile || act ? -4 : -2) : 4)}
        y={baseline}
      >
        {label}
      </text>
      {pile && (
        <text class="gloss haloed" x={x + 4} y={baseline}>
          {pile}
        </text>
      )}
    </g>
  );
}

/** Beside points and margins, a plus sign would read as one of them. */
function chip(count: number, x: number, y: number, { acts }: TreeNode): VNode {
  const [width, grown] = [chipWidth(count), acts ? 2 : 0];
  return (
    <g class="chip">
      <rect x={x - grown} y={y - 7} width={width + 2 * grown} height={14} rx={7} />
      <text class="middle" x={x + width / 2} y={y + 3.5}>
        {acts ? `${count}…` : `+${count}`}
      </text>
    </g>
  );
}

/** What stands by a position: who has won, where a repeat goes on, or how many moves are hidden. */
function remark(node: TreeNode, scene: Scene, [position, width]: [string, number]): ComponentChildren {
  const { at, column, players, isJudged, token } = scene;
  const { x, y } = at(node);
  const { children, moves, twin, acts } = node;
  const bottom = y + token / 2;
  const label = (text: string, look: string): VNode[] =>
    (textWidth(text) < column ? [text] : text.split(/ (?=[^ ]+$)/)).map((line, index) => (
      <text class={`middle ${look}`} x={x} y={bottom + 13 + 11 * index}>
        {line}
      </text>
    ));
  if (twin) {
    const [across, down] = [at(twin).x - x, at(twin).y - y];
    const side = down < 0 ? "above" : down > 0 ? "below" : across < 0 ? "left" : "right";
    return label(say(`gameTree.${side}`, { position: acts ? "" : position }), "repeat");
  }
  if (moves.length === 0) {
    const result = resultAt(node, scene);
    const { lead, isScored, isSolo } = result;
    const winner = sideAhead(result);
    const player = shortened(playerAt(players, winner), column - 4);
    if (!isJudged) return undefined;
    if (!lead && !isSolo) return label(say("lead.tie"), "");
    return label(
      isScored ? `${player} ${signed(winner ? -lead : lead)}` : say("gameTree.won", { player }),
      sideOf(winner),
    );
  }
  const count = hiddenMoves(node);
  const [left, middle] = acts ? [x + width / 2 - 9, bottom] : [x + width / 2 + 1, children.length > 1 ? y - 7 : y];
  if (children.length > 0) return count > 0 && chip(count, left, middle, node);
  return [<path d={`M${x} ${bottom}v6`} />, chip(count, x - chipWidth(count) / 2, bottom + 13, node)];
}

export function positionMark(node: TreeNode, scene: Scene, isCurrent: boolean): VNode {
  const { x, y } = scene.at(node);
  const [label, width] = tokenOf(node, node.parent?.position, scene.width, scene.isJudged);
  const height = scene.token;
  return (
    <>
      <rect
        class="reach"
        x={x - width / 2 - REACH}
        y={y - height / 2 - REACH}
        width={width + 2 * REACH}
        height={height + 2 * REACH}
        rx={9}
      />
      {nodeMark(node, label, scene, { x, y, width, height, isCurrent })}
      {remark(node, scene, [label, width])}
    </>
  );
}

/** The key, with only the signs that are in the picture. */
export function keyMarks({ root, nodes, isSolo, isJudged, keyLines, height }: Scene): VNode {
  const hasBold = isJudged && nodes.some(({ isBest }) => isBest);
  const count = nodes.map((node) => (node.twin ? 0 : hiddenMoves(node))).find(Boolean);
  const y = height - 7;
  const [x, above] =
    keyLines > 1
      ? [0, count ? y - KEY_LINE : y]
      : [hasBold ? KEY_ENTRY.marks + sizeForAny(KEY_ENTRY.words, /^gameTree.keyBold/) : 0, y];
  return (
    <g class="meaning">
      {hasBold && (
        <>
          {[0, 1].map((side) => (
            <g class={`bold ${sideOf(sideAt(side, isSolo))}`}>
              <path d={`M${13 * side} ${above}h11`} />
            </g>
          ))}
          <text x={30} y={above + 4}>
            {say(root.margin === undefined ? "gameTree.keyBold" : "lead.keyBold")}
          </text>
        </>
      )}
      {count && (
        <>
          {chip(count, x, y, root)}
          <text x={x + chipWidth(count) + 6} y={y + 4} data-still={say("gameTree.keyHiddenStill")}>
            {say("gameTree.keyHidden")}
          </text>
        </>
      )}
    </g>
  );
}
