// The table or memo, with an arrow for the cell that is being read or struck.

import { nothing, svg, type TemplateResult } from "lit-html";
import type { Step } from "../../engine/results.js";
import type { Box, Point } from "../../stage/figures.js";
import type { Frame } from "../frame.js";
import type { Replay } from "./replay.js";
import { TOKEN_HEIGHT, token, tokenWidth } from "./token.js";
import { viewport } from "./viewport.js";

const ROW = 48;
const GAP = 12;
const MOST_COLUMNS = 10;
/** Room above the first row for an arrow's bow. */
const HEADROOM = 22;

export interface TableShape {
  name: string;
  first: number;
  width: number;
  tallest: number;
}

function arrow(from: Point, to: Point, isLatest: boolean): TemplateResult {
  const lift = TOKEN_HEIGHT / 2 + 3;
  const [start, end] = [from.y - lift, to.y - lift];
  const bow = Math.min(start, end) - Math.min(26, 14 + Math.abs(to.x - from.x) / 12);
  return svg`<path class="arrow ${isLatest ? "" : "earlier"}" d="M${from.x} ${start}C${from.x} ${bow} ${to.x} ${bow} ${to.x} ${end}m-4 -6l4 6 4 -6" />`;
}

/** The reads or strikes of the position in hand, the latest first. */
function recentLinks(steps: Step[], index: number): Extract<Step, { to: number }>[] {
  const links = [];
  const { position, kind } = steps[index] as Step;
  for (let at = kind === "fill" ? index - 1 : index; links.length < 4; at--) {
    const step = steps[at];
    if (!step || !("to" in step) || step.position !== position) break;
    links.push(step);
  }
  return links;
}

export function table(frame: Frame, replay: Replay, index: number, scope: string, shape: TableShape): TemplateResult {
  const { name, first } = shape;
  const step = replay.steps[index] as Step;
  const last = replay.steps[0]?.position ?? 0;
  const width = tokenWidth(last);
  const pitch = width + GAP;
  const fitting = Math.min(last - first + 1, MOST_COLUMNS, Math.floor(shape.width / pitch));
  // An even number of columns keeps odd and even positions apart.
  const columns = Math.max(1, fitting > 2 && fitting <= last - first ? fitting - (fitting % 2) : fitting);
  const at = (position: number): Point => ({
    x: (((position - first) % columns) + 0.5) * pitch,
    y: (Math.floor((position - first) / columns) + 0.5) * ROW + HEADROOM,
  });
  const draw = ({ y, height }: Box): unknown => {
    const from = first + Math.max(0, Math.floor((y - HEADROOM) / ROW)) * columns;
    const count = Math.min(last - from + 1, (Math.ceil(height / ROW) + 1) * columns);
    const cells = Array.from({ length: count }, (_, offset) => {
      const cell = replay.cells.get(from + offset);
      return token(
        at(from + offset),
        width,
        from + offset,
        cell && cell.knownAt <= index ? cell.wins : undefined,
        from + offset === step.position,
      );
    });
    const links = recentLinks(replay.steps, index).map(({ position, to }, age) =>
      to >= first ? arrow(at(position), at(to), age === 0) : nothing,
    );
    return svg`${cells}${links}`;
  };
  const content = { width: columns * pitch, height: at(last).y + ROW / 2 };
  const window = { width: shape.width, height: Math.min(shape.tallest, content.height) };
  return viewport(frame, {
    name,
    scope,
    window,
    content,
    draw,
    focus: at(step.kind === "strike" ? step.to : step.position),
  });
}
