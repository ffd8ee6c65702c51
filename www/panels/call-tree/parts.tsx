// What the views of a call tree share.

import type { VNode } from "preact";
import type { Position, Value } from "../../engine/results.js";
import type { CallSelection } from "../../model/solver/call-selection.js";
import { type Branches, type Call, type CallTree, FACT } from "../../model/solver/calls.js";
import { tokenLabel } from "../../ui/token-label.js";
import { roughly } from "../../words/measures.js";
import { positionLabel } from "../../words/numbers.js";

export interface Sight {
  tree: CallTree;
  /** The calls that may be drawn. The shape of those to come would give a quiz away. */
  shown: Branches;
  /** The position that each number stands for, unless the numbers are the sizes of one pile. */
  positions: Position[] | undefined;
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
  return positionLabel(...withCaller(sight, position));
}

/** A position as a picture of this width has it. */
export function labelOf(sight: Sight, width: number, position: number, parent?: Call): string {
  return tokenLabel(...withCaller(sight, position, parent?.position), width);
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
