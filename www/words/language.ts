// The language that is being spoken: its sentences, and its ways with numbers, plurals and lists.

import { once } from "../once.js";
import { type Addition, additions, standardCode } from "./additions.js";

export interface Language {
  /** That of the page, or `en` where nothing was added for it. */
  tag: string;
  /** What stands in for the built-in English. An author wrote some of it, so it may be anything. */
  messages: Record<string, unknown>;
  /** Whether any of them is not from a shipped file. */
  isAuthored: boolean;
  grouping: Intl.NumberFormat;
  threeFigures: Intl.NumberFormat;
  twoDecimals: Intl.NumberFormat;
  abbreviated: Intl.NumberFormat;
  plurals: Intl.PluralRules;
  alternatives: Intl.ListFormat;
}

function create(tag: string, added: Addition[]): Language {
  const locales = [tag, "en"];
  // Pictures and lists count on ten digits of one width.
  const numbers = (options?: Intl.NumberFormatOptions): Intl.NumberFormat =>
    new Intl.NumberFormat(locales, { numberingSystem: "latn", ...options });
  return {
    tag,
    messages: Object.assign({}, ...added.map((one) => one.messages)),
    isAuthored: added.some(({ source }) => !source),
    grouping: numbers(),
    threeFigures: numbers({ maximumSignificantDigits: 3 }),
    twoDecimals: numbers({ minimumFractionDigits: 2, maximumFractionDigits: 2 }),
    abbreviated: numbers({ notation: "compact" }),
    plurals: new Intl.PluralRules(locales),
    // British English has no comma before its "or".
    alternatives: new Intl.ListFormat(/^en\b/.test(tag) ? "en-GB" : locales, { type: "disjunction" }),
  };
}

/** With no sentence overridden. */
export const ENGLISH = create("en", []);

const known = new Map<string, Language>();
let spoken = ENGLISH;

function resolve(tag: string): Language {
  const parts = tag.split("-");
  const codes = parts.map((_, index) => parts.slice(0, index + 1).join("-"));
  const added = (code: string) => additions().all.filter((one) => one.code === code);
  const all = ["en", ...codes].flatMap(added);
  if (codes[0] !== "en" && !codes.some((code) => added(code).length > 0)) return create("en", all);
  try {
    return create(Intl.getCanonicalLocales(tag)[0] as string, all);
  } catch {
    // The region is mistyped.
    return create(codes[0] as string, all);
  }
}

/** The same object until a language is added. `es-MX` has its own sentences, then those of `es`, then English. */
export function languageFor(tag: string): Language {
  const key = `${additions().all.length} ${tag}`;
  if (!known.has(key)) known.set(key, resolve(standardCode(tag)));
  return known.get(key) as Language;
}

export function language(): Language {
  return spoken;
}

/** Figures in several languages share one script, so each says which is its own before it draws. */
export function speak(own: Language): void {
  spoken = own;
}

/** For words or numbers that are kept between redraws. */
export function oncePerLanguage<Source extends object, Value>(
  compute: (source: Source) => Value,
): (source: Source) => Value {
  const own = once((_: Language) => once(compute));
  return (source) => own(spoken)(source);
}

export function speaking<Result>(other: Language, work: () => Result): Result {
  const before = spoken;
  spoken = other;
  try {
    return work();
  } finally {
    spoken = before;
  }
}
