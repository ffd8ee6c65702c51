// What the losing positions add up to: their growth, residues, period and record nim-values.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Description } from "../../engine/results.js";
import { counted, digits, shortList } from "../../words.js";
import { barAxis, chart, linearAxis, logAxis } from "../chart.js";
import type { Frame } from "../frame.js";
import { status } from "../status.js";
import { growthOf, histogram, type Pattern, records } from "./data.js";
import { wholeField } from "./whole-field.js";

const LARGEST_MODULUS = 2_000;
/** Records are sought this far unless the map is coloured by nim-value, which costs much more than win and loss. */
const QUICK_NIM = 100_000;
const SHOWN_RECORDS = 24;

function growthChart(pattern: Pattern, width: number): TemplateResult {
  const { points, exponent, logFactor } = growthOf(pattern);
  const end = Math.log10(pattern.last);
  const fit = [end / 2, end].map((x) => ({ x, y: logFactor + exponent * x }));
  const hasFit = Number.isFinite(exponent);
  const law = hasFit
    ? ` Over the upper half of the axis, the count grows like n to the power ${exponent.toFixed(2)}.`
    : "";
  return chart({
    width,
    across: logAxis("n (log scale)", end),
    up: logAxis("Losing positions (log scale)", points.at(-1)?.y ?? 1),
    series: [
      { name: "Count", points },
      ...(hasFit ? [{ name: `Fit, exponent ${exponent.toFixed(2)}`, points: fit }] : []),
    ],
    summary: `${counted(pattern.losing.length, "losing position")} up to ${digits(pattern.last)}.${law}`,
  });
}

function residueChart(
  frame: Frame,
  { losing }: Pattern,
  game: string,
  width: number,
  standard: number,
): TemplateResult {
  const { value: modulus, field } = wholeField(frame, {
    id: "modulus",
    label: "Modulus",
    scope: game,
    standard,
    largest: LARGEST_MODULUS,
  });
  const bars = histogram(losing, modulus);
  const fullest = bars.map((count, residue) => ({ count, residue })).sort((one, other) => other.count - one.count);
  const occupied = fullest.filter(({ count }) => count > 0);
  const counts = shortList(occupied, 6, ({ count, residue }) => `${digits(count)} at ${residue}`);
  const summary = `By remainder, fullest first: ${counts || "none"}.`;
  const [across, up] = [barAxis(`n mod ${modulus}`, modulus), linearAxis("Losing positions", fullest[0]?.count ?? 0)];
  return html`<div class="stack">${chart({ width, across, up, bars, summary })}${field}</div>`;
}

function period(frame: Frame, { game, misere }: Description): unknown {
  const request = frame.use("period", { game, misere });
  if (request.state !== "done") return status(frame, request);
  const found = request.value;
  return html`<p><b>Period.</b> ${
    found
      ? `From ${digits(found.start)} on, wins and losses repeat every ${counted(found.length, "position")}.`
      : "None was proved within the search limit."
  }</p>`;
}

function recordNimValues(frame: Frame, game: string, { of, last }: Pattern): unknown {
  const upTo = of === "nim" ? last : Math.min(last, QUICK_NIM);
  const request = frame.use("sequence", { game, misere: false, upTo, of: "nim" });
  if (request.state !== "done") return status(frame, request);
  const all = records(request.value);
  const shown = all
    .slice(-SHOWN_RECORDS)
    .map(({ position, value }) => html`<li><b>${digits(value)}</b> at ${digits(position)}</li>`);
  return html`<p><b>Record nim-values</b> up to ${digits(upTo)}${all.length > SHOWN_RECORDS ? `, the last ${SHOWN_RECORDS} of ${digits(all.length)}` : ""}.
      <span class="quiet">A pile’s nim-value is 0 exactly when it is losing, and it decides games with several piles.</span></p>
    <ul class="records">${shown}</ul>`;
}

export function statistics(frame: Frame, description: Description, pattern: Pattern, modulus: number): TemplateResult {
  const width = frame.splitWidth;
  return html`<div class="section">
    <p class="heading">The losing positions</p>
    ${description.isList ? period(frame, description) : nothing}
    <div class="split">${growthChart(pattern, width)}${residueChart(frame, pattern, description.game, width, modulus)}</div>
    ${description.misere ? nothing : recordNimValues(frame, description.game, pattern)}
  </div>`;
}
