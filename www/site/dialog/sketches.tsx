// A small picture of each preset, in a box of 64 by 36.

import type { VNode } from "preact";
import type { Preset } from "./presets.js";

type Tint = "stone" | "first" | "second" | "winning" | "losing" | "faint" | "marker";

const dots = (tint: Tint, radius: number, ...centres: [number, number][]): VNode[] =>
  centres.map(([x, y]) => <circle class={tint} cx={x} cy={y} r={radius} />);
const bar = (tint: Tint, x: number, y: number, width: number, height = 3): VNode => (
  <rect class={tint} x={x} y={y} width={width} height={height} rx={Math.min(2, height / 2)} />
);
const lines = (path: string): VNode => <path class="wire" d={path} />;
/** The first positions of the square game, where `L` loses. */
const OUTCOMES = "LWLWWLWLWWLWLWWLWLWWLWLWWWWW";

const SKETCHES: Record<Preset, () => (VNode | VNode[])[]> = {
  game: () => [
    dots("first", 3, [7, 7], [14, 7], [7, 14], [14, 14]),
    dots("second", 3, [57, 14]),
    dots("stone", 5.5, [29, 16], [42, 16]),
    bar("faint", 14, 29, 36),
  ],
  tree: () => [
    lines("M32 5 19 18 10 31M19 18 28 31M32 5 45 18 45 31"),
    dots("losing", 4, [32, 5], [28, 31], [45, 31]),
    dots("winning", 4, [19, 18], [45, 18], [10, 31]),
  ],
  positions: () => [
    lines("M6 18 23 7 41 7 58 18 41 29 23 29 6 18M23 7 41 29M23 29 41 7"),
    dots("losing", 4, [23, 29], [58, 18]),
    dots("winning", 4, [6, 18], [23, 7], [41, 7], [41, 29]),
  ],
  steps: () => [
    lines("M15 6 8 18 8 30M15 6 22 18"),
    dots("stone", 3.5, [15, 6], [8, 18], [22, 18], [8, 30]),
    bar("marker", 31, 16.5, 32, 8),
    [bar("stone", 33, 4, 20), bar("stone", 37, 11.5, 24), bar("stone", 41, 19, 18), bar("stone", 37, 27, 14)],
  ],
  map: () =>
    [...OUTCOMES].map((outcome, n) =>
      bar(outcome === "L" ? "losing" : "winning", 4.5 + (n % 7) * 8, 2.5 + Math.floor(n / 7) * 8, 7, 7),
    ),
  play: () => [
    dots("stone", 5.5, [12, 13], [25, 13]),
    dots("first", 5.5, [38, 13], [51, 13]),
    <path class="pointer" d="M40 16v16l4.2-3.6 3 6 3-1.5-3-5.8 5.3-.6z" />,
  ],
  question: () => [
    <path class="wire bold" d="M27 7c0-6 10-6 10 0 0 3.5-5 3.5-5 7.5M32 19v.1" />,
    bar("first", 7, 25, 23, 9),
    bar("second", 34, 25, 23, 9),
  ],
  whole: () => [
    [bar("faint", 6, 2, 38, 7), bar("stone", 47, 2, 11, 7)],
    dots("stone", 4.5, [21, 19], [32, 19], [43, 19]),
    [bar("faint", 6, 30, 52), ...dots("stone", 3, [20, 31.5])],
  ],
};

/** Those that look otherwise for a row: stones of several values, taken from an end, and a table with two indices. */
const ON_ROW: Partial<typeof SKETCHES> = {
  game: () => [
    dots("first", 5.5, [9, 9]),
    [...dots("stone", 3.5, [21, 17], [45, 17]), ...dots("stone", 5.5, [33, 17]), ...dots("stone", 4.5, [56, 17])],
    [bar("faint", 6, 29, 52), bar("first", 6, 29, 18), bar("second", 48, 29, 10)],
  ],
  steps: () => [
    [0, 1, 2, 3].flatMap((row) =>
      [0, 1, 2, 3]
        .slice(row)
        .map((column) => bar(column === row + 2 ? "losing" : "winning", 1 + 7 * column, 4 + 7 * row, 6, 6)),
    ),
    SKETCHES.steps().slice(2).flat(),
  ],
};

export function sketchOf(preset: Preset, isOnRow: boolean): VNode {
  return (
    <svg class="sketch" viewBox="0 0 64 36" aria-hidden="true">
      {((isOnRow && ON_ROW[preset]) || SKETCHES[preset])()}
    </svg>
  );
}
