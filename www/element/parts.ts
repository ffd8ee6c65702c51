// Loads what a figure names and does not have yet: its panels and its language.

import { once } from "../once.js";
import { loadPanels } from "../panels/registry.js";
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

export class Parts {
  /** What is being waited for, by kind. It is given up when the figure names something else. */
  readonly #wanted = new Map<"panels" | "language", { name: string; interest: AbortController }>();

  constructor(
    private readonly element: Element,
    private readonly downloads: Downloads,
    private readonly onChange: () => void,
  ) {}

  /** English, for as long as the figure's own language is missing. */
  language(): Language {
    const tag = languageTagOf(this.element);
    this.#want("language", tag, missingLanguage(tag));
    const language = languageOf(this.element);
    checkKeys(language);
    return language;
  }

  /** A language that has failed to load is not waited for. */
  areLoadedFor({ missing, lineup }: Round): boolean {
    this.#want("panels", missing.join(), missing.length > 0 ? () => loadPanels(missing, lineup.follows) : undefined);
    return missing.length === 0 && !(this.#wanted.has("language") && !this.downloads.hasFailed);
  }

  #want(kind: "panels" | "language", name: string, load: (() => Promise<unknown>) | undefined): void {
    const earlier = this.#wanted.get(kind);
    if (load && earlier?.name === name) return;
    earlier?.interest.abort();
    this.#wanted.delete(kind);
    if (!load) return;
    const interest = new AbortController();
    this.#wanted.set(kind, { name, interest });
    const attempt = (): Promise<unknown> => load().finally(() => setTimeout(this.onChange));
    this.downloads.run(attempt, interest.signal).then(this.onChange, () => undefined);
  }
}
