// Every solver's work on this n.

import "../styles/tables.css";
import "../styles/costs.css";
import "../words/en/solvers.js";
import type { VNode } from "preact";
import type { Measurement } from "../engine/results.js";
import { complexity } from "../listings/complexity.js";
import type { Model } from "../model/figure/model.js";
import { type Comparison, Costs } from "../model/solver/costs.js";
import { positionName } from "../model/solver/row-run.js";
import { solverName } from "../model/solver/solver-names.js";
import { Status } from "../ui/status.js";
import { inMilliseconds, LONGEST_COUNT, memory, roughly } from "../words/measures.js";
import { digits } from "../words/numbers.js";
import { say, tell } from "../words/say.js";
import { isWideFor, lengthOf } from "../words/text-size.js";
import { type Box, linesOf, type Panel } from "./panel.js";

const COLUMNS = {
  wide: ["answer", "calls", "moves", "hits", "depth", "memory", "time"],
  narrow: ["calls", "moves", "memory", "time"],
} as const;
const WIDE_FROM = 600;
/** Below this width, the notes and the longest counts wrap. */
const UNWRAPPED_FROM = 330;
/** The caption with the header, and each solver. */
const HEAD = 60;
const SOLVER = { wide: 46, narrow: 84, wrapped: 91 };
/** The most solvers that a position has. Those of several piles have longer notes, which take half a solver more. */
const MOST = { onePile: 6, several: 4.5, row: 4 };

function isWide(width: number): boolean {
  return isWideFor(width, WIDE_FROM, /^compare.(solver|answer|calls|moves|hits|depth|memory|time)$/);
}

type Column = (typeof COLUMNS.wide)[number];

/** A picture has no times, which would differ each time that it is drawn. */
function columnsOf({ width, isPicture }: Box): Column[] {
  return COLUMNS[isWide(width) ? "wide" : "narrow"].filter((column) => column !== "time" || !isPicture);
}

function summary({ description, rows }: Comparison): string {
  const ends = rows.flatMap(({ solver, request: { value } }) =>
    value
      ? say("growth.end", { solver: solverName(solver, description.rowGame), count: roughly(value.cost.movesTried, 9) })
      : [],
  );
  const { position } = description;
  return typeof position === "number"
    ? say("growth.summary", { n: position, ends })
    : say("compare.summary", { position: positionName(position), ends });
}

/** A long count opens to show all its digits. */
function exact(count: string, width: number): string | VNode {
  const longest = width >= 800 ? LONGEST_COUNT : isWide(width) ? 9 : 6;
  if (count.length <= longest) return digits(count);
  return (
    <details>
      <summary>{roughly(count, longest)}</summary>
      <span class="every-digit">{digits(count)}</span>
    </details>
  );
}

function cellsOf(
  { cost, milliseconds }: Measurement,
  answer: string,
  mostBytes: number,
  width: number,
): Record<Column, string | VNode> {
  return {
    answer,
    calls: exact(cost.calls, width),
    moves: exact(cost.movesTried, width),
    hits: exact(cost.memoHits, width),
    depth: exact(cost.maxDepth, width),
    memory: memory(Number(cost.bytes), mostBytes),
    time: <span class="timed">{milliseconds === null ? say("compare.tooLong") : inMilliseconds(milliseconds)}</span>,
  };
}

/** A solver's two rows: its counts, and a note with its complexity and whatever a narrow table has no column for. */
function rowsOf(
  { solver, request }: Comparison["rows"][number],
  { description, rows, answer: ofRow }: Comparison,
  model: Model,
  box: Box,
): VNode {
  const [hasAllColumns, columns] = [isWide(box.width), columnsOf(box)];
  const mostBytes = Math.max(...rows.map((row) => Number(row.request.value?.cost.bytes ?? 0)));
  const answer = typeof ofRow === "number" ? digits(ofRow) : String(ofRow ?? request.value?.cost.firstPlayerWins);
  const cells = request.value && cellsOf(request.value, answer, mostBytes, box.width);
  const cost = !hasAllColumns && request.value?.cost;
  const name = <th scope="row">{solverName(solver, description.rowGame)}</th>;
  return (
    <tbody>
      {!hasAllColumns && (
        <tr>
          <th scope="rowgroup" colSpan={columns.length}>
            {solverName(solver, description.rowGame)}
          </th>
        </tr>
      )}
      <tr>
        {hasAllColumns && name}
        {request.state === "done" ? (
          columns.map((column) => <td>{cells?.[column]}</td>)
        ) : (
          <td colSpan={columns.length} class="prose">
            {request.state === "failed" ? (
              tell(...request.problem.sentences)
            ) : (
              <Status request={request} model={model} />
            )}
          </td>
        )}
      </tr>
      <tr>
        <td colSpan={columns.length + Number(hasAllColumns)} class="prose">
          {complexity(solver, description)}
          {cost && (
            <div>
              {say("compare.rest", {
                answer,
                depth: { digits: cost.maxDepth },
                hits: { digits: cost.memoHits },
              })}
            </div>
          )}
        </td>
      </tr>
    </tbody>
  );
}

export const compare: Panel<Comparison> = {
  height: ({ width, settings, attributes }) =>
    HEAD +
    MOST[attributes.row ? "row" : attributes.piles ? "several" : "onePile"] *
      SOLVER[isWide(width) ? "wide" : width >= UNWRAPPED_FROM ? "narrow" : "wrapped"] +
    (settings.show
      ? 0
      : 10 +
        20 *
          linesOf(lengthOf(say(attributes.piles || attributes.row ? "compare.plainNote" : "compare.note")), 14, width)),
  ask: (model) => model.use(Costs).comparison(),
  draw: (comparison, model, box) => (
    <>
      <table class={isWide(box.width) ? "" : "narrow"} aria-label={box.isPicture ? summary(comparison) : undefined}>
        <caption class="heading">
          {say(box.attributes.piles || box.attributes.row ? "compare.titleOfPiles" : "compare.title", {
            position: positionName(comparison.description.position),
          })}
        </caption>
        <thead>
          <tr>
            {[...(isWide(box.width) ? (["solver"] as const) : []), ...columnsOf(box)].map((column) => (
              <th scope="col">{say(`compare.${column}`)}</th>
            ))}
          </tr>
        </thead>
        {comparison.rows.map((row) => rowsOf(row, comparison, model, box))}
      </table>
      {!box.settings.show && (
        <p class="quiet">
          {say(
            comparison.description.moveGrowth === "root" && !box.attributes.piles
              ? "compare.note"
              : "compare.plainNote",
          )}
        </p>
      )}
    </>
  ),
};
