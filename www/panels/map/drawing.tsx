// The map's cells, heads and key. They are paths and text only, which is all that its PNG knows how to paint.

import "../../words/en/pattern.js";
import type { VNode } from "preact";
import { type Cell, SHADES, scaleOf } from "../../model/blocks.js";
import type { Pattern } from "../../model/pattern.js";
import { digits } from "../../words/numbers.js";
import { lengthOf } from "../../words/room.js";
import { say } from "../../words/say.js";
import { cornerOf, type Geometry, HEAD } from "./geometry.js";

const LEGEND = { height: 26, character: 6.6, widest: 1.08, marks: 48 };
const SCALE = { step: 36, height: 54, characters: 5, margin: 18 };
/** From this width, the legend and the scale stand side by side. */
const ONE_KEY_LINE_FROM = 580;

type Hue = "wins" | "loses" | "mean";

function box(x: number, y: number, width: number, height: number, radius = 0): string {
  const turn = (right: number, down: number): string =>
    radius ? `a${radius} ${radius} 0 0 1 ${right * radius} ${down * radius}` : "";
  const [across, along] = [width - 2 * radius, height - 2 * radius];
  return `M${x + radius} ${y}h${across}${turn(1, 1)}v${along}${turn(-1, 1)}h${-across}${turn(-1, -1)}v${-along}${turn(1, -1)}z`;
}

export function words(x: number, y: number, text: string, look = "", size = 11): VNode {
  return (
    <text class={look} x={x} y={y} font-size={size}>
      {text}
    </text>
  );
}

export function keyHeight(width: number, hasValues: boolean, isMerged: boolean): number {
  if (isMerged) return SCALE.height;
  return hasValues ? SCALE.height + (width < ONE_KEY_LINE_FROM ? LEGEND.height : 0) : LEGEND.height;
}

function legend(middle: number, y: number): VNode {
  const [winning, losing] = [say("legend.winning"), `${say("legend.losing")}\u2003${say("legend.whose")}`];
  const length = LEGEND.character * lengthOf(winning + losing);
  // Only the words shrink to fit.
  const fit = Math.min(1, (2 * middle - LEGEND.marks) / (LEGEND.widest * length));
  const x = Math.round(middle - (LEGEND.marks + fit * length) / 2);
  const second = x + 26 + fit * LEGEND.widest * LEGEND.character * lengthOf(winning);
  return (
    <g>
      <path class="wins plain ringed" d={box(x, y - 10, 11, 11, 5.5)} />
      {words(x + 16, y, winning, "", 12 * fit)}
      <path class="loses plain" d={box(second, y - 10, 11, 11, 1)} />
      {words(second + 16, y, losing, "", 12 * fit)}
    </g>
  );
}

/** A step has one look, or one for each of winning and losing. */
function scale(middle: number, y: number, name: string, steps: { values: number[]; looks: string[] }[], unit: string) {
  const ranges = steps.map(({ values }) => [...new Set([values[0], values.at(-1)] as number[])].map(digits));
  const fit = (labels: string[], spare = 0): boolean =>
    labels.every(({ length }) => length + spare <= SCALE.characters);
  // Where there is no room for each step's range, the steps' edges are marked, or only the two ends.
  const whole = ranges.map((range) => range.join("–"));
  const isWhole = fit(whole, 1);
  const labels = isWhole ? whole : ([...new Set([...ranges.map(([low]) => low), ranges.flat().at(-1)])] as string[]);
  const pitch = Math.min(SCALE.step, Math.floor((2 * (middle - SCALE.margin)) / steps.length));
  const left = Math.round(middle - (steps.length * pitch) / 2);
  return (
    <g class="scale">
      {words(middle, y, name, "middle", Math.min(pitch < SCALE.step ? 11 : 12, (2 * middle) / (0.54 * lengthOf(name))))}
      {steps.map(({ looks }, step) =>
        looks.map((look, line) => (
          <path class={look} d={box(left + step * pitch, y + 6 + 6 * line, pitch - 1, 12 - 6 * line)} />
        )),
      )}
      {labels.map((label, index) => {
        const isLast = index === labels.length - 1;
        const x = left + (index + (isWhole ? 0.5 : 0)) * pitch;
        return (fit(labels) || isLast || index === 0) && words(x, y + 31, label + (isLast ? unit : ""), "middle");
      })}
    </g>
  );
}

export interface View {
  pattern: Pattern;
  geometry: Geometry;
  start: number;
  cells: Cell[];
  width: number;
}

export function drawing({ pattern: { colourBy, values }, geometry, start, cells, width }: View): VNode {
  const { row, depth, strip, page, cellWidth, cellHeight, isLabelled, height } = geometry;
  const isMerged = depth > 1;
  const hueOf = ({ losing }: Cell): Hue => (isMerged && values ? "mean" : losing ? "loses" : "wins");
  // A nim-value of 0 is a losing position, and a share of 0 is all winning: each keeps its usual colour.
  const isShaded = ({ losing }: Cell): boolean =>
    isMerged ? Boolean(values || losing) : colourBy === "length" || (colourBy === "nim" && !losing);
  const shaded = cells.filter(isShaded);
  const ranges = scaleOf(shaded.map(({ value }) => value));
  // Fewer steps are spread evenly over the shades, but all losing is never pale.
  const shade = (step: number): string =>
    !values && ranges[0]?.[0] === 100 ? "plain" : `shade-${Math.floor(((step + 0.5) * SHADES) / ranges.length)}`;
  const unshaded = isMerged ? "faint" : "plain";
  const lookOf = (cell: Cell): string =>
    `${hueOf(cell)} ${isShaded(cell) ? shade(ranges.findLastIndex(([low = 0]) => low <= cell.value)) : unshaded}`;

  const inset = isLabelled ? 2 : 0;
  const gap = isLabelled ? 4 : Number(cellWidth > 4);
  const [across, along] = [cellWidth - gap, cellHeight - (isMerged ? gap / 2 : gap)];
  const labelOf = ({ from, value }: Cell): string => digits(values ? value : from);
  const fontSize = isLabelled
    ? Math.min(13, along / 2 + 1, ...cells.map((cell) => (1.7 * (across - 6)) / labelOf(cell).length))
    : 0;
  const groups: Record<string, { path: string; labels: VNode[] }> = {};
  const heads: VNode[] = [];
  for (const cell of cells) {
    const { x, y } = cornerOf(geometry, start, cell.from);
    const look = lookOf(cell);
    groups[look] ??= { path: "", labels: [] };
    const radius = isMerged || !gap ? 0 : cell.losing ? 1.5 * inset : along / 2;
    groups[look].path += box(x + inset, y + inset, across, along, radius);
    const baseline = y + cellHeight / 2 + 4;
    if (isLabelled) groups[look].labels.push(words(x + cellWidth / 2, baseline, labelOf(cell), "middle", fontSize));
    const column = cell.from % row;
    if (isLabelled && values && (column === 0 || cell === cells[0]))
      heads.push(words(x - column * cellWidth - 4, baseline, digits(cell.from - column), "end"));
  }
  for (let head = start; !isLabelled && head < start + page; head += strip)
    heads.push(words(cornerOf(geometry, start, head).x, HEAD.height - 6, digits(head)));

  const hues: Hue[] = isMerged ? [values ? "mean" : "loses"] : colourBy === "nim" ? ["wins"] : ["wins", "loses"];
  const steps = ranges.map((values, step) => ({ values, looks: hues.map((hue) => `${hue} ${shade(step)}`) }));
  if (shaded.length < cells.length)
    steps.unshift({ values: [0], looks: [`${isMerged ? "wins" : "loses"} ${unshaded}`] });
  const name = isMerged ? say(`map.scale.${colourBy}`, { count: depth }) : say(`map.colour.${colourBy}`);
  const hasBoth = !isMerged && values;
  const aside = hasBoth && width >= ONE_KEY_LINE_FROM ? 150 : 0;
  const scaleTop = height + 20 + (hasBoth && !aside ? LEGEND.height : 0);
  return (
    <>
      {Object.entries(groups).map(([look, { path, labels }]) => (
        <g key={look} class={`cells ${look} ${isLabelled ? "ringed" : ""}`}>
          <path d={path} />
          {labels}
        </g>
      ))}
      <g>{heads}</g>
      {!isMerged && legend(width / 2 - aside, height + (aside ? 37 : 21))}
      {(isMerged || values) && scale(width / 2 + aside, scaleTop, name, steps, values ? "" : "%")}
    </>
  );
}
