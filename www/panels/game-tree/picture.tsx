// The game tree as one picture, which is one stop for the keyboard and a tree for a screen reader.

import "../../words/en/game-tree.js";
import type { VNode } from "preact";
import type { Move } from "../../engine/results.js";
import { spell } from "../../model/figure/attributes.js";
import { type Exploration, startsWith, type TreeNode } from "../../model/game/folding.js";
import type { GameTree } from "../../model/game/game-tree.js";
import { say } from "../../words/say.js";
import { describe } from "./description.js";
import { nodeAfter } from "./keys.js";
import { branchMark, curveTo, keyMarks, positionMark, rowMarks, type Scene } from "./marks.js";

/** In columns narrower than this the labels are smaller. */
const TIGHT = 66;

function idOf(path: Move[]): string {
  return ["node", ...path.map(spell)].join("-");
}

function inReadingOrder(node: TreeNode): TreeNode[] {
  return [node, ...node.children.flatMap(inReadingOrder)];
}

export function picture(scene: Scene, { line, step }: Exploration, tree: GameTree): VNode {
  const { root, width, height, top, column } = scene;
  const nodes = inReadingOrder(root);
  const played = step === undefined ? [] : nodes.filter(({ path }) => path.length <= step && startsWith(line, path));
  const current = played.at(-1);
  const focused = nodes.find(({ path }) => tree.focused && idOf(path) === idOf(tree.focused)) ?? current ?? root;
  const onKeyDown = (event: KeyboardEvent): void => {
    const { key, altKey, ctrlKey, metaKey } = event;
    const isChoice = key === "Enter" || key === " ";
    const target = isChoice ? focused : nodeAfter(key, focused, scene);
    if (!target || altKey || ctrlKey || metaKey) return;
    event.preventDefault();
    if (isChoice) tree.choose(target);
    else tree.focus(target);
  };
  return (
    <div
      role="tree"
      aria-label={say("gameTree.label")}
      aria-activedescendant={idOf(focused.path)}
      tabIndex={0}
      onKeyDown={onKeyDown}
    >
      <svg
        class={column < TIGHT ? "picture tight" : "picture"}
        viewBox={`0 0 ${width} ${height}`}
        height={height}
        role="presentation"
      >
        {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: nothing in it takes the focus */}
        <g aria-hidden="true">
          {rowMarks(scene)}
          {root.path.length > 0 && (
            <text class="middle meaning" x={root.acts ? width / 2 : scene.at(root).x} y={top - 5}>
              {say("gameTree.earlier", { count: root.path.length, n: scene.start })}
            </text>
          )}
          {played.slice(1).map((node) => (
            <path class="trail" d={curveTo(node, scene)} />
          ))}
          {nodes.map((node) => branchMark(node, scene))}
          {keyMarks(scene)}
        </g>
        {nodes.map((node) => (
          <g
            key={idOf(node.path)}
            id={idOf(node.path)}
            class={node === focused ? "fork focused" : "fork"}
            role="treeitem"
            aria-level={node.path.length + 1}
            aria-expanded={node.moves.length > 0 ? node.children.length > 0 : undefined}
            aria-current={node === current ? "step" : undefined}
            // After the first click of two, another node may have come under the pointer.
            onClick={({ detail }) => (detail < 2 || node === focused) && tree.choose(node)}
          >
            <title>{describe(node, scene)}</title>
            {positionMark(node, scene, node === current)}
          </g>
        ))}
      </svg>
    </div>
  );
}
