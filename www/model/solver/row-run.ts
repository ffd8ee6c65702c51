// What a solver's trace says about a row: the stones of each position, and the moves that it weighs.

import "../../words/en/row-steps.js";
import type { Act, Position, RowGame, RowPosition, Step, Trace } from "../../engine/results.js";
import { isRow, type PlainPosition, plainPosition } from "../../engine/rows.js";
import { once } from "../../once.js";
import { digits, pairedLabel, positionText, signed } from "../../words/numbers.js";
import { say } from "../../words/say.js";
import { replayOf } from "./replay.js";

/** The most characters of a row in a sentence. */
export const LONGEST_ROW = 24;

export type Visit = Extract<Step, { kind: "visit" }>;

/** A move that the solver tries, with the steps at which it asks about the position `to` and has its value. */
export interface Trial {
  act: Act;
  to: number;
  askedAt: number;
  knownAt: number;
}

/** The moves that are tried from each position, the first time that it is worked out. */
export const trialsOf = once((trace: Trace) => {
  const trials = new Map<number, Trial[]>();
  trace.steps.forEach((step, index) => {
    const isRead = step.kind === "read";
    const caller = replayOf(trace).callAt[index]?.parent;
    if (!isRead && caller?.kind !== "first") return;
    const from = (isRead ? step : (caller as { position: number })).position;
    const own = trials.get(from) ?? [];
    trials.set(from, own);
    if ("take" in step) {
      const [to, knownAt] = isRead ? [step.to, index] : [step.position, Number.POSITIVE_INFINITY];
      own.push({ act: trace.acts?.[step.take as number] as Act, to, askedAt: index, knownAt });
    } else (own.at(-1) as Trial).knownAt = index;
  });
  return trials;
});

export const visitsOf = once(({ steps }: Trace) => steps.filter((step) => step.kind === "visit"));

/** A move's points, with the value of what it leaves. */
export function worthOf(trace: Trace, { act, to }: Trial, isSolo: boolean): number {
  return act.points + (isSolo ? 1 : -1) * (replayOf(trace).cells.get(to)?.value ?? 0);
}

/** The stones that a position still has, each by its place in the starting row. The first may be a merged one. */
export function stonesOf(start: RowPosition, { row, first, end, mask }: RowPosition): [stone: number, value: number][] {
  return start.row
    .slice(first, end)
    .flatMap((value, offset) =>
      mask && (mask >> offset) & 1 ? [] : [[first + offset, offset || mask ? value : (row[0] as number)] as const],
    ) as [number, number][];
}

/** A position as events give it. */
export function plainOf(start: Position, position: Position): PlainPosition {
  if (isRow(position)) return stonesOf(start as RowPosition, position).map(([, value]) => value);
  return plainPosition([position], 0);
}

/** A position for a sentence. A row has with it whatever else its value depends on. */
export function positionName(position: Position): string {
  if (!isRow(position))
    return (position as number[]).length === 0 ? say("row.count", { count: 0 }) : positionText(position);
  const { reach, total, secondRow } = position;
  const row = position.count > 0 ? pairedLabel(position, LONGEST_ROW) : say("row.count", { count: 0 });
  if (reach) return say("rowName.reach", { row, reach });
  return total === undefined || secondRow ? row : say("rowName.total", { row, total });
}

/** A lead has its sign, and a lone player's points have none. */
export function valueText(value: number, { isSolo }: RowGame): string {
  return isSolo ? digits(value) : signed(value);
}
