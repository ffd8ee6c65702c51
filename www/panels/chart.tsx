// How each solver's work grows with n.

import "../words/en/row-steps.js";
import "../words/en/solvers.js";
import type { Growth } from "../engine/results.js";
import { Costs } from "../model/solver/costs.js";
import { solverName } from "../model/solver/solver-names.js";
import { linearAxis, logAxis, Plot } from "../ui/plot.js";
import { roughly } from "../words/measures.js";
import { say } from "../words/say.js";
import { sizeForAll } from "../words/text-size.js";
import { linesOf, type Panel } from "./panel.js";

const PLOT_HEIGHT = 240;
const LONGEST_SUMMARY = 136;

/** The logarithm of a count too long for a float. */
function magnitude(count: string): number {
  return count === "0" ? 0 : count.length + Math.log10(Number(`0.${count.slice(0, 15)}`));
}

export const chart: Panel<Growth> = {
  height: ({ width }) =>
    PLOT_HEIGHT + 18 * linesOf(sizeForAll(LONGEST_SUMMARY, /^(growth.summary|solver.[rtbsnc])/), 12, width),
  ask: (model) => model.use(Costs).growth(),
  draw({ piles, sizes, curves }, { question }, { width }) {
    const game = question.lastGood?.rowGame;
    const n = sizes.at(-1) ?? 1;
    const series = curves.map(([solver, counts]) => ({
      name: solverName(solver, game),
      points: counts.map((count, index) => ({ x: sizes[index] ?? 0, y: magnitude(count) })),
    }));
    const ends = curves.map(([solver, counts]) =>
      say("growth.end", { solver: solverName(solver, game), count: roughly(counts.at(-1) ?? "0", 9) }),
    );
    const highest = Math.max(...series.flatMap(({ points }) => points.map(({ y }) => y)));
    return (
      <>
        <Plot
          width={width}
          height={PLOT_HEIGHT}
          series={series}
          across={linearAxis(
            piles > 1 ? say("growth.across", { count: piles }) : game ? say("rowGrowth.across") : "n",
            n,
          )}
          up={logAxis(say("growth.up"), highest)}
        />
        <p class="note">{say("growth.summary", { n, ends })}</p>
      </>
    );
  },
};
