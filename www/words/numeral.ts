// What a numeral with words in it comes to: 1,5 млн, dos mil quinientos, 1亿2000万.

import { once } from "../once.js";
import type { Language } from "./language.js";
import { bare, numberWordsOf } from "./number-words.js";

/** Values are whole numbers of this small a part, so that nothing is rounded. */
const PLACES = 18;
const ONE = 10n ** BigInt(PLACES);
/** More than 2^53 takes in words. */
const MOST_TERMS = 40;
const HAN = /\p{Script=Han}/u;
const DIGIT = "[\\d０-９]";
/** What may stand between the terms of a numeral. A line break may not. */
const SPACE = "\\p{Zs}";

interface Term {
  text: string;
  /** Each way of reading it. */
  values: bigint[];
  isScale: boolean;
  standsAlone: boolean;
}

export const marksOf = once(({ grouping }: Language) => {
  const parts = grouping.formatToParts(1_000_000.5);
  const mark = (type: string) => parts.find((one) => one.type === type)?.value;
  return { group: mark("group") ?? ",", decimal: mark("decimal") ?? "." };
});

/** Finds a word, the terms of a numeral, and the longest stretch of text that could be one numeral. */
export const patternsOf = once((language: Language) => {
  const spellings = [...numberWordsOf(language).keys()].sort((one, other) => other.length - one.length);
  const loosely = (word: string): string =>
    word
      .replace(/[^\p{L}\p{M} ]/gu, (sign) => `[${sign}]`)
      .replace(/[aeiou]/g, (vowel) => `[${vowel}${`${vowel}\u0301`.normalize()}]`)
      .replaceAll(" ", `${SPACE}+`);
  const [joined, spaced] = [true, false].map((isHan) =>
    [...spellings.filter((word) => HAN.test(word) === isHan).map(loosely), "(?!)"].join("|"),
  );
  // An abbreviation may end in a dot, which is not that of a range.
  const word = `${joined}|(?<!\\p{L})(?:${spaced})(?!\\p{L})(?:\\.(?![.\\d]))?`;
  const term = `${word}|${DIGIT}+(?:(?:[.．,_]|${SPACE})${DIGIT}+)*`;
  // Spanish joins its tens to their units, as in treinta y uno.
  const gap = `${SPACE}*|(?<=nta)${SPACE}+y${SPACE}+`;
  return {
    word: new RegExp(word, "iu"),
    terms: new RegExp(term, "giu"),
    stretches: new RegExp(`(?:${term})(?:(?:${gap})(?:${term}))*`, "giu"),
  };
});

function valueWith(text: string, group: string, decimal: string): bigint[] {
  const [whole = "", decimals = "0", ...rest] = text.split(decimal);
  const isWhole = new RegExp(`^(0|[1-9]\\d*|[1-9]\\d{0,2}([${group} _]\\d{3})+)$`).test(whole);
  if (!isWhole || rest.length > 0 || !/^\d+$/.test(decimals) || decimals.length > PLACES) return [];
  return [BigInt(whole.replace(/\D/g, "") + decimals.padEnd(PLACES, "0"))];
}

/** With the language's own marks, and with the usual ones, which work in every language. */
function valuesOfDigits(typed: string, language: Language): bigint[] {
  const [text, { group, decimal }] = [typed.normalize("NFKC"), marksOf(language)];
  const [own, usual] = [valueWith(text, group, decimal), valueWith(text, ",", ".")];
  // The usual spellings leave open what the dot of 1.500 is.
  if (!/^[1-9]\d{0,2}\.\d{3}$/.test(text)) return [...new Set([...own, ...usual])];
  return own.length > 0 ? own : [...usual, ...valueWith(text, ".", ",")];
}

function termOf(text: string, language: Language): Term {
  const word = numberWordsOf(language).get(bare(text));
  if (!word) return { text, values: valuesOfDigits(text, language), isScale: false, standsAlone: true };
  return { ...word, text, values: word.values.map((value) => BigInt(value) * ONE) };
}

function sizeOf({ values }: Term): bigint {
  return values.at(-1) ?? 0n;
}

function isDigits({ text }: Term): boolean {
  return /^\p{Nd}/u.test(text);
}

/** Terms with no scale among them. Each word fills the zeros of the one before, as in сто двадцать три. */
function sumOf([first, ...rest]: Term[]): bigint[] {
  if (!first || rest.length === 0) return first?.values ?? [];
  if ([first, ...rest].some(isDigits)) return [];
  const [head, room] = [sizeOf(first), 10n ** BigInt(String(sizeOf(first)).match(/0*$/)?.[0].length ?? 0)];
  return sumOf(rest).flatMap((tail) => (tail > 0n && tail < room && head > 0n ? head + tail : []));
}

/** What follows a scale. In Chinese 零 marks a gap, and without it 1万5 may be short for 1万5千. */
function remaindersOf(terms: Term[], scale: Term): bigint[] {
  const [first, ...rest] = terms;
  if (!first) return [0n];
  if (!HAN.test(scale.text)) return valuesOf(terms);
  if (sizeOf(first) === 0n) return valuesOf(rest);
  const values = valuesOf(terms);
  if (rest.length > 0 || first.isScale) return values;
  return values.flatMap((value) => [value, (value * sizeOf(scale)) / ONE / 10n ** BigInt(String(value / ONE).length)]);
}

/** So many of the largest scale, and then less than one more. */
function valuesOf(terms: Term[]): bigint[] {
  const [scale] = terms.filter(({ isScale }) => isScale).sort((one, other) => Number(sizeOf(other) - sizeOf(one)));
  if (!scale) return sumOf(terms);
  const at = terms.indexOf(scale);
  const [before, after] = [terms.slice(0, at), terms.slice(at + 1)];
  const counts = at > 0 ? valuesOf(before) : scale.standsAlone ? [ONE] : [];
  const remainders = remaindersOf(after, scale);
  return scale.values.flatMap((size) =>
    counts.flatMap((count) =>
      remainders
        .filter(
          (remainder) => remainder < size && (after.length === 0 || (count % ONE === 0n && remainder % ONE === 0n)),
        )
        .map((remainder) => (count * size) / ONE + remainder),
    ),
  );
}

function inDigits(value: bigint): string {
  const decimals = String(value % ONE)
    .padStart(PLACES, "0")
    .replace(/0+$/, "");
  // Three decimals would look like a group.
  return decimals ? `${value / ONE}.${decimals.padEnd(4, "0")}` : String(value / ONE);
}

/** Each number that all of `text` could be, in plain digits, smallest first. */
export function readingsOf(text: string, language: Language): string[] {
  const { terms, stretches } = patternsOf(language);
  const found = text.match(terms) ?? [];
  if (text.match(stretches)?.[0] !== text || found.length > MOST_TERMS) return [];
  const values = new Set(valuesOf(found.map((term) => termOf(term, language))));
  return [...values].sort((one, other) => Number(one - other)).map(inDigits);
}
