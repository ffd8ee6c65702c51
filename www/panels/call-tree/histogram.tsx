// How often each position is asked about, from the start down. Where there are many, a bar is the most in its range.

import "../../words/en/solvers.js";
import type { VNode } from "preact";
import { type CallTree, magnitude } from "../../model/solver/calls.js";
import type { Box } from "../../stage/figures.js";
import { roughly } from "../../words/measures.js";
import { say } from "../../words/say.js";
import { lengthOf as textLength } from "../../words/text-size.js";
import { bar, labelOf, lengthOfLabel, type Sight } from "./parts.js";

const THINNEST_BAR = 2;
const LABEL_PITCH = 13;
const ROUND_STEPS = [1, 2, 5, 10, 20];
const CHARACTER = 6.6;
const HEADING_CHARACTER = 6;
/** With counts of more digits, all but a few bars would be too short to see. */
const LONGEST_LINEAR = 7;
/** Counts are left out where they would leave the bars less than this. */
const SHORTEST_SCALE = 48;

function barsOf({ root }: CallTree, { height }: Box): number {
  return Math.min(root.position + 1, Math.floor(height / THINNEST_BAR));
}

/** The position that the bar at this height stands for. */
export function positionAt(tree: CallTree, area: Box, y: number): number {
  const bars = barsOf(tree, area);
  const index = Math.max(0, Math.min(bars - 1, Math.floor((1 - y / area.height) * bars)));
  const edge = (at: number): number => Math.ceil((at * (tree.root.position + 1)) / bars);
  return tree.mostAskedOf(edge(index), edge(index + 1));
}

export function histogram(sight: Sight, area: Box, width: number): VNode {
  const { tree, positions } = sight;
  const { pointed } = sight.selection;
  const n = tree.root.position;
  const most = tree.asked(tree.mostAsked);
  const isLog = most.length > LONGEST_LINEAR;
  const bars = barsOf(tree, area);
  const pitch = area.height / bars;
  const shown = Array.from({ length: bars }, (_, at) => positionAt(tree, area, (at + 0.5) * pitch));
  // A shorter row may have a longer label.
  const widest = [n, tree.mostAsked, ...(sight.game ? shown : [])];
  const left = Math.max(...widest.map((at) => lengthOfLabel(sight, labelOf(sight, width, at)))) * CHARACTER + 5;
  const right = roughly(most, LONGEST_LINEAR).length * CHARACTER + 8;
  const hasCounts = area.width - left - right >= SHORTEST_SCALE;
  const longest = area.width - left - (hasCounts ? right : 0);

  const lengthOf = (times: string): number =>
    Math.max(1.5, longest * (isLog ? magnitude(times) / magnitude(most) : Number(times) / Number(most)));
  const topOf = (position: number): number => area.height - (Math.floor((position * bars) / (n + 1)) + 1) * pitch;
  const barOf = (position: number, times = tree.asked(position)): string =>
    tree.asked(position) === "0" ? "" : bar(left, topOf(position), lengthOf(times), pitch - Number(pitch >= 4));
  const label = (position: number): VNode => {
    const [y, times] = [topOf(position) + pitch / 2 + 3.5, tree.asked(position)];
    // A bar that stands for a range may be far longer than this position's own count.
    const agrees = isLog || bars > n || position === pointed || position === tree.mostAsked;
    return (
      <g class={position === pointed ? "annotation picked" : "annotation"}>
        <text class="end" x={left - 5} y={y}>
          {labelOf(sight, width, position)}
        </text>
        {hasCounts && agrees && (
          <text class="end" x={area.width - 1} y={y}>
            {roughly(times, LONGEST_LINEAR)}
          </text>
        )}
      </g>
    );
  };
  const step =
    ROUND_STEPS.map((one) => one * 10 ** Math.max(0, String(n).length - 2)).find(
      (one) => (one * area.height) / (n + 1) >= 1.5 * LABEL_PITCH,
    ) ?? n;
  const round = Array.from({ length: n / step + 1 }, (_, at) => at * step);
  // The labels that matter most come first, and each later one needs room.
  const labelled: number[] = [];
  const tryLabels = (positions: number[], room: number): void => {
    for (const position of positions)
      if (tree.asked(position) !== "0" && labelled.every((other) => Math.abs(topOf(other) - topOf(position)) >= room))
        labelled.push(position);
  };
  tryLabels([pointed ?? n, tree.mostAsked, n, ...round], LABEL_PITCH);
  tryLabels(shown, 3 * LABEL_PITCH);
  const heading = say(isLog ? "tree.timesLog" : "tree.times");
  return (
    <g class="histogram" transform={`translate(${area.x} ${area.y})`}>
      {!positions && left + textLength(heading) * HEADING_CHARACTER <= area.width && (
        <text class="annotation end" x={left - 5} y={13 - area.y}>
          n
        </text>
      )}
      <text class="annotation end" x={area.width - 1} y={13 - area.y}>
        {heading}
      </text>
      <path
        class={tree.hasMemo ? "memo-calls" : "repeat-calls"}
        d={shown.map((position) => barOf(position)).join("")}
      />
      <path class="first-calls" d={shown.map((position) => barOf(position, "1")).join("")} />
      {pointed !== undefined && <path class="picked" d={barOf(pointed)} />}
      {labelled.map(label)}
    </g>
  );
}
