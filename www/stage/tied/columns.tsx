// Tied piles as columns of stones, with those marked that decide the game. One pile is drawn as the terms of its sum.

import "../../words/en/stage.js";
import "../../words/en/tied-stage.js";
import { isCapped } from "../../engine/rows.js";
import { pilesOf } from "../../model/game/record.js";
import { digits } from "../../words/numbers.js";
import { say } from "../../words/say.js";
import type { Box } from "../figures.js";
import { firstFitting } from "../layout.js";
import type { Mark, Tone } from "../marks.js";
import { colour } from "../moving.js";
import { label } from "../row/drawing.js";
import { plinthsOf, windowOf } from "./plinths.js";
import { type Part, type TiedView, written } from "./view.js";

const MOST = { piles: 30, terms: 6 };
const [LINE, LIFT] = [18, 10];
/** From this width a plinth has its name under it, and not only its number. */
const NAMED_FROM = 70;

export interface Columns extends Part {
  /** The plinth of each pile that is on show. */
  plinths: Map<number, Box>;
}

export function columnsOf(view: TiedView, x: number, width: number, height: number): Columns {
  const { record, step, phase, isJudged, now, before, aimed, focus, mover, last } = view;
  const { kind, line, evidence } = record;
  const [isSum, isStairs, isPaired] = [kind === "zeckendorf", kind === "stairs", kind === "odd-piles"];
  const { values = [], key = 0 } = (isJudged && evidence[step]) || {};
  const [position, total = 0, earlier = 0] = [line[step], now[0], before[0]];
  const sizes = isSum && values.length > 0 ? values : now;
  // What was taken from a sum stands after its terms.
  const were = isSum ? [...sizes, earlier - total].filter(Boolean) : before;
  const most = isSum ? Math.min(total, isCapped(position) ? position.most : (evidence[step]?.key ?? 0)) : 0;
  const isMarked = (pile: number): boolean =>
    isSum ? pile === values.length - 1 : kind !== "board" && values[pile] === 1;
  /** The stones of a sum are counted on through its terms, so that they regroup. */
  const offsetOf = (pile: number): number => (isSum ? sizes.slice(0, pile).reduce((sum, term) => sum + term, 0) : 0);

  const { length } = were;
  const largerOf = (pile: number): number => Math.max(were[pile] ?? 0, sizes[pile] ?? 0);
  const shown = windowOf(length, largerOf, isSum ? length : focus, isSum ? MOST.terms : MOST.piles, width);
  const [first = 0, count] = [shown[0], shown.length];
  const box = { x, y: LIFT + LINE * (isSum ? 2 : 1), width, height: height - LIFT - 2 * LINE - 1 };
  const rise = isStairs ? height / 4 / Math.max(3, count) : 0;
  const { isBars, plinthOf, run } = plinthsOf(shown, Math.max(1, ...shown.map(largerOf)), box, rise, isPaired ? 2 : 0);

  const [marks, places, tinted]: [Mark[], Mark[], Box[]] = [[], [], []];
  const isGone = phase === "rest" && !isBars;
  const plinths = shown.map((pile) => {
    const [size = 0, was = 0, above = 0, offset] = [sizes[pile], were[pile], sizes[pile + 1], offsetOf(pile)];
    const within = (stones: number): number => Math.max(0, Math.min(size, stones - offset));
    const staying = within(aimed[isSum ? 0 : pile] ?? 0);
    const add = (from: number, to: number, tone: Tone, lift = 0, sources: Box[] = []): void => {
      for (const [index, spot] of run(pile, from, to, lift).entries())
        marks.push({
          key: [isSum && !isBars ? "" : pile, isBars ? tone : offset + from + index].join(),
          shape: isBars ? "block" : "stone",
          tone,
          ...spot,
          from: sources[index],
          isLeaving: isGone && to > size,
        });
    };
    add(0, Math.min(was, staying), "stone");
    add(was, staying, last, 0, run(pile + 1, above, above + size - was));
    add(staying, size, mover, 3);
    if (!isStairs) add(size, was, last, isBars ? 3 : isGone ? 2 * LIFT : LIFT);
    if (isGone)
      for (const spot of run(pile, size, was))
        places.push({ key: [spot.x, spot.y].join(), shape: "place", tone: last, ...spot });
    tinted.push(...run(pile, isSum ? within(total - most) : size - Number(isPaired && isMarked(pile)), size));

    const { x, y, width, height } = plinthOf(pile);
    const [fill, stroke] = (isMarked(pile) ? ["marker", "edge"] : ["wash", "rule"]).map(colour);
    const name = say(isStairs ? "tied.stair" : "stage.pile", { pile: pile + 1 });
    if (isSum && !size) return written(`−${digits(was)}`, x + width / 2, y + 16, last);
    return [
      <rect x={x + 2} y={y} width={width - 4} height={height} rx="3" fill={fill} stroke={stroke} />,
      written(digits(size), x + width / 2, y + 16, "ink"),
      !isSum && written(width < NAMED_FROM ? digits(pile + 1) : name, x + width / 2, y + height + 14),
    ];
  });

  const counted = isStairs ? shown.filter(isMarked).map((pile) => digits(sizes[pile] as number)) : [];
  const sums = [values.map(digits), ["…", ...values.slice(-1).map(digits)]].map(
    (terms) => `${digits(total)} = ${terms.join(" + ")}`,
  );
  const headlines = isSum
    ? [...(values.length > 1 ? sums : []), total]
    : count < length
      ? [say("stage.span", { from: first + 1, to: first + count, count: length })]
      : [counted.length > 1 ? `${counted.join(" XOR ")} = ${digits(key)}` : "", ""];
  const tint = tinted.map(({ x, y, width, height }) => `M${x} ${y}h${width}v${height}H${x}z`).join("");
  return {
    ground: (
      <g>
        <g class="labels">
          <path
            key={step}
            d={tint}
            fill={colour(mover)}
            stroke={colour(mover)}
            stroke-width="6"
            stroke-linejoin="round"
            opacity=".28"
          />
        </g>
        {plinths}
        {label({ ...firstFitting(headlines, box, 14, 15), tone: "ink" })}
        {most > 0 && written(say("tied.most", { most }), width / 2, 14 + LINE, mover)}
      </g>
    ),
    marks: [...places, ...marks],
    plinths: new Map(shown.map((pile) => [pile, plinthOf(pile)])),
    spotOf({ to, pile = 0 }) {
      const left = pilesOf(to)[pile] as number;
      const column = shown.findLast((one) => (isSum ? offsetOf(one) <= left : one === pile));
      if (column === undefined) return [];
      const [{ x, y, width, height }] = run(column, left - offsetOf(column), left - offsetOf(column) + 1) as [Box];
      return [x + width / 2, y + height / 2];
    },
  };
}
