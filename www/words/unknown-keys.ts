// Tells an author of a mistyped key, which would otherwise do nothing and say nothing.

import { english } from "./en/all.js";
import { type Language, speaking } from "./language.js";
import { warnOnce } from "./speaker.js";

/** The keys of refusals and of the site are not known here. */
export function warnOfUnknownKeys(language: Language): void {
  const isKnown = (kind: string): boolean => Object.hasOwn(english, kind) || /^(refusal|site)\./.test(kind);
  for (const kind of Object.keys(language.messages))
    if (!isKnown(kind)) speaking(language, () => warnOnce(kind, "there is no such key"));
}
