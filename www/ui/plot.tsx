// Line and bar charts. Series differ in dash as well as shade.

import "../styles/pattern.css";
import "../words/en/measures.js";
import type { VNode } from "preact";
import type { Point } from "../point.js";
import { powerOfTen } from "../words/measures.js";
import { compact, digits } from "../words/numbers.js";
import { say } from "../words/say.js";
import { lengthOf } from "../words/text-size.js";

const MARGIN = { left: 44, right: 20, top: 26, bottom: 38 };
const CHARACTER = 7;
const MARK = 5;
const KEY = { row: 16, text: 38 };

interface Axis {
  name: string;
  /** It runs from 0 to here. */
  end: number;
  ticks: [value: number, label: string][];
}

export interface Series {
  name: string;
  points: Point[];
}

interface Data {
  width: number;
  height: number;
  across: Axis;
  up: Axis;
  series?: Series[];
  bars?: number[];
  /** Whether the bars are values of which 0 is a losing position, and is marked as one. */
  marksZero?: boolean;
}

function ticksTo(end: number, label: (value: number) => string): Axis["ticks"] {
  const decade = 10 ** Math.max(0, Math.floor(Math.log10(end / 5)));
  const gap = decade * ([1, 2, 5].find((factor) => end / (decade * factor) <= 5) ?? 10);
  return Array.from({ length: Math.floor(end / gap) + 1 }, (_, index) => [index * gap, label(index * gap)]);
}

export function linearAxis(name: string, largest: number): Axis {
  const end = Math.max(1, largest);
  return { name, end, ticks: ticksTo(end, compact) };
}

/** An axis for logarithms to base 10. */
export function logAxis(name: string, largest: number): Axis {
  const end = Math.max(1, Math.ceil(largest));
  return { name, end, ticks: ticksTo(end, (value) => (value < 4 ? digits(10 ** value) : powerOfTen(value))) };
}

/** An axis for `count` bars, numbered from 0. */
export function barAxis(name: string, count: number): Axis {
  const ticks =
    count <= 12
      ? Array.from({ length: count }, (_, index) => index)
      : ticksTo(count - 1, String).map(([value]) => value);
  return { name, end: count, ticks: ticks.map((value) => [value + 0.5, digits(value)]) };
}

/** The key is inside the picture, in its empty top left corner, so that an exported one has it too. */
export function Plot({ width, height, across, up, series = [], bars = [], marksZero }: Data): VNode {
  const widthOf = (tick: Axis["ticks"][number] | undefined): number => CHARACTER * lengthOf(tick?.[1] ?? "");
  const left = Math.max(MARGIN.left, 6 + Math.max(...up.ticks.map(widthOf)));
  const right = Math.max(MARGIN.right, widthOf(across.ticks.at(-1)) / 2);
  const x = (value: number): number => left + (value / across.end) * (width - left - right);
  const y = (value: number): number =>
    height - MARGIN.bottom - (value / up.end) * (height - MARGIN.top - MARGIN.bottom);
  const keyWidth = Math.min(
    x(across.end) - x(0),
    KEY.text + CHARACTER * Math.max(...series.map(({ name }) => lengthOf(name))),
  );
  const isBehindKey = (value: number): boolean =>
    series.length > 0 && y(value) > MARGIN.top + 4 && y(value) < MARGIN.top + 4 + KEY.row * series.length;
  const label = say("chart.label", { up: up.name, across: across.name });
  return (
    <svg class="plot picture" viewBox={`0 0 ${width} ${height}`} height={height} role="img" aria-label={label}>
      <text y="12">{up.name}</text>
      <text class="middle" x={x(across.end / 2)} y={height - 4}>
        {across.name}
      </text>
      {up.ticks.map(([value, text]) => (
        <>
          <path class="grid" d={`M${x(0) + (isBehindKey(value) ? keyWidth : 0)} ${y(value)}H${x(across.end)}`} />
          <text class="end" x={x(0) - 6} y={y(value) + 4}>
            {text}
          </text>
        </>
      ))}
      {across.ticks.map(([value, text]) => (
        <text class="middle" x={x(value)} y={y(0) + 17}>
          {text}
        </text>
      ))}
      {bars.map((value, index) => {
        const [width, isMarked] = [x(0.8) - x(0), marksZero && value === 0];
        // A mark hangs under the axis, where it cannot be taken for a value.
        const tall = isMarked ? MARK : y(0) - y(value);
        return (
          <rect
            class={isMarked ? "bucket zero" : "bucket"}
            x={x(index + 0.1)}
            y={isMarked ? y(0) : y(value)}
            width={width}
            height={tall}
          />
        );
      })}
      {series.map(({ name, points }, index) => (
        <>
          <polyline
            class={`series s${index}`}
            points={points.map((point) => `${x(point.x)},${y(point.y)}`).join(" ")}
          />
          <path class={`series s${index}`} d={`M${x(0) + 8} ${MARGIN.top + 12 + KEY.row * index}h24`} />
          <text class="key" x={x(0) + KEY.text} y={MARGIN.top + 16 + KEY.row * index}>
            {name}
          </text>
        </>
      ))}
    </svg>
  );
}
