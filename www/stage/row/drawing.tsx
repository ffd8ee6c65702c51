// A stone with its value on it, and the other things that travel on a row's stage.

import type { VNode } from "preact";
import type { Point } from "../../point.js";
import { compact, ungrouped } from "../../words/numbers.js";
import { lengthOf } from "../../words/text-size.js";
import { lettering } from "../drawing.js";
import type { Label, Tone } from "../marks.js";
import { colour } from "../moving.js";

/** A piece is drawn this wide and then scaled, since browsers will not set letters in a unit square. */
const UNIT = 40;
const SMALLEST_FONT = 9;

export interface Piece extends Point {
  key: string;
  /** A `place` is where a stone was, and `points` are scored without a stone being taken. */
  shape: "stone" | "place" | "points";
  tone: Tone;
  size: number;
  /** Two are the first player's and the second's. */
  values: number[];
  isLeaving?: boolean;
  /** Where it comes from, if it is new. */
  from?: Point | undefined;
}

export const label = (words: Label): VNode => lettering(words, colour);

/** In a few characters, with a sign where that is not exact. */
export function rounded(value: number): string {
  return (/^-?\d\d?0*$/.test(String(value)) ? "" : "≈") + compact(value).replace("-", "−");
}

function valuesOn({ shape, size, values, tone }: Piece): VNode[] {
  const isPair = values.length > 1;
  const fontFor = (text: string): number => ((isPair ? 0.72 : 0.86) * UNIT) / (0.68 * lengthOf(text));
  const texts = values.map((value) =>
    Math.abs(value) < 1e3 || (fontFor(ungrouped(value)) * size) / UNIT >= SMALLEST_FONT
      ? ungrouped(value)
      : rounded(value),
  );
  // The sign of rounding has a line of its own, and so has a word for millions.
  const lines = isPair ? texts : (texts[0] as string).replace("≈", "≈ ").split(/\s/);
  const font = Math.min(isPair ? 13.5 : lines.length > 1 ? 11 : size > 36 ? 16 : 19, ...lines.map(fontFor));
  const middle = (lines.length - 1) / 2 + (lines[0] === "≈" ? 0.3 : 0);
  const own = shape === "stone" ? "paper" : tone === "stone" ? "quiet" : tone;
  return lines.map((text, line) => (
    <text
      y={font * 0.35 + (line - middle) * (isPair ? 17 : font)}
      font-size={font}
      font-weight={shape === "place" ? 400 : 600}
      fill={colour(isPair ? (line ? "second" : "first") : own)}
    >
      {text}
    </text>
  ));
}

function bodyOf({ shape, size, values }: Piece): VNode {
  const line = { stroke: "currentColor", "stroke-width": (1.2 * UNIT) / size };
  if (shape === "place") return <circle r="19" fill="none" stroke-dasharray="3 2.97" opacity=".6" {...line} />;
  if (shape === "points")
    return <rect x="-19" y="-19" width="38" height="38" rx="8" fill="currentColor" fill-opacity=".12" {...line} />;
  return (
    <>
      <circle cx=".4" cy="2" r="19.6" fill="#000" opacity=".13" />
      <circle r="20" fill="currentColor" />
      <circle r="20" fill="url(#sheen)" />
      {values.length > 1 && <circle r="17.5" fill={colour("paper")} />}
      {values.length > 1 && <path d="M-12 0h24" stroke={colour("rule")} />}
    </>
  );
}

export function drawPiece(piece: Piece): VNode {
  const { key, shape, tone, size, from, isLeaving } = piece;
  const at = ({ x, y }: Point): string => `translate(${x}px,${y}px) scale(${size / UNIT},${size / UNIT})`;
  return (
    <g
      key={key}
      class={`mark valued ${shape} ${tone} ${isLeaving ? "leaving" : ""}`}
      style={{ transform: at(piece), "--from": from && at(from) }}
    >
      {bodyOf(piece)}
      {valuesOn(piece)}
    </g>
  );
}
