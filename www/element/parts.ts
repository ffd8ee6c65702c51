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
  readonly #wanted = new Map<Fetcher, AbortController>();

  constructor(
    private readonly element: Element,
    private readonly downloads: Downloads,
    private readonly onChange: () => void,
  ) {}

  /** English, for as long as the figure's own language is missing. */
  language(): Language {
    const language = languageOf(this.element);
    checkKeys(language);
    return language;
  }

  /** Starts to fetch those that are not. */
  areLoadedFor({ missing, lineup }: Round): boolean {
    const panels = missing.map((name) => fetcherOf(name, lineup));
    const language = missingLanguage(languageTagOf(this.element));
    this.#want(language ? [language, ...panels] : panels);
    return this.#wanted.size === 0;
  }

  #want(fetchers: Fetcher[]): void {
    const wanted = this.#wanted;
    for (const [fetcher, interest] of wanted) {
      if (fetchers.includes(fetcher)) continue;
      interest.abort();
      wanted.delete(fetcher);
    }
    for (const fetcher of fetchers) {
      if (wanted.has(fetcher)) continue;
      const interest = new AbortController();
      wanted.set(fetcher, interest);
      this.downloads.run(fetcher, interest.signal).then(this.onChange, () => undefined);
    }
  }
}
