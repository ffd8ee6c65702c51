// Every position of the game once, with every move.

import "../../styles/positions.css";
import "../../words/en/leads.js";
import "../../words/en/positions.js";
import type { Node } from "../../engine/results.js";
import { PositionGraph, type ShownPositions } from "../../model/game/positions.js";
import { Chips } from "../../ui/controls.js";
import { legendWidth } from "../../ui/marks.js";
import { nodeKey } from "../../ui/node-mark.js";
import { say } from "../../words/say.js";
import { sizeForAny } from "../../words/text-size.js";
import { likelyStones, seemsWordy } from "../likely-game.js";
import { linesOf, type Outline, type Panel, pileOf, positionLength, titleHeight, writtenPiles } from "../panel.js";
import { describe, labelOf, nameOf } from "./description.js";
import { LONGEST_ZIGZAG } from "./layout.js";
import { picture } from "./picture.js";

/** The height of a picture that needs no more, and of a game that looks too large to draw. */
const USUAL = 260;
/** About the most positions that the engine gives. */
const MOST = 60;
const TALLEST = 860;
/** The height of a layer of rows. Past `most` stones few games fit, and those in a ring. */
const ROW_LAYER = { height: 72, most: 10, ring: 560 };
const TITLE_GAP = 6;
const KEY_LINE = 20;
const LEGEND_WIDTH = 240;
const SWITCH = 32;

function headHeight(outline: Outline): number {
  const start = positionLength(outline) * (outline.attributes["second-row"] ? 2 : 1);
  return titleHeight(sizeForAny(26, /^positions.title/) + start, outline) + TITLE_GAP;
}

/** How many sorted lists of piles are nowhere larger than these. */
function sortedWithin(piles: number[]): number {
  // For each size, the lists so far whose last pile is no larger.
  let counts = [1];
  for (const pile of [...piles].sort((a, b) => a - b)) {
    let sum = 0;
    const before = counts;
    counts = Array.from({ length: pile + 1 }, (_, size) => (sum += before[size] ?? (before.at(-1) as number)));
  }
  return counts.at(-1) as number;
}

/** A guess from the size of the piles. Whatever the game turns out to be, the layout fits it in. */
function pictureHeight(outline: Outline): number {
  const [{ width, attributes }, piles] = [outline, writtenPiles(outline)];
  const stones = pileOf(outline);
  if (attributes.row && stones < MOST)
    return stones > ROW_LAYER.most ? ROW_LAYER.ring : ROW_LAYER.height * (stones + 1);
  const layers = likelyStones(outline) + 1;
  const count = layers > MOST + 1 ? Infinity : sortedWithin(piles);
  if (count > MOST + 1) return USUAL;
  // Their layers hold far more positions, and stones on stairs move more than once.
  const deep = Math.max(layers, 2 * piles.length);
  if (seemsWordy(outline)) return deep * 72 < width ? Math.min(440, 44 * deep) : Math.min(TALLEST, 62 * deep);
  if (piles.length > 1)
    return layers * (34 + 16 * piles.length) < width
      ? Math.min(USUAL + 50, 110 + 14 * count)
      : Math.min(TALLEST, 56 * layers);
  if (layers <= LONGEST_ZIGZAG) return layers * 23 + 20 < width ? 200 : USUAL + 100;
  // A ring's length is about twice its diagonal.
  return Math.round(
    Math.min(TALLEST, Math.sqrt(Math.max(320 ** 2, Math.min(21 * layers + 90, 1000) ** 2 - width ** 2))),
  );
}

function keyHeight(outline: Outline): number {
  const { width, attributes } = outline;
  const length =
    sizeForAny(66, /^positions.key/) +
    (attributes.piles || seemsWordy(outline) ? sizeForAny(50, /^positions.sorted/) : 0);
  return KEY_LINE * (linesOf(length, 13, width) + (width < legendWidth(LEGEND_WIDTH) ? 2 : 1));
}

export const positions: Panel<ShownPositions> = {
  height: (outline) =>
    headHeight(outline) +
    pictureHeight(outline) +
    keyHeight(outline) +
    (outline.isPicture || outline.attributes.row ? 0 : SWITCH),
  ask: (model) => model.use(PositionGraph).shown(),
  draw(shown, model, box) {
    const graph = model.use(PositionGraph);
    const { nodes, choices, isJudged, hasValues } = shown;
    const start = nodes.at(-1) as Node;
    const isScored = start.margin !== undefined;
    const losing = nodes.filter(({ wins }) => !wins && !isScored).map(nameOf);
    const key = hasValues ? "Values" : isJudged ? "Outcomes" : choices[0] ? "Choose" : "Moves";
    return (
      <>
        <p class="picture-title" style={{ minHeight: `${headHeight(box)}px` }}>
          {say("positions.title", {
            position: typeof model.question.lastGood?.position === "number" ? labelOf(start.position) : nameOf(start),
          })}
        </p>
        <p class="unseen">
          {say("positions.count", { count: nodes.length, moves: nodes.flatMap(({ to }) => to).length })}
        </p>
        {isJudged && losing[0] && <p class="unseen">{say("positions.losing", { positions: losing.reverse() })}</p>}
        {isJudged && isScored && <p class="unseen">{describe(start, shown)}</p>}
        {picture(shown, graph, [box.width, pictureHeight(box)])}
        <div class="positions-key" style={{ minHeight: `${keyHeight(box)}px` }}>
          {nodeKey(start, shown)}
          <p class="quiet">
            {say(isJudged && isScored ? "lead.keyThick" : `positions.key${key}`)}{" "}
            {shown.isSorted && say("positions.sorted")}
          </p>
        </div>
        {isJudged && start.nimValue !== null && (
          <Chips
            label={say("positions.markBy")}
            options={[
              ["outcome", say("positions.byOutcome")],
              ["nim", say("positions.byValue")],
            ]}
            chosen={hasValues ? "nim" : "outcome"}
            choose={graph.markBy}
          />
        )}
      </>
    );
  },
};
