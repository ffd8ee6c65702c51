// The positions as one picture, which is one stop for the keyboard and a list for a screen reader.

import "../../words/en/positions.js";
import type { VNode } from "preact";
import type { Node } from "../../engine/results.js";
import { isBestMove } from "../../model/game/edges.js";
import type { PositionGraph, ShownPositions } from "../../model/game/positions.js";
import { pilesOf } from "../../model/game/record.js";
import { hasChanged, once } from "../../once.js";
import { nodeMark, rowNodeWidth, TALL_NODE } from "../../ui/node-mark.js";
import { indexAfterKey } from "../../ui/pointing.js";
import { say } from "../../words/say.js";
import { lengthOf } from "../../words/text-size.js";
import { describe, labelOf } from "./description.js";
import type { Pair, Route } from "./geometry.js";
import { type Layout, layOut } from "./layout.js";
import { pointsOn } from "./points.js";

const HEIGHT = 24;
/** The room that a position needs besides, for the nim-value at its corner. */
const CORNER = 8;
/** From this many moves they are drawn thin, and ever fainter. */
const MANY_MOVES = 60;
/** The points on more moves than this could not be told apart. */
const MOST_WITH_POINTS = 44;
/** The characters in a row's label, where there are few positions and where there are more. */
const ROW_LABEL = { few: 25, usual: 15, short: 9 };
/** The picture may run either way, so both pairs of arrows go through the positions in order. */
const SIDEWAYS: Record<string, string> = { ArrowUp: "ArrowLeft", ArrowDown: "ArrowRight" };

const written = (points: Pair[]): string => points.map((point) => point.map((part) => part.toFixed(1))).join(" ");

/** With its arrowhead. */
const pathOf = once((route: Route): string => {
  const [[fromX, fromY], [x, y]] = route.slice(-2) as [Pair, Pair];
  const angle = Math.atan2(fromY - y, fromX - x);
  const barb = (turn: number): Pair => [x + 6 * Math.cos(angle + turn), y + 6 * Math.sin(angle + turn)];
  return `M${written(route.slice(0, 1))}C${written(route.slice(1))}M${written([barb(0.45), [x, y], barb(-0.45)])}`;
});

const lastLayouts = new WeakMap<Node[], Layout>();

/** Stepping, pointing and playing keep the layout. */
function layoutOf(nodes: Node[], sizes: Pair[], box: Pair): Layout {
  const moves = nodes.map(({ to }) => to);
  const stones = nodes.map(({ position }) => pilesOf(position).reduce((sum, pile) => sum + pile, 0));
  if (hasChanged(nodes, [[box, sizes].join()]))
    lastLayouts.set(nodes, layOut(moves, sizes, box, stones, !!nodes[0]?.acts));
  return lastLayouts.get(nodes) as Layout;
}

export function picture(shown: ShownPositions, graph: PositionGraph, box: Pair): VNode {
  const { nodes, line, choices, isJudged, isSolo, hasValues } = shown;
  const labels = nodes.map(({ position }) =>
    labelOf(position, nodes.length > ROW_LABEL.few ? ROW_LABEL.short : ROW_LABEL.usual),
  );
  const isRow = !!nodes[0]?.acts;
  const height = isRow ? TALL_NODE : HEIGHT;
  // A comma and a space are together as wide as a digit.
  const widths = labels.map((label, index) =>
    isRow
      ? rowNodeWidth(nodes[index] as Node, label, isJudged)
      : Math.max(26, 12 + 8 * lengthOf(label.replaceAll(" ", ""))),
  );
  const corner = hasValues ? CORNER : 0;
  const sizes = widths.map((width): Pair => [width + corner, height + corner]);
  const { size, order, places, routes } = layoutOf(nodes, sizes, box);

  const moves = routes.flat().length;
  const current = line.at(-1);
  const focused = graph.focused ?? current ?? nodes.length - 1;
  const paths = (from: number, has: (rank: number, to: number) => boolean): string =>
    (nodes[from] as Node).to.map((to, rank) => (has(rank, to) ? pathOf(routes[from]?.[rank] as Route) : "")).join("");
  const onKeyDown = (event: KeyboardEvent): void => {
    const { key, altKey, ctrlKey, metaKey } = event;
    const isChoice = key === "Enter" || key === " ";
    const index = indexAfterKey(SIDEWAYS[key] ?? key, order.indexOf(focused), order.length);
    if ((!isChoice && index === undefined) || altKey || ctrlKey || metaKey) return;
    event.preventDefault();
    if (isChoice) graph.choose(focused, shown);
    else graph.focus(order[index as number] as number);
  };
  return (
    <div
      role="listbox"
      aria-label={say(choices[0] ? "positions.labelInPlay" : "positions.label")}
      aria-activedescendant={`position-${focused}`}
      tabIndex={0}
      onKeyDown={onKeyDown}
    >
      <svg
        class={moves < MANY_MOVES ? "picture" : "picture many"}
        style={{ "--faint": `${Math.min(0.42, 2.7 / Math.sqrt(moves))}` }}
        viewBox={`0 0 ${size.join(" ")}`}
        height={box[1]}
        role="presentation"
      >
        <path class="trail" d={line.map((from, step) => paths(from, (_, to) => to === line[step + 1])).join("")} />
        <g class={choices[0] ? "spots choosing" : "spots"}>
          {order.map((index) => {
            const [node, [x, y], width] = [nodes[index] as Node, places[index] as Pair, widths[index] as number];
            const isBold = (rank: number): boolean => isJudged && isBestMove(nodes, node, rank, isSolo);
            return (
              <g
                id={`position-${index}`}
                class={choices.some(([, to]) => to === index) ? "spot choice" : "spot"}
                role="option"
                aria-selected={index === focused}
                aria-current={index === current ? "step" : undefined}
                onClick={() => graph.choose(index, shown)}
              >
                <title>{describe(node, shown)}</title>
                <path d={paths(index, (rank) => !isBold(rank))} />
                <path class="bold" d={paths(index, isBold)} />
                <rect
                  class="reach"
                  x={x - width / 2 - 6}
                  y={y - height / 2 - 6}
                  width={width + 12}
                  height={height + 12}
                  rx={9}
                />
                {nodeMark(node, labels[index] as string, shown, { x, y, width, height, isCurrent: index === current })}
                {hasValues && (
                  <g
                    class={node.wins ? "value" : "value zero"}
                    transform={`translate(${x + width / 2 - 2} ${y - HEIGHT / 2 + 1})`}
                  >
                    <circle r={7.5} />
                    <text y={3.5}>{node.nimValue}</text>
                  </g>
                )}
              </g>
            );
          })}
        </g>
        {moves <= MOST_WITH_POINTS && pointsOn(nodes, routes, places, sizes)}
      </svg>
    </div>
  );
}
