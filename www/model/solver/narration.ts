// One plain sentence for each step of a solver.

import "../../words/en/solvers.js";
import type { Step } from "../../engine/results.js";
import { say } from "../../words/say.js";
import { isSearch } from "./replay.js";
import type { RunStep } from "./run.js";

export function outcome(wins: boolean | undefined): "winning" | "losing" {
  return wins ? "winning" : "losing";
}

function judged({ trace, solver, index }: RunStep, step: Extract<Step, { kind: "return" | "fill" }>): string {
  const { position, reason, wins } = step;
  if (step.kind === "return" && !isSearch(solver)) return say(`step.answer.${outcome(wins)}`, { position });
  if (reason === "memo" || reason === "parity" || reason === "stuck")
    return say(`step.${reason}.${outcome(wins)}`, { position });
  if (solver === "sieve") return say(`step.struck.${outcome(wins)}`, { position });
  if (!wins) return say("step.noWinningMove", { position });
  const previous = trace.steps[index - 1];
  const left = previous?.kind === "read" ? previous.to : (previous?.position ?? 0);
  const count = step.kind === "return" ? step.skipped : 0;
  return count > 0
    ? say("step.winningMoveSkips", { position, left, count })
    : say("step.winningMove", { position, left });
}

export function narration(run: RunStep): string {
  const { step, replay, index } = run;
  const { position } = step;
  if (step.kind === "return" || step.kind === "fill") return judged(run, step);
  const { take } = step;
  if (take === null) return say("step.start", { position });
  if (step.kind === "call") {
    const isRepeat = replay.callAt[index]?.kind === "repeat";
    return say(isRepeat ? "step.callAgain" : "step.call", { take, from: position + take, position });
  }
  const link = { position, take, to: step.to };
  if (step.kind === "read") return say(`step.read.${outcome(step.wins)}`, link);
  if (step.kind === "strike") return say(step.fresh ? "step.strike" : "step.strikeAgain", link);
  return say(`step.proof.${outcome(replay.cells.get(position)?.wins)}`, link);
}
