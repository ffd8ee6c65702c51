// The rule of the game. A whole view says first who starts, and over its game can fold the rest away.

import "../styles/verdict.css";
import "../words/en/rules.js";
import "../words/en/row-answers.js";
import type { Description } from "../engine/results.js";
import { isRow } from "../engine/rows.js";
import { done } from "../model/figure/requests.js";
import { Button } from "../ui/controls.js";
import { phrase, say, tell } from "../words/say.js";
import { sizeForAll, sizeForAny } from "../words/text-size.js";
import { isCompact, linesOf, nameLength, type Panel } from "./panel.js";

const LONGEST_RULE = 110;
const LONGEST_ON_ROW = 145;
const SEVERAL_PILES = 28;
/** An octal code has a sentence for each of its different digits. */
const DIGIT = 54;
const STARTS = 9;
const SMALL_BELOW = 400;
const FOLD = 24;

export const rule: Panel<Description> = {
  height(outline) {
    const { width, attributes, settings } = outline;
    if (outline.isFolded) return FOLD;
    const formula = attributes.game?.match(/.*[<>=≤≥≠(].*/)?.[0].length ?? 0;
    const code = attributes.game?.match(/^\s*[04]?\.\d+\s*$/)?.[0];
    const sentences = new Set(code?.match(/4\.|[1-7]/g)).size;
    const length =
      (attributes.row
        ? sizeForAll(LONGEST_ON_ROW, /^rule.(cuts|solo)/)
        : sizeForAll(LONGEST_RULE, /^rule.(divisor|stuckLoses)/)) +
      formula +
      sizeForAny(sentences * DIGIT, /^rule.digit/) +
      (settings.show || isCompact(outline) ? 0 : sizeForAny(STARTS, /^start.player/) + nameLength(outline)) +
      (attributes.piles ? sizeForAny(SEVERAL_PILES, /^rule.several/) : 0);
    const text = width < SMALL_BELOW ? 18 * linesOf(length, 12.5, width) : 20 * linesOf(length, 14, width);
    return text + (isCompact(outline) ? FOLD : 0);
  },
  ask({ question, makeup }) {
    const description = question.description();
    // Beside a form that refuses n, the rule still says what n is for.
    const rules = makeup.has("form") && question.unreadable && question.rulesAlone();
    return rules ? done(rules) : description;
  },
  draw({ rule: general, position }, { tabs, question }, box) {
    const target = isRow(position) && !question.unreadable ? position.target : undefined;
    const rule = target === undefined ? general : [...general, phrase("rule.target", { target })];
    const { width, settings, isFolded } = box;
    const look = width < SMALL_BELOW ? "quiet tight" : "quiet";
    const starts = phrase("start.player", { player: settings.players[0] });
    if (!isCompact(box)) return <p class={look}>{tell(...(settings.show ? rule : [starts, ...rule]))}</p>;
    return (
      <>
        <p class="fold">
          {tell(starts)}{" "}
          <Button class="link" aria-expanded={!isFolded} action={() => tabs.unfold(isFolded)}>
            {say("start.rules")}
          </Button>
        </p>
        {!isFolded && <p class={look}>{tell(...rule)}</p>}
      </>
    );
  },
};
