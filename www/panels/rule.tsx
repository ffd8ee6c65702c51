// The rule of the game, in two sentences.

import type { Description } from "../engine/results.js";
import { done } from "../model/requests.js";
import { tell } from "../words/say.js";
import { linesOf, type Panel } from "./panel.js";

const LONGEST_RULE = 110;

export const rule: Panel<Description> = {
  height: ({ width }) => 20 * linesOf(LONGEST_RULE, 14, width),
  ask({ question, form, makeup }) {
    // Beside a form that refuses n, the rule still says what n is for.
    const rules = makeup.has("form") && form.unreadable && form.fields().rules;
    return rules ? done(rules) : question.description();
  },
  draw: ({ rule }) => <p class="quiet">{tell(...rule)}</p>,
};
