// How a solver's caption, diagrams and code share the height of a screen, so that a step is seen in all of them at once.

import "../words/en/row-steps.js";
import "../words/en/solvers.js";
import { LONGEST_ROW } from "../model/solver/row-run.js";
import { sizeForAny } from "../words/text-size.js";
import { isStacked, likelySolver, linesOf, type Outline, pileOf, positionLength, writtenRow } from "./panel.js";

/** What the options and the playback leave of 530 px on a laptop, and the playback alone of 640 px on a phone. */
const ROOM = { beside: 410, stacked: 592 };
/** The quiz's usual height. It takes the caption's place. */
const QUIZ = { beside: 52, stacked: 128 };
const GAP = { beside: 10, stacked: 6 };
/** In an article, where the figure need not fit a screen. Code beside a diagram has room for every solver's listing. */
const UNFITTED = { tree: 390, table: 368, memo: 142, code: 420, codeBeside: 520 };
/** On a phone: a call tree, a table without one, and the least that shows a line of code among its neighbours. */
const STACKED = { tree: { small: 276, large: 238 }, table: { small: 166, large: 248 }, leastCode: 110 };
/** Up to this pile, a memo's run is drawn as nodes and a table needs only a row or two. */
const SMALL = 12;
/** The memo under a call tree, with its title, and the least width of a cell in a single row. */
const MEMO = { oneRow: 66, twoRows: 104, cell: 26.25 };
/** The least part of a figure's width that the diagrams get beside the code. */
const DIAGRAMS_SHARE = 0.42;
/** The characters in the longest caption of each kind, without its numbers. */
const LONGEST = { step: 72, proof: 92, row: 76 };
/** A row's table has two indices and its cards, so it needs more than a screen always has. */
const OF_ROW = { tree: 270, memo: 250, table: 400, stacked: 340, unfitted: 440 };

/** About how many characters a row takes in a sentence, with its second row, its M or its total. */
export function rowNameLength(outline: Outline): number {
  return Math.min(LONGEST_ROW, positionLength(outline) * (outline.attributes["second-row"] ? 2 : 1)) + 6;
}

/** The characters in the longest caption of a run on a row. It has one row and a few values. */
export function rowStepLength(outline: Outline): number {
  const value = Math.max(...writtenRow(outline).map((one) => String(one).length));
  return sizeForAny(LONGEST.row, /^rowStep/) + rowNameLength(outline) + 4 * value;
}

export function captionHeight(outline: Outline, width: number): number {
  if (outline.attributes.row) return 23 * linesOf(rowStepLength(outline), 17, width, "serif");
  const mayProve = likelySolver(outline) === "parity" || (!outline.attributes.solver && pileOf(outline) > 100);
  const words = mayProve ? sizeForAny(LONGEST.proof, /^step/) : sizeForAny(LONGEST.step, /^step.(?!proof)/);
  return 23 * linesOf(words + (outline.attributes.piles ? 2 : 3) * positionLength(outline), 17, width, "serif");
}

/** The most that each panel may take, with its title. */
export function tallest(outline: Outline): Record<"tree" | "table" | "code", number> {
  const { has, settings, figureWidth } = outline;
  const [hasTree, hasTable] = [has("call-tree"), has("table")];
  const way = isStacked(outline) ? "stacked" : "beside";
  if (outline.attributes.row && hasTable) {
    const alone = OF_ROW[way === "stacked" ? way : settings.show ? "unfitted" : "table"];
    const code = way === "stacked" ? 2 * STACKED.leastCode : hasTree ? UNFITTED.codeBeside : alone;
    return { tree: settings.show ? UNFITTED.tree : OF_ROW.tree, table: hasTree ? OF_ROW.memo : alone, code };
  }
  if (way === "beside" && settings.show) {
    const code = hasTree || hasTable ? UNFITTED.codeBeside : UNFITTED.code;
    return { tree: UNFITTED.tree, table: hasTree ? UNFITTED.memo : UNFITTED.table, code };
  }
  const room = ROOM[way] - (has("quiz") ? QUIZ[way] : captionHeight(outline, figureWidth));
  // Nim-values have their working under the table.
  const size = pileOf(outline) <= SMALL && likelySolver(outline) !== "nim-values" ? "small" : "large";
  const isOneRow = (pileOf(outline) + 1) * MEMO.cell <= figureWidth * (way === "beside" ? DIAGRAMS_SHARE : 1);
  const table = hasTree ? MEMO[isOneRow ? "oneRow" : "twoRows"] : way === "stacked" ? STACKED.table[size] : room;
  const withTable = hasTable ? table + GAP[way] : 0;
  if (way === "beside") return { tree: room - withTable, table, code: room };
  const tree = STACKED.tree[hasTable ? size : "small"];
  const left = room - withTable - (hasTree ? tree + GAP.stacked : 0);
  return { tree, table, code: Math.max(STACKED.leastCode, left) };
}
