// A picture's own sentences, and its refusals.

import { toError } from "../engine/problem.js";
import type { Problem } from "../engine/protocol.js";
import type { Phrase } from "../engine/results.js";
import { picture } from "../words/en/picture.js";
import { ENGLISH, speaking } from "../words/language.js";
import { speakerOf } from "../words/speaker.js";

const PREFIX = "site.";
const speaker = speakerOf(picture, PREFIX);

export const { say: sayOfPicture, phrase: phraseOfPicture } = speaker;

/** The error to throw. Like the engine's, its sentence brings its English, so that any catalogue can tell it. */
export function refusal(code: Problem["code"], key: string, phrase: Phrase, limit?: number): Error {
  const english = speaking(ENGLISH, () => speaker.tell(phrase));
  return toError({
    code,
    key,
    ...(limit && { limit }),
    message: english,
    sentences: [{ ...phrase, kind: PREFIX + phrase.kind, english }],
  });
}
