// A node of the game tree or of `positions`: a position's label and, on a row, its value.

import "../words/en/leads.js";
import type { VNode } from "preact";
import type { Node, RowPosition } from "../engine/results.js";
import type { Point } from "../point.js";
import { signed } from "../words/numbers.js";
import { say } from "../words/say.js";
import { Legend, Token } from "./marks.js";
import { labelLength } from "./token-label.js";

/** The height of a row's node, which has two lines. */
export const TALL_NODE = 34;

/** What may be said of the nodes of one picture. */
export interface Judgement {
  isJudged: boolean;
  isSolo?: boolean | undefined;
}

/** Its small print and its main line: a row and its margin, or where nothing is scored, the total so far and the row. */
function linesOf({ margin, position }: Node, label: string, isJudged: boolean): [string, string] {
  const { total, count } = position as RowPosition;
  if (margin !== undefined) return isJudged && count > 0 ? [label, signed(margin)] : ["", label];
  return [total === undefined ? "" : say("lead.total", { total }), label];
}

/** An unjudged node keeps no room for its margin, whose length would hint at it. */
export function rowNodeWidth(node: Node, label: string, isJudged: boolean): number {
  const [heading, main] = linesOf(node, label, isJudged);
  return Math.ceil(Math.max(TALL_NODE, 16 + 6.5 * labelLength(heading), 12 + 8 * labelLength(main)));
}

interface Place extends Point {
  width: number;
  height: number;
  isCurrent: boolean;
}

export function nodeMark(node: Node, label: string, { isJudged, isSolo }: Judgement, place: Place): VNode {
  const [heading, main] = linesOf(node, label, isJudged);
  // A tie is neither winning nor losing, and a lone player has nobody to beat.
  const isNeutral = isSolo || node.margin === 0;
  return (
    <Token {...place} heading={heading} position={main} wins={isJudged ? node.wins : undefined} isNeutral={isNeutral} />
  );
}

/** What the nodes' looks or values mean. */
export function nodeKey({ margin }: Node, { isJudged, isSolo }: Judgement): VNode | false {
  return (
    isJudged &&
    (margin === undefined ? <Legend /> : <span class="legend">{say(isSolo ? "lead.keyAlone" : "lead.key")}</span>)
  );
}

/** For a screen reader, where points are scored. */
export function marginSentence(position: string, margin: number, isSolo?: boolean): string {
  return say(isSolo ? "lead.toCome" : "lead.margin", { position, margin: isSolo ? margin : signed(margin) });
}
