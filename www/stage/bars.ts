// Many piles, as bars on one floor and to one scale. A move lifts the top off its bar.

import "../words/en/stage.js";
import { pilesOf, sideOf } from "../model/game/record.js";
import { digits } from "../words/numbers.js";
import { say } from "../words/say.js";
import { THINNEST } from "./area.js";
import type { Box } from "./figures.js";
import type { DrawnPile, Label, Mark, StageView, Tone } from "./marks.js";

/** The height of one stone: at most, and the least at which stones are ruled off. */
const STONE = { most: 16, ruled: 4 };
const RISE = 3;
/** The room for a pile's name under the floor, and for one digit of its count. */
const ROOM = { name: 52, digit: 7.5 };
/** Every so many piles is named. */
const STRIDES = [1, 2, 5, 10, 20, 25, 50];

/** Of more piles, only this many are drawn: those round the move. */
export const MOST_BARS = 100;

export function barsAt({ record: { line }, firstPile }: StageView, step: number): number[] {
  return pilesOf(line[step] ?? line[0] ?? 0).slice(firstPile, firstPile + MOST_BARS);
}

export function asBars(view: StageView): DrawnPile[] {
  const {
    step,
    mover,
    takings,
    choice,
    firstPile,
    layout: { piles },
  } = view;
  const largestAt = (index: number): number => Math.max(1, ...barsAt(view, index));
  const [start, largest] = [largestAt(0), largestAt(step - 1)];
  const [first, second] = piles as [Box, Box];
  const [pitch, floor] = [second.x - first.x, first.y + first.height];
  // The scale holds still, and doubles whenever the bars would fit twice.
  const unit = Math.min(STONE.most, ((first.height - 16) / start) * 2 ** Math.floor(Math.log2(start / largest)));
  const nameRoom = ROOM.name + (firstPile && 4 * ROOM.digit);
  const stride = STRIDES.find((one) => one * pitch >= nameRoom) ?? 100;
  const aim = choice?.aim;
  const [move, tone] = [aim ?? takings[step - 1], sideOf(aim ? mover : (takings[step - 1]?.side ?? 0))];

  return barsAt(view, step).map((size, place) => {
    const [{ x, width }, pile] = [piles[place] as Box, firstPile + place];
    const take = move?.pile === pile ? move.take : 0;
    const left = aim ? size - take : size;
    const marks: Mark[] = [];
    const labels: Label[] = [];
    let top = floor;
    const stack = (count: number, tone: Tone, gap: number): void => {
      if (count === 0) return;
      const height = Math.max(THINNEST, count * unit);
      const grain = unit < STONE.ruled ? undefined : { width: 9, height: 1 / count, origin: -1, isStones: false };
      top -= height + gap;
      marks.push({ key: `bar-${pile}-${tone}-${count}`, shape: "block", tone, x, y: top, width, height, grain });
    };
    const write = (text: string, y: number, tone: Tone): number =>
      labels.push({ text, x: x + width / 2, y, fontSize: 11, tone, isBold: tone !== "quiet" });
    stack(left, "stone", 0);
    stack(take, tone, RISE);
    if (digits(largest).length * ROOM.digit < pitch - 2) write(digits(take || size), top - 4, take ? tone : "ink");
    // The pile of the move is always named, and the names near it make way.
    const isClear = !move || Math.abs((move.pile as number) - pile) * pitch >= nameRoom;
    if (take) write("▴", floor + 8, tone);
    if (take || (isClear && (pile + 1) % stride === 0))
      write(say("stage.pile", { pile: pile + 1 }), floor + 19, take ? tone : "quiet");
    return {
      marks,
      labels,
      guides: `M${first.x} ${floor + 0.5}h${pitch * (piles.length - 1) + width}`,
      amountAt: (point) =>
        point.y > first.y && Math.abs(point.x - x - width / 2) <= pitch / 2
          ? size + 0.5 - (floor - point.y) / unit
          : undefined,
    };
  });
}
