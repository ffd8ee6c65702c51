// Every call of a run at once: a row a depth, and each call as wide as the calls that it takes.

import "../../words/en/solvers.js";
import type { VNode } from "preact";
import { type Call, type CallTree, callsBefore } from "../../model/solver/calls.js";
import type { Box } from "../../stage/figures.js";
import { oncePerLanguage } from "../../words/language.js";
import { say } from "../../words/say.js";
import { bar, labelOf, lengthOfLabel, type Sight } from "./parts.js";
import { sweep, wholeRun } from "./samples.js";

const MOMENTS_A_PIXEL = 3;
/** Fewer moments are looked at where each has thousands of calls open. */
const MOST_VISITS = 6e5;
/** In pixels: the least that can be seen, that is worth a gap, and that holds a number. */
const LEAST = { seen: 1.5, parted: 4, lettered: 12 };

interface Shapes {
  shapes: VNode;
  /** The lower edge, a piece of path a moment. */
  edge: string[];
}

const lastDrawn = oncePerLanguage((_: CallTree): Shapes & { key: string } => ({ key: "", shapes: <g />, edge: [] }));

function momentsOf(tree: CallTree, { width }: Box): number {
  const affordable = tree.hasMemo ? Number.POSITIVE_INFINITY : MOST_VISITS / tree.calls.depth;
  return Math.round(Math.min(tree.size(tree.root), width * MOMENTS_A_PIXEL, affordable));
}

function above(edge: string[], left = 0): string {
  return `M${left} 0${edge.join("")}V0z`;
}

function shapesOf(sight: Sight, area: Box): Shapes {
  const { tree } = sight;
  const { depth } = tree.calls;
  const moments = momentsOf(tree, area);
  const [pitch, row] = [area.width / moments, area.height / depth];
  const [firsts, all] = [new Uint32Array(moments), new Uint32Array(moments)];
  const numbers: VNode[] = [];
  /** The depth from which a gap parts each moment from the one before. */
  const partings = new Map<number, number>();
  sweep(tree, wholeRun(tree, moments), ({ call, from, to }) => {
    const [x, y, width] = [from * pitch, call.depth * row, (to - from) * pitch];
    // Parents come first, so the deepest call has the last word.
    all.fill(call.depth + 1, from, to);
    if (call.kind === "first") firsts.fill(call.depth + 1, from, to);
    const isLaterTry = call.parent && call.openedAt > call.parent.openedAt + 1;
    if (from > 0 && isLaterTry && width >= LEAST.parted && !partings.has(from)) partings.set(from, y);
    const label = row >= LEAST.lettered && labelOf(sight, area.width, call.position, call.parent);
    if (label && width >= (sight.game ? 6.6 : 6) * lengthOfLabel(sight, label) + 3)
      numbers.push(
        <text class={`middle on-${call.kind}`} x={x + width / 2} y={y + row / 2 + 3.5}>
          {label}
        </text>,
      );
    return true;
  });
  const piece = (y: number, at: number): string => `V${y.toFixed(1)}H${((at + 1) * pitch).toFixed(2)}`;
  // A memo's answers are one row deep, which may be too thin to see.
  const fringe = Math.max(0, 2 * LEAST.seen - row);
  const edge = Array.from(all, (rows, at) => piece(rows * row + (rows === firsts[at] ? 0 : fringe), at));
  const firstEdge = Array.from(firsts, (rows, at) => piece(rows * row, at));
  // Gaps stay inside the shape, since the host's paper may not be ours.
  let gaps = "";
  for (const [at, y] of partings) gaps += `M${at * pitch} ${y}V${Math.min(...all.subarray(at - 1, at + 1)) * row}`;
  const band = row >= LEAST.parted ? 1 : Math.ceil((2 * LEAST.parted) / row);
  for (let rows = band; rows < depth; rows += band)
    for (let at = 0, from = 0; at <= moments; at++) {
      if ((all[at] as number) > rows) continue;
      if ((at - from) * pitch >= 1)
        gaps += `M${(from * pitch).toFixed(1)} ${(rows * row).toFixed(1)}H${(at * pitch).toFixed(1)}`;
      from = at + 1;
    }
  const shapes = (
    <>
      <path class={tree.hasMemo ? "memo-calls" : "repeat-calls"} d={above(edge)} />
      <path class="first-calls" d={above(firstEdge)} />
      {!tree.hasMemo && <path class="first-calls" d={thinFirstCalls(tree, area)} />}
      <path class="gap" d={gaps} />
      {numbers}
    </>
  );
  return { shapes, edge };
}

/** Without a memo most first calls are far thinner than a pixel, and they are the point. */
function thinFirstCalls(tree: CallTree, area: Box): string {
  const row = area.height / tree.calls.depth;
  const marks = new Set<string>();
  const open: [Call, number][] = [[tree.root, 0]];
  for (const [call, start] of open) {
    let left = start + 1 / tree.size(tree.root);
    if (tree.share(call, tree.root) * area.width < LEAST.seen)
      marks.add(bar(Math.floor(start * area.width), Math.floor(call.depth * row), LEAST.seen, Math.ceil(row)));
    for (const child of tree.children(call)) {
      if (child.kind === "first") open.push([child, left]);
      left += tree.share(child, tree.root);
    }
  }
  return [...marks].join("");
}

function callsOn(position: number, tree: CallTree, area: Box): string {
  const moments = momentsOf(tree, area);
  const [pitch, row] = [area.width / moments, area.height / tree.calls.depth];
  const mark = ({ depth }: Call, x: number, width: number): string =>
    bar(x, depth * row, Math.max(LEAST.seen, width - 1), Math.max(2, row - 1));
  // The first call is always marked, though no moment may fall in it.
  const first = tree.firstCall(position);
  let marks = mark(first, progressTo(first, tree) * area.width, 0);
  sweep(tree, wholeRun(tree, moments), ({ call, from, to }) => {
    if (call.position === position) marks += mark(call, from * pitch, (to - from) * pitch);
    return call.position > position;
  });
  return marks;
}

function progressTo(call: Call, tree: CallTree): number {
  return callsBefore(call) / tree.size(tree.root) || 0;
}

export function icicle(sight: Sight, area: Box): VNode {
  const { tree, selection, current, index } = sight;
  const drawn = lastDrawn(tree);
  const key = `${area.width} ${area.height}`;
  if (drawn.key !== key) Object.assign(drawn, { key }, shapesOf(sight, area));
  const row = area.height / tree.calls.depth;
  const progress = (call: Call): VNode => {
    const moments = drawn.edge.length;
    const now = Math.ceil((moments * (index + call.depth + 1)) / 2 / tree.size(tree.root));
    const left = progressTo(call, tree) * area.width;
    return (
      <>
        {index > 0 && <path class="to-come" d={above(drawn.edge.slice(now), (now / moments) * area.width)} />}
        <path
          class="ring"
          d={bar(left, call.depth * row, Math.max(4, tree.share(call, tree.root) * area.width), Math.max(4, row))}
        />
      </>
    );
  };
  return (
    <g class="icicle" transform={`translate(${area.x} ${area.y})`}>
      {drawn.shapes}
      {current && progress(current)}
      {selection.pointed !== undefined && <path class="picked" d={callsOn(selection.pointed, tree, area)} />}
      <text class="annotation end haloed" x={area.width} y={area.height}>
        {say("tree.depth", { count: tree.calls.depth })}
      </text>
    </g>
  );
}
