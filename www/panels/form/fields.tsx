// What the parts of the form share: where a refusal is said, pasting, and the focus.

import "../../words/en/form.js";
import type { VNode } from "preact";
import { isAmong, METHOD_ATTRIBUTES } from "../../model/figure/attributes.js";
import type { Model } from "../../model/figure/model.js";
import type { Fields } from "../../model/form/fields.js";
import { Form } from "../../model/form/form.js";
import { onOneLine } from "../../model/form/pile-texts.js";
import { Complaint } from "../../ui/controls.js";
import { showOnce } from "../../ui/scrolling.js";
import { FEW_PILES, positionText } from "../../words/numbers.js";
import { phrase, tell } from "../../words/say.js";

type Place = "stones" | "moves" | "misere";

/** The control that the message stands beside. What has none of its own goes under the first row. */
export function placeOf({ problem, moves, kept }: Fields): Place {
  if (problem?.key === "misere") return "misere";
  return problem?.key === "game" && (kept || moves) ? "moves" : "stones";
}

export function complaint(fields: Fields, place: Place): VNode | null {
  const { problem, kept } = fields;
  if (!problem || placeOf(fields) !== place) return null;
  const { sentences, key } = problem;
  const piles = Array.isArray(kept?.position) ? kept.position.length : 0;
  const still =
    piles > FEW_PILES || kept?.rowGame ? "form.stillMany" : piles > 0 ? "form.stillPiles" : "form.stillPile";
  const text = kept
    ? tell(
        ...sentences,
        phrase(still, {
          position: positionText(kept.position),
          game: tell((kept.rowGame && kept.entry?.name) || kept.title),
        }),
      )
    : // The form does not show a link's bad solver, so advice to choose another would puzzle.
      tell(...(isAmong(METHOD_ATTRIBUTES, key) ? [...sentences.slice(0, 1), phrase("form.goesOn")] : sentences));
  return <Complaint id={place} text={text} />;
}

/** A field would turn a pasted line break into a space, and a judge's line of sizes into more numbers. */
export function pasteWithBreaks(event: ClipboardEvent): void {
  const pasted = event.clipboardData?.getData("text/plain").trim() ?? "";
  const [field, text] = [event.target as HTMLInputElement, onOneLine(pasted)];
  if (text === pasted || field.type !== "text") return;
  event.preventDefault();
  // Unlike `setRangeText`, this can be undone.
  field.ownerDocument.execCommand("insertText", false, text);
}

/** Brings a new refusal into view, and gives the focus to a field that the reader has asked for. */
export function settleFields(element: HTMLElement, { problem }: Fields, model: Model): void {
  const form = model.use(Form);
  // A mistyped tag far down an article must not scroll to itself.
  showOnce(problem, element.querySelector(".problem"), problem !== model.question.unreadable);
  const wanted = form.wantedFocus && element.querySelector<HTMLElement>(`#${form.wantedFocus}`);
  if (!wanted) return;
  form.wantedFocus = undefined;
  wanted.closest("details")?.setAttribute("open", "");
  wanted.focus();
}
