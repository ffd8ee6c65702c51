// One plain sentence for each step of a solver, and the line of code that it belongs to.

import type { Step, Trace } from "../../engine/results.js";
import type { Role } from "../../listings/languages.js";
import { counted, digits, outcome } from "../../words.js";
import { isSearch, replayOf } from "./replay.js";

type Verdict = Extract<Step, { kind: "return" | "fill" }>;

function judged(trace: Trace, step: Verdict, previous: Step | undefined): string {
  const [position, value] = [digits(step.position), outcome(step.wins)];
  if (step.kind === "return" && !isSearch(trace)) return `The answer: ${position} is ${value} for the player to move.`;
  if (step.reason === "memo") return `The memo already holds ${position} as ${value}, so the call returns at once.`;
  if (step.reason === "parity") return `${position} is ${step.wins ? "even" : "odd"}, so it is ${value}.`;
  if (step.reason === "stuck") return `There is no move from ${position}, so it is ${value}.`;
  if (trace.solver === "sieve")
    return `${step.wins ? "A" : "No"} losing position has struck ${position}, so it is ${value}.`;
  if (!step.wins) return `Every move from ${position} leaves a winning position, so it is losing.`;
  const left = previous?.kind === "read" ? previous.to : (previous?.position ?? 0);
  const skipped = step.kind === "return" && step.skipped > 0 ? ` and skips ${counted(step.skipped, "more move")}` : "";
  return `${position} can leave the losing ${digits(left)}, so it is winning${skipped}.`;
}

export function sentence(trace: Trace, index: number): string {
  const step = trace.steps[index] as Step;
  const position = digits(step.position);
  switch (step.kind) {
    case "call": {
      if (step.take === null) return `The solver sets out to learn whether ${position} is winning or losing.`;
      const isRepeat = replayOf(trace).callAt[index]?.kind === "repeat";
      return `Take ${digits(step.take)} from ${digits(step.position + step.take)} and ask about ${position}${isRepeat ? ", all over again" : ""}.`;
    }
    case "read":
      return `Taking ${digits(step.take)} from ${position} leaves ${digits(step.to)}, which the table holds as ${outcome(step.wins)}.`;
    case "strike":
      return `${digits(step.to)} can take ${digits(step.take)} and leave the losing ${position}, so it is winning${step.fresh ? "" : ", as already marked"}.`;
    case "proof":
      return step.take === 1 && step.position % 2 === 0
        ? `From the even ${position}, taking 1 hands over the odd ${digits(step.to)}.`
        : `Every divisor of the odd ${position} is odd, so any move, such as ${digits(step.take)}, hands over an even pile, such as ${digits(step.to)}.`;
    default:
      return judged(trace, step, trace.steps[index - 1]);
  }
}

/** The roles that this step's line of code may have, the best fit first. */
export function rolesOf(trace: Trace, step: Step): Role[] {
  if (step.kind === "call" && step.take === null) return ["enter"];
  if (step.kind !== "return" && step.kind !== "fill") return ["try"];
  if (step.kind === "return" && !isSearch(trace)) return ["answer"];
  if (step.reason === "memo") return ["memo"];
  return [...(step.reason === "stuck" ? (["stuck"] as const) : []), step.wins ? "win" : "lose"];
}
