// The arrows from the cell in hand to the last that it has read or struck.

import type { VNode } from "preact";
import { xorText } from "../../model/solver/narration.js";
import { linksUpTo } from "../../model/solver/replay.js";
import type { RunStep } from "../../model/solver/run.js";
import type { Point } from "../../point.js";
import { TOKEN_HEIGHT } from "../../ui/marks.js";
import { moveMark } from "../../words/moves.js";

/** A nim-value comes from all that its cell reads, and an outcome from the last. */
const MOST = { outcome: 4, nimValue: 30 };
const LIFT = TOKEN_HEIGHT / 2 + 4;
/** How high tall arrows bow: the least, what each longer one adds, and the most that they add in all. */
const TALL = { least: 16, rise: 20, range: 44 };
/** More tall arrows than this leave no room for each to have its amount. */
const MOST_LABELS = 3;

/** The cells that are pointed at, the latest first. A split points at its parts, and the farther has their XOR. */
function targetsOf({ replay, index, step, solver }: RunStep): { to: number; label: string }[] {
  const split = step.kind === "cancel" ? step.split : step;
  if (typeof split === "object" && "left" in split) {
    const { left, right, take } = split;
    const label = step.kind !== "split" ? "" : left ? xorText(replay, step) : moveMark(take);
    const parts = new Set(left && right ? [left, right] : [left + right]);
    return [...parts].map((to, place) => ({ to, label: place ? "" : label }));
  }
  return linksUpTo(replay, index - Number(step.kind === "fill"), step.position)
    .slice(0, MOST[solver === "nim-values" ? "nimValue" : "outcome"])
    .flatMap((link) => ("to" in link ? { to: link.to, label: moveMark(link.take) } : []));
}

/** `at` places a cell that is on show. Tall arrows nest, and are labelled with their amounts. */
export function arrows(run: RunStep, at: (position: number) => Point | false, isTall: boolean): (VNode | false)[] {
  const { step, solver, description } = run;
  const [isFill, isNim] = [step.kind === "fill", solver === "nim-values"];
  const links = targetsOf(run);
  return links.map(({ to: target, label }, age) => {
    const [from, to] = [at(step.position), at(target)];
    if (!from || !to) return false;
    const [start, end] = [from.y - LIFT, to.y - LIFT];
    const shorter = links.filter((link) => link.to > target).length;
    const height = isTall
      ? TALL.least + shorter * Math.min(TALL.rise, TALL.range / Math.max(1, links.length - 1))
      : Math.min(24, 14 + Math.abs(to.x - from.x) / 12);
    const bow = Math.min(start, end) - height;
    const isStrong = isFill && isNim ? isTall : age === 0 || (isNim && description.kind === "split");
    return (
      <>
        <path
          class={isStrong ? "arrow" : "arrow earlier"}
          d={`M${from.x} ${start}C${from.x} ${bow} ${to.x} ${bow} ${to.x} ${end}m-4 -5l4 5 4 -5`}
        />
        {isTall && (links.length <= MOST_LABELS || (age === 0 && !isFill)) && (
          <text class="annotation middle haloed" x={(from.x + to.x) / 2 - 5} y={start - 0.75 * height - 3}>
            {label}
          </text>
        )}
      </>
    );
  });
}
