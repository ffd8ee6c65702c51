// Every solver's work on this n, and how that work grows.

import { html, type TemplateResult } from "lit-html";
import type { Description, Growth, Measurement, Solver } from "../../engine/results.js";
import type { Request } from "../../state/requests.js";
import { digits, duration, LONGEST_COUNT, positionText, roughly, SOLVER_NAMES, size } from "../../words.js";
import { chart, linearAxis, logAxis } from "../chart.js";
import { about, type Frame } from "../frame.js";
import { status } from "../status.js";

const COLUMNS = ["Answer", "Calls", "Moves tried", "Memo hits", "Depth", "Memory", "Time", "Complexity"];

function complexity(solver: Solver, { game, misere }: Description): string {
  const isClassic = game === "square" || game === "divisor";
  const table = isClassic ? "O(n√n)" : "O(n × moves)";
  if (solver === "recursive") return "exponential time, O(n) stack";
  if (solver === "parity") return "O(1) time and space";
  if (solver === "sieve") return `O(n + losing positions × ${isClassic && !misere ? "√n" : "moves"}) time, O(n) space`;
  return `${table} time, O(n) space${solver === "top-down" ? " and stack" : ""}`;
}

/** A long count opens to show all its digits. */
function exact(count: string): unknown {
  if (count.length <= LONGEST_COUNT) return digits(count);
  return html`<details><summary>${roughly(count)}</summary><span class="every-digit">${digits(count)}</span></details>`;
}

function cells(frame: Frame, request: Request<Measurement>): unknown {
  const span = COLUMNS.length - 1;
  if (request.state === "failed") return html`<td colspan=${span} class="prose quiet">${request.failure.message}</td>`;
  if (request.state !== "done") return html`<td colspan=${span} class="prose">${status(frame, request)}</td>`;
  const { cost, milliseconds } = request.value;
  const counts = [cost.calls, cost.movesTried, cost.memoHits, cost.maxDepth].map(exact);
  const time = milliseconds === null ? "too long to run" : duration(milliseconds);
  return [String(cost.firstPlayerWins), ...counts, size(Number(cost.bytes)), time].map(
    (value) => html`<td>${value}</td>`,
  );
}

/** The logarithm of a count too long for a float. */
function magnitude(count: string): number {
  return count === "0" ? 0 : count.length + Math.log10(Number(`0.${count.slice(0, 15)}`));
}

function growthChart(frame: Frame, { sizes, curves }: Growth): TemplateResult {
  const series = curves.map(([solver, counts]) => ({
    name: SOLVER_NAMES[solver],
    points: counts.map((count, index) => ({ x: sizes[index] ?? 0, y: magnitude(count) })),
  }));
  const ends = curves.map(([solver, counts]) => `${SOLVER_NAMES[solver]} ${roughly(counts.at(-1) ?? "0")}`);
  return chart({
    width: frame.width,
    series,
    across: linearAxis("n", sizes.at(-1) ?? 1),
    up: logAxis("Moves tried (log scale)", Math.max(...series.flatMap(({ points }) => points.map(({ y }) => y)))),
    summary: `Moves tried at n = ${digits(sizes.at(-1) ?? 0)}: ${ends.join("; ")}.`,
  });
}

export function compare(frame: Frame, description: Description): TemplateResult {
  const { order, solvers, position } = description;
  const row = (solver: Solver): TemplateResult =>
    html`<tr><th scope="row">${SOLVER_NAMES[solver]}</th>${cells(frame, frame.use("measure", about(description, { solver, order })))}
      <td class="prose">${complexity(solver, description)}</td></tr>`;
  const growth = frame.use("growth", about(description, { solver: "auto", order }));
  return html`<div class="section" part="compare">
    <p class="heading">The solvers at n = ${positionText(position)}</p>
    <div class="scroller" tabindex="0" role="group" aria-label="Comparison of the solvers">
      <table>
        <thead><tr><th scope="col">Solver</th>${COLUMNS.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
        <tbody>${solvers.map(row)}</tbody>
      </table>
    </div>
    <p class="quiet">Plain recursion is often said to take O(n√n) time and O(1) space. It works the same positions out again
      and again, so its time is exponential, and its stack can grow as deep as n.</p>
    ${growth.state === "done" ? growthChart(frame, growth.value) : status(frame, growth)}
  </div>`;
}
