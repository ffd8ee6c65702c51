// Loads what a figure names and does not have yet: its panels and its language.

import { once } from "../once.js";
import { fetcherOf } from "../panels/registry.js";
import type { Language } from "../words/language.js";
import { missingLanguage } from "../words/shipped.js";
import type { Downloads } from "./downloads.js";
import { languageOf, languageTagOf } from "./language.js";
import type { Round } from "./round.js";

/** That takes all the English, so it is done only where an author has written sentences. */
const checkKeys = once((language: Language): void => {
  if (!language.isAuthored) return;
  import("../words/unknown-keys.js").then(
    ({ warnOfUnknownKeys }) => warnOfUnknownKeys(language),
    () => undefined,
  );
});

type Fetcher = () => Promise<unknown>;

export class Parts {
  /** What is being waited for. Each is given up when the figure no longer names it, and not before. */
  readonly #wanted = { panels: new Map<Fetcher, AbortController>(), language: new Map<Fetcher, AbortController>() };

  constructor(
    private readonly element: Element,
    private readonly downloads: Downloads,
    private readonly onChange: () => void,
  ) {}

  /** English, for as long as the figure's own language is missing. */
  language(): Language {
    const fetcher = missingLanguage(languageTagOf(this.element));
    this.#want(this.#wanted.language, fetcher ? [fetcher] : []);
    const language = languageOf(this.element);
    checkKeys(language);
    return language;
  }

  /** A language that has failed to load is not waited for. */
  areLoadedFor({ missing, lineup }: Round): boolean {
    const fetchers = missing.map((name) => fetcherOf(name, lineup.follows));
    this.#want(this.#wanted.panels, fetchers);
    return missing.length === 0 && (this.#wanted.language.size === 0 || this.downloads.hasFailed);
  }

  #want(wanted: Map<Fetcher, AbortController>, fetchers: Fetcher[]): void {
    for (const [fetcher, interest] of wanted) {
      if (fetchers.includes(fetcher)) continue;
      interest.abort();
      wanted.delete(fetcher);
    }
    for (const fetcher of fetchers) {
      if (wanted.has(fetcher)) continue;
      const interest = new AbortController();
      wanted.set(fetcher, interest);
      const attempt = (): Promise<unknown> => fetcher().finally(() => setTimeout(this.onChange));
      this.downloads.run(attempt, interest.signal).then(this.onChange, () => undefined);
    }
  }
}
