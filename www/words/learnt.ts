// The English that has been loaded so far. A module that says a sentence imports the file of `en/` that has it.

import { engine } from "./en/engine.js";

export const learnt: Record<string, string> = { ...engine };

export function learn<const Sentences extends Record<string, string>>(sentences: Sentences): Sentences {
  Object.assign(learnt, sentences);
  return sentences;
}
