// The rule of the game.

import "../words/en/rules.js";
import type { Description } from "../engine/results.js";
import { done } from "../model/requests.js";
import { roomForAll, roomForAny } from "../words/room.js";
import { tell } from "../words/say.js";
import { linesOf, type Panel } from "./panel.js";

const LONGEST_RULE = 110;
const SEVERAL_PILES = 28;
const SMALL_BELOW = 400;

export const rule: Panel<Description> = {
  height({ width, attributes }) {
    const formula = attributes.game?.match(/.*[<>=≤≥≠(].*/)?.[0].length ?? 0;
    const length =
      roomForAll(LONGEST_RULE, /^rule.(divisor|stuckLoses)/) +
      formula +
      (attributes.piles ? roomForAny(SEVERAL_PILES, /^rule.several/) : 0);
    return width < SMALL_BELOW ? 18 * linesOf(length, 12.5, width) : 20 * linesOf(length, 14, width);
  },
  ask({ question, makeup }) {
    const description = question.description();
    // Beside a form that refuses n, the rule still says what n is for.
    const rules = makeup.has("form") && question.unreadable && question.rulesAlone();
    return rules ? done(rules) : description;
  },
  draw: ({ rule }, _, { width }) => <p class={width < SMALL_BELOW ? "quiet tight" : "quiet"}>{tell(...rule)}</p>,
};
