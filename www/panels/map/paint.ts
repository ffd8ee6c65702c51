// The map's pixels.

import { countBelow, type Pattern, records } from "../../model/pattern.js";
import { digits } from "../../words/numbers.js";
import { CELL, cornerOf, type Geometry } from "./geometry.js";

/** The smallest cells that have a gap between them, and that are round where they win. */
const SMALLEST = { withGap: 5, round: 9 };
/** On a shade stronger than this, a number takes the paper's colour. */
const STRONG_SHADE = 0.6;

/** Paints the window that starts at position `start`. */
export function paint(canvas: HTMLCanvasElement, pattern: Pattern, geometry: Geometry, start: number): void {
  const pen = canvas.getContext("2d");
  if (!pen) return;
  const { cell, width, height, page, strip } = geometry;
  const { losing, values, first, last, colourBy } = pattern;
  const scale = Math.min(3, devicePixelRatio);
  Object.assign(canvas, { width: width * scale, height: height * scale });
  pen.scale(scale, scale);
  const style = getComputedStyle(canvas);
  const [paper, quiet, ink, win, lose] = ["paper", "quiet", "ink", "win", "lose"].map((name) =>
    style.getPropertyValue(`--${name}`),
  );
  const use = (fillStyle: string | undefined, globalAlpha = 1): unknown =>
    Object.assign(pen, { fillStyle, globalAlpha });
  const isNumbered = cell >= CELL.numbered;
  const side = cell - (isNumbered ? 4 : cell >= SMALLEST.withGap ? 1 : 0);
  const end = Math.min(start + page, last + 1);
  const largest = (values && records(values).at(-1)?.value) || 1;

  if (isNumbered) {
    pen.font = `${Math.min(13, (1.5 * side) / String(last).length)}px ${style.fontFamily}`;
    Object.assign(pen, { textAlign: "center", textBaseline: "middle" });
  } else {
    use(quiet);
    pen.font = `11px ${style.fontFamily}`;
    for (let head = start; head < end; head += strip)
      pen.fillText(digits(head), cornerOf(geometry, head - start).x, 13);
  }

  let nextLosing = countBelow(losing, start);
  for (let position = Math.max(first, start); position < end; position++) {
    const loses = losing[nextLosing] === position;
    if (loses) nextLosing++;
    const isShaded = values && (!loses || colourBy === "length");
    const shade = isShaded ? 0.12 + (0.88 * (values[position] as number)) / largest : loses ? 1 : 0.2;
    const corner = cornerOf(geometry, position - start);
    const [x, y] = isNumbered ? [corner.x + 2, corner.y + 2] : [corner.x, corner.y];
    pen.fillStyle = (loses ? lose : win) as string;
    pen.globalAlpha = shade;
    if (cell < SMALLEST.round) pen.fillRect(x, y, side, side);
    else {
      pen.beginPath();
      pen.roundRect(x, y, side, side, loses ? (isNumbered ? 3 : 0) : side / 2);
      pen.fill();
    }
    if (!isNumbered) continue;
    use(shade > STRONG_SHADE ? paper : ink);
    pen.fillText(String(position), x + side / 2, y + side / 2 + 1);
  }
}

/** The map on its paper, for a file. On the page it lets the host's background through. */
export function opaqueCopy(canvas: HTMLCanvasElement): HTMLCanvasElement {
  const copy = Object.assign(document.createElement("canvas"), { width: canvas.width, height: canvas.height });
  const pen = copy.getContext("2d") as CanvasRenderingContext2D;
  pen.fillStyle = getComputedStyle(canvas).getPropertyValue("--paper");
  pen.fillRect(0, 0, copy.width, copy.height);
  pen.drawImage(canvas, 0, 0);
  return copy;
}
