// One moment of a game as marks and labels.

import "../words/en/moves.js";
import "../words/en/stage.js";
import type { GameRecord, ListedMove } from "../engine/results.js";
import type { Phase } from "../model/figure/playback.js";
import type { Players } from "../model/figure/settings.js";
import { hasManyPiles, isOverAt, mostStones, moverAt, pilesOf, sideOf, sizeAt } from "../model/game/record.js";
import { once } from "../once.js";
import type { Point } from "../point.js";
import { compact, leftText } from "../words/numbers.js";
import { say } from "../words/say.js";
import { afterCut, byArea, stepOfPiles } from "./area.js";
import { asBars, barsAt, MOST_BARS } from "./bars.js";
import type { Box } from "./figures.js";
import { firstFitting, fitted, layoutOf } from "./layout.js";
import type { Choice, DrawnPile, Label, Mark, StageView, Taking } from "./marks.js";
import { holdingsOf, totalOf } from "./shelves.js";
import { asStones } from "./stones.js";

export interface Scene {
  marks: Mark[];
  labels: Label[];
  guides: string;
  /** The shelf of the player whose move it is has their colour. */
  shelves: (Box & { tone: "first" | "second" | "rule" })[];
  /** The legal move nearest to what a point means. */
  moveAt(point: Point): ListedMove | undefined;
}

const takingsOf = once((record: GameRecord): Taking[] =>
  record.turns.map((turn, index) => ({
    ...turn,
    index,
    side: moverAt(record, index),
    before: sizeAt(record, index, turn.pile),
  })),
);

function isByArea(view: StageView, pile: number): boolean {
  return sizeAt(view.record, stepOfPiles(view), pile) > view.mostStones;
}

function drawPile(view: StageView, pile: number): DrawnPile {
  if (isByArea(view, pile)) return byArea(view, pile);
  const { marks, rest } = afterCut(view, view.step, pile);
  const drawn = asStones(view, pile, rest);
  return { ...drawn, marks: [...marks, ...drawn.marks] };
}

/** What stands in the air while no stones do: the count, or the move that is aimed at. */
function announcement(view: StageView): Label[] {
  const { record, step, phase, choice, layout } = view;
  const { air, piles, blocks } = layout;
  const isOne = piles.length === 1;
  const invitation = (y: number): Label => firstFitting([say("stage.touch"), say("stage.touchBriefly")], air, y, 13);
  const again = (y: number): Label =>
    firstFitting([say("stage.touchAgain"), say("stage.touchAgainBriefly")], air, y, 13);
  if (phase === "gather" && !hasManyPiles(record)) return [];
  if (isOne && isByArea(view, 0)) {
    const { y, height } = blocks[0] as Box;
    if (choice?.isTouched) return [again(y + height + 16)];
    return choice && !choice.aim ? [invitation(y + height + 16)] : [];
  }
  const count = sizeAt(record, step, 0);
  const middle = air.y + air.height * (isOne ? 0.55 : 0.45);
  const note = (text: string): Label => fitted(text, air, middle + 22, 13, "quiet");
  if (choice?.aim) {
    const { take, to, pile } = choice.aim;
    const heading = fitted(say("play.take", { take }), air, middle, 28, sideOf(view.mover));
    return [
      heading,
      choice.isTouched ? again(middle + 22) : note(say("stage.leaving", { position: leftText(to, pile) })),
    ];
  }
  if (hasManyPiles(record) && !choice) {
    // It gives the bars their scale.
    const largest = Math.max(...barsAt(view, step));
    return [
      firstFitting(
        [largest, compact(largest)].map((count) => say("stage.largest", { count })),
        air,
        middle + 22,
        13,
      ),
    ];
  }
  if (!isOne) return choice ? [invitation(middle + 22)] : [];
  return [
    fitted(count, air, middle, air.height * 0.38, "ink"),
    choice ? invitation(middle + 22) : note(record.isOnBoard ? say("stage.onBoard") : say("stage.stones", { count })),
  ];
}

function shelfLabels(shelf: Box, side: number, name: string, total: number): Label[] {
  const floor = shelf.y + shelf.height;
  const exact = say("stage.took", { count: total });
  const wordings = [exact, total < 1e4 ? exact : say("stage.took", { count: compact(total) }), total];
  const note = firstFitting(wordings, shelf, floor + 34, 12);
  return [fitted(name, shelf, floor + 20, 15, sideOf(side)), ...(total > 0 ? [note] : [])];
}

export function sceneOf(
  { record, step: next, phase }: { record: GameRecord; step: number; phase: Phase },
  players: Players,
  width: number,
  offered?: Choice,
): Scene {
  const [start = 0] = record.line;
  const count = pilesOf(start).length;
  const layout = layoutOf(width, Math.min(count, MOST_BARS));
  const [step, choice] = phase === "zoom" ? [next - 1, undefined] : [next, offered];
  const moved = (choice?.aim ?? record.turns[step - 1])?.pile ?? 0;
  const firstPile = Math.max(0, Math.min(moved - (moved % MOST_BARS), count - MOST_BARS));
  const span = { from: firstPile + 1, to: firstPile + MOST_BARS, count };
  const view = {
    firstPile,
    record,
    step,
    mover: moverAt(record, step),
    phase,
    layout,
    choice,
    takings: takingsOf(record),
    mostStones: mostStones(record),
  };
  const settled = phase === "gather" ? step - 1 : stepOfPiles(view);
  const isBars = hasManyPiles(record);
  const piles = isBars ? asBars(view) : layout.piles.map((_, pile) => drawPile(view, pile));
  const held = layout.sides.flatMap((_, side) => holdingsOf(view, side, settled));
  const counts = layout.piles.map((box, pile) => {
    const room = { ...box, x: box.x - box.width * 0.04, width: box.width * 1.08 };
    return fitted(sizeAt(record, step, pile), room, box.y + box.height + 17, 15, "ink");
  });
  const turn = phase === "gather" ? step - 1 : step;
  const mover = isOverAt(record, turn) ? undefined : moverAt(record, turn);
  return {
    // A fixed order, since moving a node in the document would cut its transition short.
    marks: [...piles.flatMap(({ marks }) => marks), ...held].sort((one, other) => (one.key < other.key ? -1 : 1)),
    labels: [
      ...layout.sides.flatMap((shelf, side) =>
        shelfLabels(shelf, side, players[side] ?? "", totalOf(view, side, turn)),
      ),
      ...piles.flatMap(({ labels }) => labels),
      ...(piles.length > 1 && !isBars ? counts : []),
      ...announcement(view),
      ...(count > MOST_BARS
        ? [
            fitted(
              say("stage.span", span),
              { ...layout.air, x: 0, width },
              (layout.piles[0] as Box).y + 10,
              12,
              "quiet",
            ),
          ]
        : []),
    ],
    guides: piles[0]?.guides ?? "",
    shelves: layout.sides.map((box, side) => ({
      ...box,
      y: box.y + box.height + 2,
      height: side === mover ? 2.5 : 1,
      tone: side === mover ? sideOf(side) : "rule",
    })),
    moveAt(point) {
      const amounts = piles.map(({ amountAt }) => amountAt?.(point));
      const pile = amounts.findIndex((amount) => amount !== undefined);
      const miss = ({ take }: ListedMove): number => Math.abs(take - (amounts[pile] as number));
      const moves = choice?.legal.filter((move) => pile >= 0 && (move.pile ?? 0) === firstPile + pile) ?? [];
      return moves.reduce((best, move) => (miss(move) <= miss(best as ListedMove) ? move : best), moves[0]);
    },
  };
}
