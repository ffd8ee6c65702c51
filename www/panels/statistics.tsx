// What the losing positions add up to: their pattern, growth, residues and record nim-values.

import "../styles/pattern.css";
import "../words/en/pattern.js";
import type { VNode } from "preact";
import type { Period } from "../engine/results.js";
import type { Request } from "../model/figure/requests.js";
import { type FirstValues, PositionMap, type Statistics } from "../model/pattern/map.js";
import { growthOf, histogram, type Pattern, records } from "../model/pattern/pattern.js";
import { numberComplaint, numberField } from "../ui/number-field.js";
import { barAxis, linearAxis, logAxis, Plot } from "../ui/plot.js";
import { Status } from "../ui/status.js";
import { language } from "../words/language.js";
import { digits, shortList } from "../words/numbers.js";
import { say, weave } from "../words/say.js";
import { sizeForAll } from "../words/text-size.js";
import { linesOf, type Panel } from "./panel.js";
import { inWords, wordsHeight } from "./pattern.js";

const PLOT_HEIGHT = 200;
/** From this width, the two charts stand side by side. */
const ACROSS_FROM = 600;
const GAP = 24;
const LONGEST_SUMMARY = 120;
const ROOM = { heading: 32, field: 40, facts: 132 };
const NAMED_REMAINDERS = 4;
const SHOWN_RECORDS = 24;
/** Where this share of the positions set a record, as in Nim, records say nothing. */
const COMMONPLACE = 0.1;

function chartWidth(width: number): number {
  return width >= ACROSS_FROM ? (width - GAP) / 2 : width;
}

function growthChart(pattern: Pattern, width: number): VNode {
  const { points, exponent, logFactor } = growthOf(pattern);
  const end = Math.log10(pattern.last);
  const hasFit = Number.isFinite(exponent);
  const law = { exponent: language().twoDecimals.format(exponent) };
  const fit = {
    name: say("statistics.fit", law),
    points: [end / 2, end].map((x) => ({ x, y: logFactor + exponent * x })),
  };
  return (
    <div part="chart">
      <Plot
        width={width}
        height={PLOT_HEIGHT}
        across={logAxis(say("statistics.across"), end)}
        up={logAxis(say("statistics.up"), points.at(-1)?.y ?? 1)}
        series={[{ name: say("statistics.count"), points }, ...(hasFit ? [fit] : [])]}
      />
      <p class="note">
        {say("statistics.total", { count: pattern.losing.length, last: pattern.last })}{" "}
        {hasFit && say("statistics.law", law)}
      </p>
    </div>
  );
}

function residueChart({ losing }: Pattern, modulus: number, width: number): VNode {
  const bars = histogram(losing, modulus);
  const fullest = bars.map((value, place) => ({ value, place })).sort((one, other) => other.value - one.value);
  const counts = shortList(
    fullest.filter(({ value }) => value > 0),
    NAMED_REMAINDERS,
    (residue) => say("statistics.at", residue),
  );
  return (
    <div part="chart">
      <Plot
        width={width}
        height={PLOT_HEIGHT}
        across={barAxis(say("statistics.residue", { modulus: String(modulus) }), modulus)}
        up={linearAxis(say("statistics.losing"), fullest[0]?.value ?? 0)}
        bars={bars}
      />
      <p class="note">{counts && say("statistics.fullest", { counts })}</p>
    </div>
  );
}

function firstValues({ of, values }: FirstValues, width: number, height: number): VNode {
  return (
    <div part="chart" class="values">
      <Plot
        width={width}
        height={height}
        across={barAxis("n", values.length)}
        up={linearAxis(say(`map.colour.${of}`), Math.max(...values))}
        bars={[...values]}
        marksZero={of === "nim"}
      />
      <p class="note">{say(`statistics.first.${of}`)}</p>
    </div>
  );
}

function periodText(period: Period | null): VNode {
  return (
    <p>
      {period ? say("statistics.period", { start: period.start, count: period.length }) : say("statistics.noPeriod")}
    </p>
  );
}

function recordList(nimValues: Float64Array): VNode | undefined {
  const all = records(nimValues);
  if (all.length > SHOWN_RECORDS && all.length > COMMONPLACE * (all.at(-1)?.position ?? 0)) return undefined;
  const span = { last: nimValues.length - 1, shown: SHOWN_RECORDS, count: all.length };
  return (
    <>
      <p>
        <b>{say(all.length > SHOWN_RECORDS ? "statistics.lastRecords" : "statistics.records", span)}</b>{" "}
        <small>{say("statistics.nimValue")}</small>
      </p>
      <ul class="records">
        {all.slice(-SHOWN_RECORDS).map(({ position, value }) => (
          <li>{weave("statistics.record", { value: <b>{digits(value)}</b>, place: position })}</li>
        ))}
      </ul>
    </>
  );
}

export const statistics: Panel<Statistics> = {
  height(outline) {
    const { width, has } = outline;
    const words = has("pattern") ? 0 : wordsHeight(outline) + 8;
    const chart =
      PLOT_HEIGHT + 8 + 18 * linesOf(sizeForAll(LONGEST_SUMMARY, /^statistics.(total|law)/), 12, chartWidth(width));
    return ROOM.heading + words + (width >= ACROSS_FROM ? chart : 2 * chart) + ROOM.field + ROOM.facts;
  },
  ask: (model) => model.use(PositionMap).statistics(),
  draw({ pattern, finding, first, second, modulus, period, nimValues }, model, { width, has }) {
    function fact<Value>(
      request: Request<Value> | undefined,
      draw: (value: Value) => VNode | undefined,
    ): VNode | undefined {
      return request && (request.state === "done" ? draw(request.value) : <Status request={request} model={model} />);
    }
    const isAcross = width >= ACROSS_FROM && Boolean(modulus ?? second);
    const ownWidth = isAcross ? chartWidth(width) : width;
    // The charts take the room of what is not there.
    const spare = (modulus ? 0 : ROOM.field) + (modulus || period || nimValues ? 0 : ROOM.facts);
    const height = PLOT_HEIGHT + spare / (second && !isAcross ? 2 : 1) - (spare ? 8 : 0);
    return (
      <>
        <p class="heading">{say("statistics.title")}</p>
        {!has("pattern") && inWords(finding)}
        <div class={isAcross ? "charts across" : "charts"}>
          {first ? firstValues(first, ownWidth, height) : growthChart(pattern, ownWidth)}
          {second && firstValues(second, ownWidth, height)}
          {modulus && (
            <div>
              {residueChart(pattern, modulus, chartWidth(width))}
              {numberField(model.use(PositionMap).modulus, modulus)}
              {numberComplaint(model.use(PositionMap).modulus)}
            </div>
          )}
        </div>
        {(period || nimValues) && (
          <div class="findings scrolls" tabIndex={0} role="group" aria-label={say("statistics.title")}>
            {fact(period, periodText)}
            {fact(nimValues, recordList)}
          </div>
        )}
      </>
    );
  },
};
