// What would go wrong with this code at an online judge. Only the solvers view has it.

import type { VNode } from "preact";
import type { Description } from "../../engine/results.js";
import type { Language } from "../../listings/languages.js";
import type { CostAt } from "../../model/costs.js";
import { roughly } from "../../words/numbers.js";
import { roomForAll } from "../../words/room.js";
import { say } from "../../words/say.js";
import { linesOf } from "../panel.js";

/** About as many steps as a judge's time limit allows. */
const JUDGE_STEPS = 1e8;
const LONGEST_WARNING = 190;

export function warningHeight(width: number): number {
  return 18 + 19 * linesOf(roomForAll(LONGEST_WARNING, /^code.(bound|slow|deep)/), 13, width - 20);
}

export function warning({ judge }: Description, costs: CostAt[], { name, stackDepth }: Language): VNode | undefined {
  const slow = costs.find(({ calls }) => Number(calls) > JUDGE_STEPS);
  const deep = costs.find(({ maxDepth }) => Number(maxDepth) >= stackDepth);
  if (!judge || (!slow && !deep)) return undefined;
  return (
    <p class="mistake">
      {say("code.bound", judge)} {slow && say("code.slow", { n: slow.n, calls: roughly(slow.calls) })}{" "}
      {deep && say("code.deep", { n: deep.n, depth: { digits: deep.maxDepth }, language: name })}
    </p>
  );
}
