// The rule of the game, in two sentences.

import type { Description } from "../engine/results.js";
import { tell } from "../words/say.js";
import { linesOf, type Panel } from "./panel.js";

const LONGEST_RULE = 110;

export const rule: Panel<Description> = {
  height: ({ width }) => 20 * linesOf(LONGEST_RULE, 14, width),
  ask: ({ question }) => question.description(),
  draw: ({ rule }) => <p class="quiet">{tell(...rule)}</p>,
};
