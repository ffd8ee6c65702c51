// The map's cells, heads and key. They are paths and text only, which is all that its PNG knows how to paint.

import "../../words/en/pattern.js";
import type { VNode } from "preact";
import { type Cell, SHADES } from "../../model/pattern/blocks.js";
import { isException, type Pattern } from "../../model/pattern/pattern.js";
import { digits } from "../../words/numbers.js";
import { say } from "../../words/say.js";
import { lengthOf } from "../../words/text-size.js";
import { cornerOf, type Geometry, HEAD } from "./geometry.js";
import { type Step, stepsOf } from "./scale.js";

const LEGEND = { height: 26, character: 6.6, widest: 1.08, marks: 48 };
/** `zero` is the room for the swatch of 0 and the gap after it, in steps. */
const SCALE = { step: 40, height: 54, character: 6.4, zero: 1.5 };
/** From this width, the legend and the scale stand side by side. */
const ONE_KEY_LINE_FROM = 580;
/** The most that each then stands from the middle. */
const FARTHEST_ASIDE = 190;

/** The height of the key's line for exceptions. */
export const EXCEPTION_KEY = 20;
/** A labelled cell that is lower than this has less room round its label. */
const TIGHT_BELOW = 24;

type Hue = "wins" | "loses" | "mean";

function box(x: number, y: number, width: number, height: number, radius = 0): string {
  const turn = (right: number, down: number): string =>
    radius ? `a${radius} ${radius} 0 0 1 ${right * radius} ${down * radius}` : "";
  const [across, along] = [width - 2 * radius, height - 2 * radius];
  return `M${x + radius} ${y}h${across}${turn(1, 1)}v${along}${turn(-1, 1)}h${-across}${turn(-1, -1)}v${-along}${turn(1, -1)}z`;
}

/** An exception's mark: a triangle, by its top right corner. */
function corner(x: number, y: number, size: number): string {
  return `M${x} ${y}v${size}l${-size} ${-size}z`;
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

interface Scale {
  name: string;
  /** Each has one look, or one for each of winning and losing. */
  swatches: (Step & { looks: string[] })[];
  /** The cells of value 0, which have a colour of their own. Their swatch stands apart, before the others. */
  zero: { look: string; text: string } | false;
  areWhole: boolean;
  write(value: number): string;
}

/** A text under a scale, and its place in swatches from the start of the steps. */
type Mark = [place: number, text: string];

/** Ways to number the steps, from the fullest to the one that takes least room. */
function numberings({ swatches, areWhole, write }: Scale): Mark[][] {
  const ranges = swatches.map(
    ({ low, high }, place): Mark => [place + 0.5, low === high ? write(low) : `${write(low)}–${write(high)}`],
  );
  const starts = swatches.map(({ low }, place): Mark => [place, write(low)]);
  const edges: Mark[] = [...starts, [swatches.length, write((swatches.at(-1)?.high ?? 0) + Number(areWhole))]];
  const ends = edges.filter(([place]) => place === 0 || place === swatches.length);
  return areWhole || swatches.every(({ low, high }) => low === high) ? [ranges, edges, ends] : [edges, ends];
}

/** It is centred in `room`. */
function scale(middle: number, room: number, y: number, data: Scale): VNode {
  const { name, swatches, zero } = data;
  const before = zero ? SCALE.zero : 0;
  const pitchFor = (marks: Mark[]): number =>
    Math.ceil(SCALE.character * Math.max(0, ...marks.map(([, text]) => lengthOf(text) + 1.5)));
  // Half of a number hangs over each end.
  const widest = (marks: Mark[]): number => Math.floor((room - pitchFor(marks)) / (before + swatches.length));
  const ways = numberings(data);
  const marks = ways.find((way) => pitchFor(way) <= widest(way)) ?? (ways.at(-1) as Mark[]);
  const pitch = Math.min(widest(marks), Math.max(SCALE.step, pitchFor(marks)));
  const left = Math.round(middle + ((before - swatches.length) * pitch) / 2);
  const swatch = (place: number, look: string, line = 0): VNode => (
    <path class={look} d={box(left + place * pitch, y + 6 + 6 * line, pitch - 1, 12 - 6 * line)} />
  );
  const mark = ([place, text]: Mark): VNode => words(left + place * pitch, y + 31, text, "middle");
  return (
    <g class="scale">
      {words(middle, y, name, "middle", Math.min(12, room / (0.54 * lengthOf(name))))}
      {zero && [swatch(-before, zero.look), mark([0.5 - before, zero.text])]}
      {swatches.map(({ looks }, place) => looks.map((look, line) => swatch(place, look, line)))}
      {marks.map(mark)}
    </g>
  );
}

export interface MapDrawing {
  pattern: Pattern;
  geometry: Geometry;
  start: number;
  cells: Cell[];
  width: number;
}

export function drawing({ pattern, geometry, start, cells, width }: MapDrawing): VNode {
  const { colourBy, values } = pattern;
  const { row, depth, strip, page, cellWidth, cellHeight, isLabelled, height } = geometry;
  const isMerged = depth > 1;
  const hueOf = ({ losing }: Cell): Hue => (isMerged && values ? "mean" : losing ? "loses" : "wins");
  // A nim-value of 0 is a losing position, and a share of 0 is all winning: each keeps its usual colour.
  const isShaded = ({ losing }: Cell): boolean =>
    isMerged ? Boolean(values || losing) : colourBy === "length" || (colourBy === "nim" && !losing);
  const shaded = cells.filter(isShaded);
  const ranges = stepsOf(
    shaded.map(({ value }) => value),
    !isMerged,
  );
  // Fewer steps are spread evenly over the shades, but all losing is never pale.
  const shade = (step: number): string =>
    !values && ranges[0]?.low === 100 ? "plain" : `shade-${Math.floor(((step + 0.5) * SHADES) / ranges.length)}`;
  const unshaded = isMerged ? "faint" : "plain";
  const lookOf = (cell: Cell): string =>
    `${hueOf(cell)} ${isShaded(cell) ? shade(ranges.findLastIndex(({ low }) => low <= cell.value)) : unshaded}`;

  const isTight = cellHeight < TIGHT_BELOW;
  const inset = isLabelled ? (isTight ? 1 : 2) : 0;
  const gap = isLabelled ? 2 * inset : Number(cellWidth > 4);
  const [across, along] = [cellWidth - gap, cellHeight - (isMerged ? gap / 2 : gap)];
  const labelOf = ({ from, value }: Cell): string => digits(values ? value : from);
  const fontSize = isLabelled
    ? Math.min(
        13,
        isTight ? 11 : along / 2 + 1,
        ...cells.map((cell) => (1.7 * (across - 3 * inset)) / labelOf(cell).length),
      )
    : 0;
  const groups: Record<string, { path: string; labels: VNode[] }> = {};
  const heads: VNode[] = [];
  let corners = "";
  for (const cell of cells) {
    const { x, y } = cornerOf(geometry, start, cell.from);
    const look = lookOf(cell);
    groups[look] ??= { path: "", labels: [] };
    const radius = isMerged || !gap ? 0 : cell.losing ? 1.5 * inset : along / 2;
    groups[look].path += box(x + inset, y + inset, across, along, radius);
    if (!isMerged && isException(pattern, cell.from))
      corners += corner(x + cellWidth, y, Math.max(5, 0.45 * cellHeight));
    const baseline = y + cellHeight / 2 + 4;
    if (isLabelled) groups[look].labels.push(words(x + cellWidth / 2, baseline, labelOf(cell), "middle", fontSize));
    const column = cell.from % row;
    if (isLabelled && values && (column === 0 || cell === cells[0]))
      heads.push(words(x - column * cellWidth - 4, baseline, digits(cell.from - column), "end"));
  }
  for (let head = start; !isLabelled && head < start + page; head += strip)
    heads.push(words(cornerOf(geometry, start, head).x, HEAD.height - 6, digits(head)));

  const hues: Hue[] = isMerged ? [values ? "mean" : "loses"] : colourBy === "nim" ? ["wins"] : ["wins", "loses"];
  const swatches = ranges.map((range, step) => ({ ...range, looks: hues.map((hue) => `${hue} ${shade(step)}`) }));
  const zero = shaded.length < cells.length && {
    look: `${isMerged ? "wins" : "loses"} ${unshaded}`,
    text: isMerged ? say("map.noShare") : digits(0),
  };
  const name = isMerged
    ? say(`map.scale.${colourBy}`, { count: depth })
    : say(colourBy === "length" ? "map.scale.moves" : `map.colour.${colourBy}`);
  const write = (value: number): string => (values ? digits(value) : say("map.share", { value }));
  const hasBoth = !isMerged && values;
  const aside = hasBoth && width >= ONE_KEY_LINE_FROM ? Math.min(FARTHEST_ASIDE, Math.floor(width / 4)) : 0;
  const exception = say("map.exception");
  const exceptionAt = { x: (width + 16 - LEGEND.character * lengthOf(exception)) / 2, y: height + 21 };
  const keyTop = height + (corners ? EXCEPTION_KEY : 0);
  const scaleTop = keyTop + 20 + (hasBoth && !aside ? LEGEND.height : 0);
  return (
    <>
      {Object.entries(groups).map(([look, { path, labels }]) => (
        <g key={look} class={`cells ${look} ${isLabelled ? "ringed" : ""}`}>
          <path d={path} />
          {labels}
        </g>
      ))}
      <g>{heads}</g>
      {corners && (
        <g>
          <path class="exception" d={corners + corner(exceptionAt.x - 5, exceptionAt.y - 10, 11)} />
          {words(exceptionAt.x, exceptionAt.y, exception, "", 12)}
        </g>
      )}
      {!isMerged && legend(width / 2 - aside, keyTop + (aside ? 37 : 21))}
      {(isMerged || values) &&
        scale(width / 2 + aside, aside ? 2 * aside : width, scaleTop, {
          name,
          swatches,
          zero,
          areWhole: !isMerged,
          write,
        })}
    </>
  );
}
