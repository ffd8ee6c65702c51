// How much space text takes. Panels give their sizes for English, and these functions scale them for other languages.

import { once } from "../once.js";

import { type Language, language } from "./language.js";
import { learnt } from "./learnt.js";
import { GAP } from "./template.js";

/** In Latin letters. Square scripts take about two each, and Cyrillic ones are a little wide. */
export function lengthOf(text: string): number {
  const count = (script: RegExp): number => text.match(script)?.length ?? 0;
  return text.length + 1.1 * count(/[\u2e80-\ud7ff\uff00-\uff60]/g) + 0.12 * count(/[\u0400-\u04ff]/g);
}

/** With its longest choices, and three characters for a value. */
function lengthOfTemplate(template: string): number {
  const longest = (choices: string): string =>
    choices.split(/\|(?:[^|=]*=)?/).reduce((one, other) => (other.length > one.length ? other : one), "#");
  return lengthOf(template.replace(GAP, (_, __, ___, choices: string) => longest(choices).replace("#", "123")));
}

const ratios = once((_: Language) => new Map<string, number>());

function ratio(kinds: RegExp, combine: (one: number, other: number) => number): number {
  const [{ messages }, known, key] = [language(), ratios(language()), kinds.source + combine.name];
  if (!known.has(key)) {
    const entries = Object.entries(learnt).filter(([kind]) => kinds.test(kind));
    const measure = (texts: unknown[]): number =>
      texts.map((text) => lengthOfTemplate(String(text))).reduce((one, other) => combine(one, other));
    const own = measure(entries.map(([kind, text]) => messages[kind] ?? text));
    known.set(key, own / measure(entries.map(([, text]) => text)));
  }
  return known.get(key) as number;
}

/** `size` holds the longest of these sentences in English. This holds it in the language being spoken. */
export function sizeForAny(size: number, kinds: RegExp): number {
  return size * ratio(kinds, Math.max);
}

/** The same for sentences or labels that stand together. */
export function sizeForAll(size: number, kinds: RegExp): number {
  return size * ratio(kinds, (one, other) => one + other);
}

/** Whether a layout that English gets from the width `least` has room for these words. Shorter ones get it no sooner. */
export function isWideFor(width: number, least: number, kinds: RegExp): boolean {
  return width >= Math.max(least, sizeForAll(least, kinds));
}

/** The class for a row of controls that has to close up on a phone, where its labels are longer than in English. */
export function wordy(kinds: RegExp): string {
  return sizeForAll(1, kinds) > 1.1 ? "wordy" : "";
}
