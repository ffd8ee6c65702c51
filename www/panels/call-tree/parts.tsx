// What the views of a call tree share.

import type { VNode } from "preact";
import type { Position, RowGame, Trace, Value } from "../../engine/results.js";
import { isRow } from "../../engine/rows.js";
import type { CallSelection } from "../../model/solver/call-selection.js";
import { type Branches, type Call, type CallTree, FACT } from "../../model/solver/calls.js";
import { positionName } from "../../model/solver/row-run.js";
import { labelLength, tokenLabel } from "../../ui/token-label.js";
import { roughly } from "../../words/measures.js";
import { pairedLabel, positionLabel } from "../../words/numbers.js";
import { lengthOf } from "../../words/text-size.js";

/** The characters that a row's label has in the narrowest picture. */
const SHORTEST_ROW = 11;

export interface Sight {
  tree: CallTree;
  /** The calls that may be drawn. The shape of those to come would give a quiz away. */
  shown: Branches;
  /** The position that each number stands for, unless the numbers are the sizes of one pile. */
  positions: Position[] | undefined;
  trace: Trace;
  game: RowGame | null;
  withoutMemo: string | undefined;
  selection: CallSelection;
  /** The step on show, which is infinite in a still figure, and its call. */
  index: number;
  current: Call | undefined;
}

/** A position, and the one that its call comes from: by default, the first that asks about it. */
function withCaller({ tree, positions }: Sight, at: number, caller = tree.fact(at, FACT.caller)) {
  return [positions?.[at] ?? at, at < tree.root.position ? positions?.[caller] : undefined] as const;
}

/** A position as a sentence has it. */
export function nameOf(sight: Sight, position: number): string {
  const [own, before] = withCaller(sight, position);
  return isRow(own) ? positionName(own) : positionLabel(own, before);
}

/** A position as a picture of this width has it. */
export function labelOf(sight: Sight, width: number, position: number, parent?: Call): string {
  const [own, before] = withCaller(sight, position, parent?.position);
  if (!isRow(own)) return tokenLabel(own, before, width);
  if (own.count === 0) return "[ ]";
  return pairedLabel(own, Math.max(SHORTEST_ROW, width / 40)) + (own.reach ? ` M${own.reach}` : "");
}

/** In digits. The spaces of a row are half as wide as one. */
export function lengthOfLabel({ game }: Sight, label: string): number {
  return game ? (labelLength(label) + lengthOf(label)) / 2 : labelLength(label);
}

/** The height of a line of small print. */
export const LINE = 20;

export function bar(x: number, y: number, width: number, height: number): string {
  return `M${x} ${y}h${width}v${height}h${-width}z`;
}

/** A count that does not break across lines. */
export function unbroken(count: string): string {
  return roughly(count).replaceAll(" ", "\u00a0");
}

/** A count for a sentence, whose plural form goes by `count`. */
export function counted(count: string, longest?: number): { count: Value } {
  return { count: roughly(count, longest) };
}

export interface CallTreeView {
  shapes: VNode;
  /** A sentence on what is picked out. */
  readout: string;
  zoomIn?(): void;
  keys: Record<string, () => void>;
  /** For the picture's pointer events. */
  handlers?: object;
}
