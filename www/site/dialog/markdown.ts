// A figure as Markdown, for places that allow neither scripts nor pictures.

import type { Cost, Story } from "../../engine/results.js";
import { outcome } from "../../model/narration.js";
import { isLosing, type Pattern } from "../../model/pattern.js";
import type { Players } from "../../model/settings.js";
import { pilesOf } from "../../model/story.js";
import { moveCaption, standingCaption } from "../../stage/captions.js";
import { roughly, writtenOut } from "../../words/numbers.js";
import { say } from "../../words/say.js";
import { saySite } from "../words.js";

export const MOST_ROWS = 200;
const FENCE = "```";

function table(head: string[], rows: (string | number)[][]): string {
  return [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |\n`).join("");
}

/** Whether the table's first row leaves piles out, which a reader of the file could not look up. */
function hasCutStart({ line: [start = 0] }: Story): boolean {
  return !writtenOut(start);
}

export function storyTable(story: Story, players: Players, isJudged: boolean): string {
  const literal = (name: string): string => name.replace(/[!-/:-@[-`{-~]/g, "\\$&").replace(/\s+/g, " ");
  const names = [literal(players[0]), literal(players[1])] as const;
  const piles = hasCutStart(story) ? `${saySite("markdown.piles", { piles: pilesOf(story.line[0] ?? 0) })}\n\n` : "";
  return (
    piles +
    table(
      (["step", "move", "then"] as const).map((column) => saySite(`markdown.${column}`)),
      story.line.map((_, step) => [
        step,
        moveCaption(story, step, names),
        standingCaption(story, step, names, isJudged),
      ]),
    )
  );
}

export function outcomeTable(pattern: Pattern): string {
  const { first, last, values, colourBy } = pattern;
  const count = Math.min(last - first + 1, MOST_ROWS);
  const rows = Array.from({ length: count }, (_, index) => {
    const n = first + index;
    return [n, say(`legend.${outcome(!isLosing(pattern, n))}`), ...(values?.subarray(n, n + 1) ?? [])];
  });
  const cut = first + count <= last ? `\n${saySite("markdown.cut", { count })}\n` : "";
  return table(["n", saySite("markdown.outcome"), ...(values ? [say(`map.colour.${colourBy}`)] : [])], rows) + cut;
}

export function costTable(costs: Cost[]): string {
  return table(
    (["solver", "calls", "moves", "hits", "depth"] as const).map((column) => say(`compare.${column}`)),
    costs.map(({ solver, calls, movesTried, memoHits, maxDepth }) => [
      say(`solver.${solver}`),
      ...[calls, movesTried, memoHits, maxDepth].map((count) => roughly(count)),
    ]),
  );
}

export function fenced(language: string, lines: { text: string }[]): string {
  return [FENCE + language, ...lines.map(({ text }) => text), FENCE, ""].join("\n");
}
