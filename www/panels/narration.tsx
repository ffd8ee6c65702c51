// The caption of a solver's run: the step on show, in words.

import "../styles/caption.css";
import "../words/en/solvers.js";
import { narration } from "../model/solver/narration.js";
import { Run, type RunStep } from "../model/solver/run.js";
import type { Panel } from "./panel.js";
import { captionHeight } from "./run-heights.js";

export const runCaption: Panel<RunStep> = {
  height: (outline) => captionHeight(outline, outline.width),
  ask: (model) => model.use(Run).step(),
  draw: (step) => (
    <p class="narration" data-spoken="">
      {narration(step)}
    </p>
  ),
};
