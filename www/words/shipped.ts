// The shipped languages, in a build that can fetch one when a figure is in it.

import { additions, standardCode } from "./additions.js";

let fetchers: Record<string, () => Promise<unknown>> = {};

export function supplyLanguages(byCode: typeof fetchers): void {
  fetchers = byCode;
}

/** What fetches the language of this tag, if it can be fetched and is not here yet. */
export function missingLanguage(tag: string): (() => Promise<unknown>) | undefined {
  const [code = ""] = standardCode(tag).split("-");
  const isHere = additions().all.some((one) => one.code === code && one.source);
  return isHere || !Object.hasOwn(fetchers, code) ? undefined : fetchers[code];
}
