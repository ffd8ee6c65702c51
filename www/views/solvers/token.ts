// A position in a diagram. Winning is round, losing is square, and unknown is an empty outline.

import { svg, type TemplateResult } from "lit-html";
import type { Point } from "../../stage/figures.js";
import { digits } from "../../words.js";

export const TOKEN_HEIGHT = 26;

export function tokenWidth(largest: number): number {
  return Math.max(TOKEN_HEIGHT, 10 + 7.6 * digits(largest).length);
}

export function token(
  { x, y }: Point,
  width: number,
  position: number,
  wins: boolean | undefined,
  isCurrent: boolean,
): TemplateResult {
  const state = wins === undefined ? "unknown" : wins ? "wins" : "loses";
  const radius = { unknown: 7, wins: TOKEN_HEIGHT / 2, loses: 1 }[state];
  const box = (grow: number, className: string): TemplateResult =>
    svg`<rect class=${className} x=${x - width / 2 - grow} y=${y - TOKEN_HEIGHT / 2 - grow} width=${width + 2 * grow} height=${TOKEN_HEIGHT + 2 * grow} rx=${radius + grow} />`;
  return svg`<g class="token ${state}">${isCurrent ? box(3, "ring") : null}${box(0, "face")}<text x=${x} y=${y + 4.5}>${digits(position)}</text></g>`;
}
