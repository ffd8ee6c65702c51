// Line and bar charts. Series differ in dash as well as shade, and a sentence gives the gist.

import { html, nothing, svg, type TemplateResult } from "lit-html";
import type { Point } from "../stage/figures.js";
import { digits, power } from "../words.js";

const HEIGHT = 230;
const MARGIN = { left: 48, right: 20, top: 26, bottom: 40 };
const compact = new Intl.NumberFormat("en-US", { notation: "compact" });

export interface Axis {
  name: string;
  /** It runs from 0 to here. */
  end: number;
  ticks: [value: number, label: string][];
}

export interface Chart {
  width: number;
  across: Axis;
  up: Axis;
  series?: { name: string; points: Point[] }[];
  bars?: number[];
  summary: string;
}

function ticksTo(end: number, label: (value: number) => string): Axis["ticks"] {
  const decade = 10 ** Math.max(0, Math.floor(Math.log10(end / 5)));
  const gap = decade * ([1, 2, 5].find((factor) => end / (decade * factor) <= 5) ?? 10);
  return Array.from({ length: Math.floor(end / gap) + 1 }, (_, index) => [index * gap, label(index * gap)]);
}

export function linearAxis(name: string, largest: number): Axis {
  const end = Math.max(1, largest);
  return { name, end, ticks: ticksTo(end, (value) => compact.format(value)) };
}

/** An axis for logarithms to base 10. */
export function logAxis(name: string, largest: number): Axis {
  const end = Math.max(1, Math.ceil(largest));
  return { name, end, ticks: ticksTo(end, (value) => (value < 4 ? digits(10 ** value) : power(value))) };
}

/** An axis for `count` bars, numbered from 0. */
export function barAxis(name: string, count: number): Axis {
  const ticks =
    count <= 12
      ? Array.from({ length: count }, (_, index) => index)
      : ticksTo(count - 1, String).map(([value]) => value);
  return { name, end: count, ticks: ticks.map((value) => [value + 0.5, digits(value)]) };
}

export function chart({ width, across, up, series = [], bars = [], summary }: Chart): TemplateResult {
  const x = (value: number): number => MARGIN.left + (value / across.end) * (width - MARGIN.left - MARGIN.right);
  const y = (value: number): number =>
    HEIGHT - MARGIN.bottom - (value / up.end) * (HEIGHT - MARGIN.top - MARGIN.bottom);
  const path = (points: Point[]): string => points.map((point) => `${x(point.x)},${y(point.y)}`).join(" ");
  const key = series.map(
    ({ name }, index) =>
      html`<span><svg width="26" height="8" aria-hidden="true"><path class="series s${index}" d="M0 4h26" /></svg> ${name}</span>`,
  );
  return html`<div class="chart" part="chart">
    <svg viewBox="0 0 ${width} ${HEIGHT}" height=${HEIGHT} role="img" aria-label="${up.name} against ${across.name}">
      <text y="12">${up.name}</text>
      <text class="middle" x=${x(across.end / 2)} y=${HEIGHT - 4}>${across.name}</text>
      ${up.ticks.map(([value, label]) => svg`<path class="grid" d="M${x(0)} ${y(value)}H${x(across.end)}" /><text class="end" x=${x(0) - 6} y=${y(value) + 4}>${label}</text>`)}
      ${across.ticks.map(([value, label]) => svg`<text class="middle" x=${x(value)} y=${y(0) + 17}>${label}</text>`)}
      ${bars.map((value, index) => svg`<rect class="column" x=${x(index + 0.1)} y=${y(value)} width=${x(0.8) - x(0)} height=${y(0) - y(value)} />`)}
      ${series.map(({ points }, index) => svg`<polyline class="series s${index}" points=${path(points)} />`)}
    </svg>
    ${series.length > 1 ? html`<p class="legend">${key}</p>` : nothing}
    <p class="quiet">${summary}</p>
  </div>`;
}
