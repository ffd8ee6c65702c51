// The marks of the game tree: its rows, its moves, its positions and their key.

import "../../words/en/game-tree.js";
import type { ComponentChildren, VNode } from "preact";
import type { Players } from "../../model/figure/settings.js";
import { hiddenMoves, type TreeNode } from "../../model/game/folding.js";
import { playerAt } from "../../model/game/record.js";
import { branch, sideOf, Token } from "../../ui/marks.js";
import { digits } from "../../words/numbers.js";
import { say } from "../../words/say.js";
import { sizeForAny } from "../../words/text-size.js";
import { chipWidth, type GameTreeLayout, KEY_LINE, shortened, TOKEN, textWidth, tokenWidthOf } from "./layout.js";

/** The room for the first entry of the key, where the second stands beside it. */
const KEY_ENTRY = 240;
/** How far round a token it can be clicked, and its focus is drawn. */
const REACH = 6;

export interface Scene extends GameTreeLayout {
  players: Players;
  isJudged: boolean;
}

/** The step at which the one who wins from this node is to move. */
export function winningStep({ path, wins }: TreeNode): number {
  return path.length + (wins ? 0 : 1);
}

export function rowMarks({ rows, top, pitch, width, gutter, players }: Scene): VNode[] {
  return Array.from({ length: rows }, (_, row) => {
    const y = top + (row + 0.5) * pitch;
    return (
      <>
        {row % 2 === 0 && <rect class="turn-band" y={y - pitch / 2} width={width} height={pitch} rx={6} />}
        <text class={`mover ${sideOf(row % 2)}`} x={6} y={y + (row === 0 ? -2 : 4)}>
          {shortened(playerAt(players, row % 2), gutter - 11)}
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

export function moveMark(node: TreeNode, scene: Scene): VNode | undefined {
  const { parent, path, pile, wins } = node;
  if (!parent) return undefined;
  const { x, y } = scene.at(node);
  const lift = Math.min(9, (scene.pitch - TOKEN) / 2 - 4);
  const isLeft = x < scene.at(parent).x;
  return (
    <g class={scene.isJudged && !wins ? `branch bold ${sideOf((path.length - 1) % 2)}` : "branch"}>
      <path d={curveTo(node, scene)} />
      <text class={isLeft ? "end" : ""} x={x + (isLeft ? -2 : 4)} y={y - TOKEN / 2 - lift}>
        −{digits(parent.pile - pile)}
      </text>
    </g>
  );
}

function chip(count: number, x: number, y: number): VNode {
  const width = chipWidth(count);
  return (
    <g class="chip">
      <rect x={x} y={y - 7} width={width} height={14} rx={7} />
      <text class="middle" x={x + width / 2} y={y + 3.5}>
        +{count}
      </text>
    </g>
  );
}

/** What stands by a position: who has won, where a repeat goes on, or how many moves are hidden. */
function remark(node: TreeNode, { at, column, players, isJudged }: Scene): ComponentChildren {
  const { x, y } = at(node);
  const { children, takes, twin, pile } = node;
  const bottom = y + TOKEN / 2;
  const label = (text: string, look: string): VNode[] =>
    (textWidth(text) < column ? [text] : text.split(/ (?=[^ ]+$)/)).map((line, index) => (
      <text class={`middle ${look}`} x={x} y={bottom + 13 + 11 * index}>
        {line}
      </text>
    ));
  if (twin) {
    const [across, down] = [at(twin).x - x, at(twin).y - y];
    const side = down < 0 ? "above" : down > 0 ? "below" : across < 0 ? "left" : "right";
    return label(say(`gameTree.${side}`, { position: pile }), "repeat");
  }
  if (takes.length === 0) {
    const step = winningStep(node);
    const player = shortened(playerAt(players, step % 2), column - 4);
    return isJudged && label(say("gameTree.won", { player }), sideOf(step % 2));
  }
  const count = hiddenMoves(node);
  if (children.length > 0)
    return count > 0 && chip(count, x + tokenWidthOf(pile) / 2 + 1, children.length > 1 ? y - 7 : y);
  return [<path d={`M${x} ${bottom}v6`} />, chip(count, x - chipWidth(count) / 2, bottom + 13)];
}

export function positionMark(node: TreeNode, scene: Scene, isCurrent: boolean): VNode {
  const { x, y } = scene.at(node);
  const width = tokenWidthOf(node.pile);
  const wins = scene.isJudged ? node.wins : undefined;
  return (
    <>
      <rect
        class="reach"
        x={x - width / 2 - REACH}
        y={y - TOKEN / 2 - REACH}
        width={width + 2 * REACH}
        height={TOKEN + 2 * REACH}
        rx={9}
      />
      <Token x={x} y={y} width={width} height={TOKEN} position={node.pile} wins={wins} isCurrent={isCurrent} />
      {remark(node, scene)}
    </>
  );
}

/** Only the signs that are in the picture. */
export function keyMarks({ nodes, isJudged, keyLines, height }: Scene): VNode {
  const hasBold = isJudged && nodes.some(({ parent, wins }) => parent && !wins);
  const count = nodes.map((node) => (node.twin ? 0 : hiddenMoves(node))).find(Boolean);
  const y = height - 7;
  const [x, above] =
    keyLines > 1 ? [0, count ? y - KEY_LINE : y] : [hasBold ? sizeForAny(KEY_ENTRY, /^gameTree.keyBold/) : 0, y];
  return (
    <g class="meaning">
      {hasBold && (
        <>
          {[0, 1].map((step) => (
            <g class={`bold ${sideOf(step % 2)}`}>
              <path d={`M${13 * step} ${above}h11`} />
            </g>
          ))}
          <text x={30} y={above + 4}>
            {say("gameTree.keyBold")}
          </text>
        </>
      )}
      {count && (
        <>
          {chip(count, x, y)}
          <text x={x + chipWidth(count) + 6} y={y + 4} data-still={say("gameTree.keyHiddenStill")}>
            {say("gameTree.keyHidden")}
          </text>
        </>
      )}
    </g>
  );
}
