// A position in words: its label, and what a screen reader and its tooltip say of it.

import "../../words/en/positions.js";
import type { Node, Position } from "../../engine/results.js";
import type { ShownPositions } from "../../model/game/positions.js";
import { digits, positionText } from "../../words/numbers.js";
import { joined, say } from "../../words/say.js";

/** More piles than this are counted by size, as in "6×1, 2". */
const LISTED_PILES = 5;

export function labelOf(position: Position): string {
  if (typeof position === "number") return digits(position);
  if (position.length <= LISTED_PILES) return positionText(position).slice(1, -1) || say("positions.empty");
  const count = (size: number): number => position.filter((pile) => pile === size).length;
  return [...new Set(position)].map((size) => `${count(size)}×${size}`).join(", ");
}

/** In a sentence, several piles have their brackets. */
export function nameOf({ position }: Node): string {
  const label = labelOf(position);
  return (position as number[])[0] ? `(${label})` : label;
}

export function describe(node: Node, { nodes, isJudged, hasValues }: ShownPositions): string {
  const targets = node.to.map((to) => nodes[to] as Node);
  const list = (key: "positions.moves" | "positions.winning", some: Node[]): string[] =>
    some[0] ? [say(key, { positions: some.map(nameOf) })] : [];
  const outcome = isJudged ? (node.wins ? "wins" : "loses") : "unjudged";
  return joined(
    say(`positions.${outcome}`, { position: nameOf(node) }),
    ...(hasValues ? [say("positions.value", { value: node.nimValue as number })] : []),
    ...(targets[0] ? list("positions.moves", targets) : [say("positions.end")]),
    ...list(
      "positions.winning",
      targets.filter(({ wins }) => isJudged && !wins),
    ),
  );
}
