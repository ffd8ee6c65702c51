// Every sentence of a figure, but for the refusals, which bring their English from Rust.

import { check } from "./check.js";
import { engine } from "./engine.js";
import { exercise } from "./exercise.js";
import { figure } from "./figure.js";
import { game } from "./game.js";
import { gameTree } from "./game-tree.js";
import { nimValues } from "./nim-values.js";
import { numerals } from "./numerals.js";
import { pattern } from "./pattern.js";
import { solvers } from "./solvers.js";

export const english = {
  ...figure,
  ...game,
  ...exercise,
  ...gameTree,
  ...solvers,
  ...pattern,
  ...nimValues,
  ...numerals,
  ...check,
  ...engine,
};
