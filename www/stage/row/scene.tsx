// One moment of a game on a row as SVG: the shelves, the row, a note on the move, and how things stand.

import "../../words/en/row-stage.js";
import "../../words/en/stage.js";
import type { VNode } from "preact";
import { isOverAt, moverAt, playerAt, sideOf } from "../../model/game/record.js";
import { scoresAt } from "../../model/game/scores.js";
import { digits, signed } from "../../words/numbers.js";
import { say } from "../../words/say.js";
import { lengthOf } from "../../words/text-size.js";
import type { Box } from "../figures.js";
import { fitted } from "../layout.js";
import type { Label, Tone } from "../marks.js";
import { colour } from "../moving.js";
import { drawPiece, label, rounded } from "./drawing.js";
import { clamp, ROW_TOP, type RowLayout, SHELF_FLOOR } from "./layout.js";
import { extentOf, moveOnShow, piecesHeld, piecesInRow } from "./pieces.js";
import { profile } from "./profile.js";
import { standing } from "./standing.js";
import { type RowView, type Span, scoredIn, spotOf } from "./view.js";

/** The first of these wordings that fits a box, or else the last. */
function wholeIn(wordings: string[], box: Box, y: number, largest: number, tone: Tone): Label {
  const widthOf = (text: string): number => lengthOf(text) * (tone === "quiet" ? 0.54 : 0.68);
  const text = wordings.find((one) => widthOf(one) * 10.5 <= box.width) ?? (wordings.at(-1) as string);
  const fontSize = Math.min(largest, box.width / widthOf(text));
  return { text, fontSize, tone, isBold: tone !== "quiet", x: box.x + box.width / 2, y };
}

/** A side's score, as a sum where the last move added to it. */
function scoreWordings({ record, step }: RowView, side: number): string[] {
  const [before = 0, now = 0] = [step - 1, step].map((at) => scoresAt(record, at)[side]);
  const sum = `${digits(before)} ${now < before ? "−" : "+"} ${digits(Math.abs(now - before))} = ${digits(now)}`;
  return [...(before && before !== now ? [sum] : []), digits(now), rounded(now)];
}

function bracket([left, right]: Span, y: number, tips: number, tone: string): VNode {
  return (
    <path d={`M${left} ${y + tips}V${y}H${right}v${tips}`} fill="none" stroke={colour(tone)} stroke-width="1.25" />
  );
}

/** A bracket over the stones that the move scores, with its points, and the line of a cut. */
function scoring(view: RowView, layout: RowLayout): VNode | undefined {
  const move = moveOnShow(view);
  const extent = move && extentOf(scoredIn(move.act, move.from), layout);
  if (!extent || !view.game.isScored || layout.isWrapped) return undefined;
  const { act, side } = move;
  const [text, tone, { cell, places }] = [signed(act.points), sideOf(side), layout];
  const x = clamp((extent[0] + extent[1]) / 2, text.length * 4.5, view.width - text.length * 4.5);
  const beside = view.game.isSolo && places.get(Math.floor(spotOf(act)));
  const cut = beside && beside.x + (act.kind === "keepLeft" ? cell : -cell) / 2;
  return (
    <g key={`scoring${extent}${text}`}>
      {bracket(extent, ROW_TOP - 7, 4, tone)}
      {cut && <path d={`M${cut} ${ROW_TOP - 12}v${cell + 16}`} stroke={colour("ink")} stroke-width="1.75" />}
      {label({ text, x, y: ROW_TOP - 11, fontSize: 13, tone, isBold: true })}
    </g>
  );
}

/** `prompt` is what the reader may do, or is about to. */
export function rowScene(view: RowView, layout: RowLayout, prompt: string | undefined): VNode {
  const { record, step, phase, game, players, position, width, height, aim } = view;
  const { left, across, closeUps, cell } = layout;
  const shelfWidth = Math.min(174, across * 0.3);
  const box = (x: number, wide: number): Box => ({ x, y: 0, width: wide, height });
  const air = box(left + shelfWidth + 6, across - 2 * shelfWidth - 12);
  const turn = phase === "gather" ? step - 1 : step;
  const mover = isOverAt(record, turn) ? undefined : moverAt(record, turn);
  const sides = (game.isSolo ? [0] : [0, 1]).map((side) => {
    const shelf = box(left + side * (across - shelfWidth), shelfWidth);
    return { shelf, ...piecesHeld(view, layout, side, shelf, air) };
  });
  const pieces = [...piecesInRow(view, layout), ...sides.flatMap((side) => side.pieces)];
  const dots = (x: number, y: number): Label => ({
    text: "…",
    x,
    y: y + 2,
    fontSize: 16,
    tone: "quiet",
    isBold: false,
  });
  const labels = sides.flatMap(({ shelf, more }, side) => [
    fitted(playerAt(players, side), shelf, SHELF_FLOOR + 20, 15, sideOf(side)),
    game.isScored && wholeIn(scoreWordings(view, side), shelf, SHELF_FLOOR + 37, 14, "ink"),
    more && dots(more.x, more.y),
  ]);
  if (closeUps.length > 1) labels.push(dots(width / 2, ROW_TOP + cell / 2));
  const { count, first, total = 0, reach = 1 } = position;
  const headline = game.isScored ? count : total;
  if (phase !== "gather")
    labels.push(
      wholeIn([digits(headline), rounded(headline)], air, SHELF_FLOOR - 4, 28, "ink"),
      fitted(
        game.isScored ? say("stage.stones", { count }) : say("rowStage.total"),
        air,
        SHELF_FLOOR + 16,
        13,
        "quiet",
      ),
    );
  const most = game.layout === "front-and-reach" && phase !== "gather" ? Math.min(count, 2 * reach) : 0;
  const allowed = extentOf([first, first + most], layout);
  const rule = most
    ? say("rowStage.reach", { reach, count: 2 * reach })
    : game.hasSecondRow && say("rowStage.twoValues", { first: players[0], second: players[1] });
  const note = aim ? prompt : rule || prompt;
  const tone = aim ? sideOf(moverAt(record, step)) : "quiet";
  if (note) labels.push(wholeIn([note], box(0, width), height - 62, 13, tone));
  return (
    <g>
      {sides.map(({ shelf }, side) => (
        <rect
          {...shelf}
          y={SHELF_FLOOR + 2}
          height={side === mover ? 2.5 : 1}
          fill={colour(side === mover ? sideOf(side) : "rule")}
        />
      ))}
      {closeUps.length > 0 && profile(view, layout)}
      {standing(view)}
      {/* A fixed order, since moving a node in the document would cut its transition short. */}
      <g>{pieces.sort((one, other) => (one.key < other.key ? -1 : 1)).map(drawPiece)}</g>
      <g class="labels">
        {scoring(view, layout)}
        {allowed && bracket(allowed, ROW_TOP + cell + 1, -4, "quiet")}
        {labels.map((words) => words && label(words))}
      </g>
    </g>
  );
}
