// One plain sentence for each step of a solver.

import "../../words/en/solvers.js";
import "../../words/en/split-steps.js";
import type { Step } from "../../engine/results.js";
import { moveOrder } from "../../words/moves.js";
import { digits, shortList } from "../../words/numbers.js";
import { say } from "../../words/say.js";
import { isSearch, positionOf, type Replay, valuesReached } from "./replay.js";
import { rowNarration } from "./row-narration.js";
import { positionName } from "./row-run.js";
import type { RunStep } from "./run.js";

const LISTED_VALUES = 4;

export function outcome(wins: boolean | undefined): "winning" | "losing" {
  return wins ? "winning" : "losing";
}

export function nameOf({ trace }: RunStep, state: number): string {
  return positionName(positionOf(trace, state));
}

/** A pile's nim-value, with the remainder that gives it where the solver takes one. */
function worked({ solver, description }: RunStep, pile: number, value: number): string {
  const modulus = solver === "closed-form" && description.program?.closedForm?.modulus;
  return (modulus ? `${digits(pile)} % ${digits(modulus)} = ` : "") + digits(value);
}

/** One pile in misère play is not decided by whether its value is 0. */
function isLoneMisere({ description }: RunStep): boolean {
  return description.misere && typeof description.position === "number";
}

function judged(run: RunStep, step: Extract<Step, { kind: "return" | "fill" }>, position: string): string {
  const { replay, solver, index } = run;
  const { reason, wins, value } = step;
  // One pile of misère Nim has no remainder to speak of.
  if (reason === "nim-sum" && (!isLoneMisere(run) || run.description.program?.closedForm?.modulus)) {
    const [sum = 0, kind] = [value, isLoneMisere(run) ? "misere" : "value"] as const;
    return typeof run.position === "number"
      ? say(`step.${kind}.${outcome(wins)}`, { position, value: worked(run, step.position, sum) })
      : say(`step.sum.${outcome(wins)}`, { position, sum });
  }
  if (reason === "single-stones" && !wins) return say("step.singles", { position });
  if (step.kind === "return" && !isSearch(solver)) return say(`step.answer.${outcome(wins)}`, { position });
  if (value !== undefined) {
    const values = shortList(valuesReached(replay, index, step.position), LISTED_VALUES, digits);
    return say(reason === "stuck" ? "step.mexOfNone" : "step.mex", { position, values, value });
  }
  if (reason === "memo" || reason === "parity" || reason === "stuck")
    return say(`step.${reason}.${outcome(wins)}`, { position });
  if (solver === "sieve") return say(`step.struck.${outcome(wins)}`, { position });
  if (!wins) return say("step.noWinningMove", { position });
  const previous = replay.steps[index - 1];
  const left = nameOf(run, previous?.kind === "read" ? previous.to : (previous?.position ?? 0));
  const count = step.kind === "return" ? step.skipped : 0;
  return count > 0
    ? say("step.winningMoveSkips", { position, left, count })
    : say("step.winningMove", { position, left });
}

/** How a split's two parts give its nim-value: "1 XOR 1 = 0". */
export function xorText({ cells }: Replay, { left, right, value }: Extract<Step, { kind: "split" }>): string {
  return `${cells.get(left)?.value} XOR ${cells.get(right)?.value} = ${value}`;
}

export function narration(run: RunStep): string {
  const { step, replay, index } = run;
  const ofRow = run.description.rowGame && rowNarration(run, run.description.rowGame);
  if (ofRow || step.kind === "visit") return ofRow || "";
  const position = positionName(run.position);
  if (step.kind === "return" || step.kind === "fill") return judged(run, step, position);
  if (step.kind === "xor")
    return say("step.xor", { pile: step.pile + 1, value: worked(run, step.position, step.value), sum: step.sum });
  if (step.kind === "split") {
    const { take, left, right } = step;
    return left
      ? say(take ? "step.split" : "step.cut", { ...step, xor: xorText(replay, step) })
      : say("step.readValue", { ...step, to: right });
  }
  const { kind } = run.description;
  if (step.take === null) {
    const isFormula = run.solver === "closed-form" && kind !== "amounts" && kind !== "row" && kind !== "split";
    return say(isFormula ? `step.formula.${kind}` : "step.start", { position });
  }
  const own = run.trace.moves?.[step.take] ?? step.take;
  // A move that is more than an amount is a sentence of its own.
  const [take, order] = typeof own === "number" ? [own, ""] : [0, moveOrder(own)];
  if (step.kind === "call") {
    const call = replay.callAt[index];
    const from = nameOf(run, call?.parent?.position ?? 0);
    const again = call?.kind === "repeat" ? "Again" : "";
    return say(`step.${order ? "ask" : "call"}${again}`, { take, order, from, position });
  }
  const link = { position, take, order, to: nameOf(run, step.to) };
  if (step.kind === "cancel") {
    const move = { ...link, pile: step.pile + 1, value: step.value };
    if (step.split)
      return say(typeof run.position === "number" ? "step.splitToZero" : "step.splitCancels", {
        ...move,
        order: moveOrder(step.split),
      });
    if (isLoneMisere(run)) return say("step.winningMove", { position, left: link.to });
    if (isEndgame(run)) return say("step.leaveSingles", move);
    return say(typeof run.position === "number" ? "step.toZero" : "step.cancel", move);
  }
  if (step.kind === "read")
    return step.value === undefined
      ? say(`step.${order ? "look" : "read"}.${outcome(step.wins)}`, link)
      : say("step.readValue", { ...link, value: step.value });
  if (step.kind === "strike") return say(step.fresh ? "step.strike" : "step.strikeAgain", link);
  return say(`step.proof.${outcome(replay.cells.get(step.position)?.wins)}`, link);
}

/** Whether single stones decide the run, and the XOR does not. */
export function isEndgame({ replay }: RunStep): boolean {
  const last = replay.steps.at(-1);
  return last?.kind === "return" && last.reason === "single-stones";
}
