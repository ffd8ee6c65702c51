// The bar under a row: the scores and where best play takes them, or else the total that the players share.

import "../../words/en/row-stage.js";
import type { VNode } from "preact";
import { isOverAt, playerAt, sideOf } from "../../model/game/record.js";
import { outlookAt, type Scores, scoresAt } from "../../model/game/scores.js";
import { digits } from "../../words/numbers.js";
import { say, weave } from "../../words/say.js";
import { lengthOf } from "../../words/text-size.js";
import { colour } from "../moving.js";
import { label, rounded } from "./drawing.js";
import type { RowView } from "./view.js";

const THICKNESS = 12;
const PALE = 0.22;

/** A part of the bar, between two shares of its length. */
interface Part {
  from: number;
  to: number;
  tone: string;
  isPale?: boolean;
  /** Which half of the bar's thickness it has, if only one. */
  lane?: number;
}

/** A number as it is shown, in the colour of the side that it belongs to. */
type Write = (value: number, side?: number) => string | VNode;

interface Bar {
  parts: Part[];
  /** Shares of its length that have a line, and the word over each. */
  ticks: [share: number, text: string][];
  /** The sentence, with its numbers written in this way. */
  words(write: Write): (string | VNode)[];
}

/** The players' totals grow towards each other. Totals that may fall are set on a scale from 0 instead. */
function scoreParts({ start, game, isJudged }: RowView, now: Scores, end: Scores): Pick<Bar, "parts" | "ticks"> {
  const canFall = [start.row, start.secondRow ?? []].some((row) => row.some((value) => value < 0));
  const [least, most] = canFall ? [Math.min(0, ...now, ...end), Math.max(0, ...now, ...end)] : [0, end[0] + end[1]];
  const share = (value: number): number => (value - least) / (most - least || 1);
  const parts = [end, now].flatMap((scores, isNow) =>
    scores.map((score, side): Part => {
      const look = { tone: sideOf(side), isPale: !isNow };
      if (canFall) return { ...look, from: share(0), to: share(score), lane: side };
      return { ...look, from: side, to: side ? 1 - share(score) : share(score) };
    }),
  );
  return { parts, ticks: canFall ? [[share(0), "0"]] : game.isSolo || !isJudged ? [] : [[0.5, say("rowStage.half")]] };
}

function scoreBar(view: RowView): Bar {
  const { record, step, isJudged, players, game } = view;
  const now = scoresAt(record, step);
  const end = isJudged ? outlookAt(record, step) : undefined;
  const [lead, [first, second]] = [now[0] - now[1], players];
  const kind = isOverAt(record, step) ? "ended" : "ends";
  const words: Bar["words"] = (write) => {
    if (end)
      return weave(`rowStage.${kind}${game.isSolo ? "Alone" : ""}`, {
        first,
        second,
        one: write(end[0], 0),
        two: write(end[1], 1),
      });
    if (game.isSolo) return weave("rowStage.soFar", { points: write(lead) });
    const player = playerAt(players, Number(lead < 0));
    return lead ? weave("rowStage.leads", { player, points: write(Math.abs(lead)) }) : [say("rowStage.level")];
  };
  // Alone, and with no end to measure against, a score has no length.
  return { ...scoreParts(view, game.isSolo && !end ? [0, 0] : now, end ?? (game.isSolo ? [0, 0] : now)), words };
}

function totalBar({ position: { total = 0 }, start: { target } }: RowView): Bar {
  if (target === undefined) {
    const remainder = ((total % 3) + 3) % 3;
    return {
      parts: [{ from: remainder / 3, to: (remainder + 1) / 3, tone: "stone" }],
      ticks: [0, 1, 2].map((third) => [(third + 0.5) / 3, String(third)]),
      words: (write) => weave("rowStage.remainder", { total: write(total), remainder }),
    };
  }
  const most = Math.max(total, target, 1);
  return {
    parts: [{ from: 0, to: Math.max(0, total) / most, tone: "stone" }],
    ticks: [[target / most, digits(target)]],
    words: (write) =>
      weave(total < target ? "rowStage.toGo" : "rowStage.reached", {
        more: write(target - total),
        target: write(target),
      }),
  };
}

export function standing(view: RowView): VNode {
  const { width, height, game } = view;
  const { parts, ticks, words } = game.isScored ? scoreBar(view) : totalBar(view);
  const length = Math.min(460, width - 40);
  const [x, y] = [(width - length) / 2, height - 38];
  const widthOf = (write: (value: number) => string): number => 0.58 * lengthOf(words(write).join(""));
  const write = widthOf(digits) * 11 > width ? rounded : digits;
  const inColour: Write = (value, side) =>
    side === undefined ? (
      write(value)
    ) : (
      <tspan fill={colour(sideOf(side))} font-weight="600">
        {write(value)}
      </tspan>
    );
  return (
    <g>
      <rect x={x} y={y} width={length} height={THICKNESS} fill={colour("rule")} opacity=".5" />
      {parts.map(({ from, to, tone, isPale, lane }, index) => {
        const corner = `${x + length * Math.min(from, to)}px,${y + ((lane ?? 0) * THICKNESS) / 2}px`;
        const size = [length * Math.abs(to - from), lane === undefined ? THICKNESS : THICKNESS / 2];
        return (
          <g key={`bar${index}`} class={`mark ${tone}`} style={{ transform: `translate(${corner}) scale(${size})` }}>
            <rect width="1" height="1" fill="currentColor" opacity={isPale ? PALE : 1} />
          </g>
        );
      })}
      {ticks.map(([share, text]) => (
        <g>
          <path d={`M${x + length * share} ${y - 3}v${THICKNESS + 6}`} stroke={colour("ink")} />
          {label({ text, tone: "quiet", isBold: false, x: x + length * share, y: y - 6, fontSize: 11 })}
        </g>
      ))}
      <text x={width / 2} y={height - 7} font-size={Math.min(13, width / widthOf(write))} fill={colour("quiet")}>
        {words(inColour)}
      </text>
    </g>
  );
}
