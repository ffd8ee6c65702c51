// A position in words: its label, and what a screen reader and its tooltip say of it.

import "../../words/en/leads.js";
import "../../words/en/positions.js";
import type { Node, Position } from "../../engine/results.js";
import { isRow } from "../../engine/rows.js";
import { isBestMove } from "../../model/game/edges.js";
import type { ShownPositions } from "../../model/game/positions.js";
import { marginSentence } from "../../ui/node-mark.js";
import { FEW_PILES, positionText, stateLabel } from "../../words/numbers.js";
import { joined, say } from "../../words/say.js";

/** More piles than this are counted in runs of one size, as in "6×1, 1×2". Piles that keep their places may be more. */
const LISTED_PILES = 5;

/** A row of more than `longest` characters has only its ends. */
export function labelOf(position: Position, longest?: number): string {
  if (isRow(position)) return stateLabel(position, undefined, longest);
  if (!Array.isArray(position)) return positionText(position);
  if (position.length === 0) return say("positions.empty");
  if (position.length <= (position.includes(0) ? FEW_PILES : LISTED_PILES)) return positionText(position).slice(1, -1);
  return position.join(", ").replace(/(\d+)(, \1\b)*/g, (run, size) => `${run.split(",").length}×${size}`);
}

/** In a sentence, several piles and a row have their brackets. */
export function nameOf({ position }: Node): string {
  const label = labelOf(position);
  return (isRow(position) ? position.count : (position as number[]).length) ? `(${label})` : label;
}

export function describe(node: Node, { nodes, isJudged, isSolo, hasValues }: ShownPositions): string {
  const targets = node.to.map((to) => nodes[to] as Node);
  const list = (key: "positions.moves" | "positions.winning" | "lead.bestTo", some: Node[]): string[] =>
    some[0] ? [say(key, { positions: some.map(nameOf) })] : [];
  const outcome = isJudged ? (node.wins ? "wins" : "loses") : "unjudged";
  const [position, { margin }] = [nameOf(node), node];
  return joined(
    isJudged && margin !== undefined
      ? marginSentence(position, margin, isSolo)
      : say(`positions.${outcome}`, { position }),
    ...(hasValues ? [say("positions.value", { value: node.nimValue as number })] : []),
    ...(targets[0] ? list("positions.moves", targets) : [say("positions.end")]),
    ...list(
      margin === undefined ? "positions.winning" : "lead.bestTo",
      targets.filter((_, rank) => isJudged && isBestMove(nodes, node, rank, isSolo)),
    ),
  );
}
