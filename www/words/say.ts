// Every sentence of a figure comes from here.

import { once } from "../once.js";
import { english } from "./en/all.js";
import type { Language } from "./language.js";
import { speakerOf, warnOnce } from "./speaker.js";

export { joined } from "./speaker.js";

export const { say, weave, phrase, tell } = speakerOf(english);

/** A mistyped key would otherwise do nothing, and say nothing. Those of refusals and of the site are not known here. */
export const warnOfUnknownKeys = once(({ messages }: Language): void => {
  for (const kind of Object.keys(messages))
    if (!Object.hasOwn(english, kind) && !/^(refusal|site)\./.test(kind)) warnOnce(kind, "there is no such key");
});
