// A field for a small whole number. Text that is not one is named, and the last good value stays.

import { html, type TemplateResult } from "lit-html";
import { digits } from "../../words.js";
import { problem, textField } from "../controls.js";
import type { Frame } from "../frame.js";

interface WholeField {
  id: string;
  label: string;
  /** It goes back to `standard` when this changes. */
  scope: string;
  standard: number;
  largest: number;
}

export function wholeField(
  frame: Frame,
  { id, label, scope, standard, largest }: WholeField,
): { value: number; field: TemplateResult } {
  const state = frame.session.remember(id, scope, () => ({
    value: standard,
    text: String(standard),
    isRefused: false,
  }));
  const read = (text: string, isFinal: boolean): void => {
    const plain = text.normalize("NFKC").trim();
    const value = /^\d+(,\d{3})?$/.test(plain) ? Number(plain.replace(",", "")) : 0;
    const isGood = value >= 1 && value <= largest;
    frame.set(state, { text, value: isGood ? value : state.value, isRefused: !isGood && (isFinal || plain !== "") });
  };
  const { text, isRefused } = state;
  const input = textField({
    id,
    label,
    text,
    isRefused,
    isNumeric: true,
    type: (typed) => read(typed, false),
    enter: () => read(state.text, true),
  });
  const message = isRefused ? `${label} must be a whole number from 1 to ${digits(largest)}.` : undefined;
  return { value: state.value, field: html`${input}${problem(message, id)}` };
}
