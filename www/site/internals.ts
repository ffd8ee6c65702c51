// The page's script runs after takeaway.js, and borrows its engine rather than carry a second one.

import type { Problem } from "../engine/protocol.js";
import { INTERNALS, type Internals } from "../internals.js";
import { language } from "../words/language.js";
import { Reading } from "../words/reading.js";

export const internals = Reflect.get(globalThis, INTERNALS) as Internals;

const reading = new Reading();
/** The question that each error came from. */
const questions = new WeakMap<object, object>();

/** Numbers are read in the page's language, as its figure reads them. */
export const askAsWritten: Internals["ask"] = (operation, question, options) => {
  reading.language = language();
  return internals.ask(operation, reading.forEngine(question), options).catch((error: object) => {
    questions.set(error, question);
    throw error;
  });
};

export function problemAsWritten(error: unknown): Problem {
  return reading.asWritten(internals.problemOf(error), questions.get(error as object) ?? {});
}
