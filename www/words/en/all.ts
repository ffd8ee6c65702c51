// Every sentence of a figure, but for the refusals, which bring their English from Rust.

import { acts } from "./acts.js";
import { check } from "./check.js";
import { engine } from "./engine.js";
import { exercise } from "./exercise.js";
import { figure } from "./figure.js";
import { form } from "./form.js";
import { gameTree } from "./game-tree.js";
import { graph } from "./graph.js";
import { leads } from "./leads.js";
import { line } from "./line.js";
import { measures } from "./measures.js";
import { moves } from "./moves.js";
import { nimValues } from "./nim-values.js";
import { numerals } from "./numerals.js";
import { otherMoves } from "./other-moves.js";
import { pattern } from "./pattern.js";
import { play } from "./play.js";
import { playback } from "./playback.js";
import { positions } from "./positions.js";
import { rowAnswers } from "./row-answers.js";
import { rowCheck } from "./row-check.js";
import { rowCode } from "./row-code.js";
import { rowStage } from "./row-stage.js";
import { rowSteps } from "./row-steps.js";
import { rules } from "./rules.js";
import { saving } from "./saving.js";
import { solvers } from "./solvers.js";
import { splitCode } from "./split-code.js";
import { splitStage } from "./split-stage.js";
import { splitSteps } from "./split-steps.js";
import { stage } from "./stage.js";
import { tiedStage } from "./tied-stage.js";
import { verdict } from "./verdict.js";

export const english = {
  ...figure,
  ...measures,
  ...saving,
  ...form,
  ...playback,
  ...rules,
  ...verdict,
  ...rowAnswers,
  ...stage,
  ...acts,
  ...rowStage,
  ...splitStage,
  ...tiedStage,
  ...graph,
  ...line,
  ...leads,
  ...moves,
  ...play,
  ...exercise,
  ...gameTree,
  ...positions,
  ...solvers,
  ...rowSteps,
  ...rowCode,
  ...splitSteps,
  ...splitCode,
  ...otherMoves,
  ...pattern,
  ...nimValues,
  ...numerals,
  ...check,
  ...rowCheck,
  ...engine,
};
