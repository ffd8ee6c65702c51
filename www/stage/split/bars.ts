// Piles too long for single stones, as bars in a line: as many round the last move as have room for their numbers.

import { pilesOf } from "../../model/game/record.js";
import type { Mark } from "../marks.js";
import { columnWidth } from "../tied/plinths.js";
import { partsOf, type SplitScene, type SplitView } from "./scene.js";

const [BAR, GAP, STONE] = [30, 14, 10];
const MOST_BARS = 12;

/** Each bar is as wide as its number, and the rest of the room is shared out by size. */
export function barsOf({ record, step, width, height, last, aim, lastTone, aimTone }: SplitView): SplitScene {
  const sizes = pilesOf(record.line[step] ?? 0);
  const least = (pile: number): number => columnWidth(sizes[pile] as number) + GAP;
  const focus = Math.min(sizes.length - 1, last?.pile ?? 0);
  const shown: number[] = [];
  let spare = width;
  for (let count = 0; count < 2 * MOST_BARS && shown.length < MOST_BARS; count++) {
    const pile = focus + (count % 2 ? count + 1 : -count) / 2;
    if (sizes[pile] === undefined) continue;
    if (least(pile) > spare) break;
    spare -= least(pile);
    shown.push(pile);
  }
  shown.sort((one, other) => one - other);
  const total = shown.reduce((sum, pile) => sum + (sizes[pile] as number), 0) || 1;
  let end = GAP / 2;
  const y = height / 2 + BAR / 2;
  const spans = shown.map((pile) => {
    const [x, room] = [end, least(pile) + (spare * (sizes[pile] as number)) / total];
    end += room;
    return { pile, x, y, width: room - GAP };
  });
  const marks = spans.map(
    ({ pile, x, width }): Mark => ({
      key: `${step},${pile}`,
      shape: "block",
      tone: "stone",
      x,
      y: y - BAR - 2,
      width,
      height: BAR,
    }),
  );
  // What was taken stands over its gap.
  const next = spans.find(({ pile }) => pile === (last?.pile ?? -2) + Number(Boolean(last?.left)));
  const gap = Math.max(STONE / 2, (next?.x ?? end) - GAP / 2);
  for (let stone = 0; last && partsOf(last).length > 0 && stone < Math.min(last.take, 5); stone++) {
    const [x, top] = [Math.min(gap, width - STONE / 2) - STONE / 2, y - BAR - 6 - (stone + 1) * (STONE + 1)];
    marks.push({ key: `${step}+${stone}`, shape: "stone", tone: lastTone, x, y: top, width: STONE, height: STONE });
  }
  const span = spans.find(({ pile }) => pile === aim?.pile);
  if (aim && span) {
    const x = span.x + (span.width * (aim.left + aim.take / 2)) / (sizes[aim.pile] as number) - 1.5;
    marks.push({ key: "aimed", shape: "block", tone: aimTone, x, y: y - BAR - 10, width: 3, height: BAR + 16 });
  }
  return { marks, spans };
}
