// The moments that an animation goes through, and how long it stays at each.

import type { Phase, Track } from "../model/figure/playback.js";
import { MOST_FRAMES } from "./limits.js";
import type { Piece } from "./pieces.js";

/** The share of a move's gathering in which stones travel, as on the live stage. */
const TRAVEL = 0.75;
/** The least milliseconds for which the start and the end are held, at any speed. */
const HOLD = { first: 1200, last: 3000 };

export interface Cue {
  step: number;
  phase: Phase;
  milliseconds: number;
  /** The first part of that time, in which pieces travel from where they were. */
  travel: number;
}

export interface Shot extends Pick<Cue, "milliseconds" | "travel"> {
  pieces: Piece[];
}

/** Stones gather and travel only on a stage, and only where that leaves few enough frames. */
export function cuesOf(steps: number[], track: Track, speed: number, hasStage: boolean): Cue[] {
  const { milliseconds, zoomsAt } = track;
  const travel = hasStage ? (TRAVEL * (milliseconds.gather ?? 0)) / speed : 0;
  const cue = (step: number, phase: Phase): Cue => ({
    step,
    phase,
    milliseconds: (milliseconds[phase] ?? 0) / speed,
    travel,
  });
  const phased = steps.flatMap((step, index) => {
    const phases: Phase[] = index === 0 ? ["rest"] : zoomsAt?.(step) ? ["zoom", "gather", "rest"] : ["gather", "rest"];
    return phases.map((phase) => cue(step, phase));
  });
  const whole = (milliseconds.rest + (milliseconds.gather ?? 0)) / speed;
  const cues =
    hasStage && phased.length <= MOST_FRAMES
      ? phased
      : steps.map((step) => ({ ...cue(step, "rest"), milliseconds: whole }));
  const [first, last] = [cues[0] as Cue, cues.at(-1) as Cue];
  Object.assign(first, { travel: 0, milliseconds: Math.max(HOLD.first, first.milliseconds) });
  last.milliseconds = last.travel + Math.max(HOLD.last, 2 * last.milliseconds);
  return cues;
}
