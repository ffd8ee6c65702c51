// What the views of a call tree share.

import type { VNode } from "preact";
import type { Value } from "../../engine/results.js";
import type { Call, CallTree } from "../../model/calls.js";
import type { Lens } from "../../model/lens.js";
import { roughly } from "../../words/numbers.js";

export interface Sight {
  tree: CallTree;
  withoutMemo: string | undefined;
  lens: Lens;
  /** The step on show, which is infinite in a still figure, and its call. */
  index: number;
  current: Call | undefined;
  /** Whether the calls to come are sketched in. Their shape would give a quiz away. */
  looksAhead: boolean;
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

export interface View {
  shapes: VNode;
  /** A sentence on what is picked out. */
  readout: string;
  zoomIn?(): void;
  keys: Record<string, () => void>;
  /** For the picture's pointer events. */
  handlers?: object;
}
