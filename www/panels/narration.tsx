// The caption of a solver's run: the step on show, in words.

import "../styles/caption.css";
import "../words/en/solvers.js";
import { narration } from "../model/narration.js";
import { Run, type RunStep } from "../model/run.js";
import { roomForAny } from "../words/room.js";
import { likelySolver, linesOf, type Panel, pileOf, positionLength } from "./panel.js";

/** The characters in the longest sentence of each kind, without its numbers. */
const LONGEST = { step: 72, proof: 92 };

export const runCaption: Panel<RunStep> = {
  height(outline) {
    const mayProve = likelySolver(outline) === "parity" || (!outline.attributes.solver && pileOf(outline) > 100);
    const words = mayProve ? roomForAny(LONGEST.proof, /^step/) : roomForAny(LONGEST.step, /^step.(?!proof)/);
    return 23 * linesOf(words + 3 * positionLength(outline), 17, outline.width, "serif");
  },
  ask: (model) => model.use(Run).step(),
  draw: (step) => (
    <p class="narration" data-spoken="">
      {narration(step)}
    </p>
  ),
};
