// How values go into a sentence. docs/languages.md has the notation.
// It is a few lines here because a MessageFormat library would be carried by every embed.

import type { Value } from "../engine/results.js";
import { type Language, language } from "./language.js";

/** `{name}`, `{name:style}` or `{name|form=words|words}`. */
export const GAP = /\{(\w+)(?::(or|raised|named))?((?:\|[^{}|]*)*)\}/g;
/** The values that hold a player's name. */
const PLAYERS = /^(player|winner|loser|first|second|other|said)$/;
const SENTENCE_START = /(^|[.!?]\s+|[。！？])[¿¡“«]?$/;

/** Text that is set in markup, once the sentence has given it its case. */
export class Marked<Markup> {
  constructor(
    readonly text: string,
    readonly mark: (text: string) => Markup,
  ) {}
}

export type Values<Markup> = Record<string, Value | Markup | Marked<Markup>>;

/** What filling needs from the catalogue. */
export interface Grammar {
  plurals: Language["plurals"];
  /** A short entry by its key. */
  word(kind: string): string | undefined;
}

export function digits(value: number | string): string {
  return language()
    .grouping.format(typeof value === "string" ? BigInt(value) : value)
    .replace("-", "−");
}

export function raised(exponent: number): string {
  return String(exponent).replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(Number(digit)));
}

function listed(values: (number | string)[], style: string | undefined, { word }: Grammar): string {
  const items = values.map((item) => (typeof item === "number" ? digits(item) : item));
  if (style === "or") return language().alternatives.format(items);
  const comma = word("list.comma") ?? ", ";
  return items.join(comma === ", " && items.some((item) => item.includes(",")) ? "; " : comma);
}

function written<Markup extends object>(value: Values<Markup>[string], style: string | undefined, grammar: Grammar) {
  if (value instanceof Marked) return value.text;
  if (typeof value === "string") return value;
  if (typeof value === "number") return style === "raised" ? raised(value) : digits(value);
  if (Array.isArray(value)) return listed(value, style, grammar);
  return "digits" in value ? digits(value.digits as string) : (value as Markup);
}

/** Without case or accents, so that "Tu" is "tú". */
function bare(word: string): string {
  return word.normalize("NFD").replace(/\p{M}/gu, "").trim().toLowerCase();
}

/** A whole number's plural form, and otherwise the word itself. */
function formOf(value: unknown, text: string, { plurals }: Grammar): string {
  if (typeof value === "number") return plurals.select(value);
  return /^\d[\d\s.,’]*$/.test(text) ? plurals.select(Number(text.replace(/\D/g, "").slice(-15))) : bare(text);
}

function wordsFor(form: string, choices: string[]): string {
  const chosen = choices.find((choice) => choice.includes("=") && bare(choice.split("=")[0] as string) === form);
  return chosen?.slice(chosen.indexOf("=") + 1) ?? choices.at(-1) ?? "#";
}

/** "You" is "you" within a sentence. Any other name stays as it was written. */
function cased(name: string, before: string, { word }: Grammar): string {
  if (!word("player.pronouns")?.split(",").map(bare).includes(bare(name))) return name;
  const lower = name.toLowerCase();
  return SENTENCE_START.test(before) ? lower.charAt(0).toUpperCase() + lower.slice(1) : lower;
}

export function fill<Markup extends object>(
  template: string,
  values: Values<Markup>,
  grammar: Grammar,
): (string | Markup)[] {
  const [pieces, parts] = [[] as (string | Markup)[], template.split(GAP)];
  for (let at = 0; at < parts.length; at += 4) {
    const [words = "", name, style, choices = ""] = parts.slice(at, at + 4);
    pieces.push(words);
    if (!name) break;
    const value = values[name] ?? "";
    const own = written<Markup>(value, style, grammar);
    if (typeof own !== "string") {
      pieces.push(own);
      continue;
    }
    const text = (style === "named" && grammar.word(`${name}.${own}`)) || own;
    const around = choices ? wordsFor(formOf(value, own, grammar), choices.split("|").slice(1)).split("#") : ["", ""];
    around.forEach((more, index) => {
      if (index > 0) {
        const shown = PLAYERS.test(name) ? cased(text, pieces.join(""), grammar) : text;
        pieces.push(value instanceof Marked ? value.mark(shown) : shown);
      }
      pieces.push(more);
    });
  }
  return pieces.filter((piece) => piece !== "");
}

/** Why a translation cannot stand for this English, if it cannot. */
export function faultOf(message: unknown, english: string, values: object): string | undefined {
  if (typeof message !== "string" || !message.trim()) return "it has no text";
  for (const [, name = "", , choices = ""] of message.matchAll(GAP)) {
    if (!Object.hasOwn(values, name)) return `there is no value called ${name}`;
    if (/=[^|]*$/.test(choices)) return `the last choice for ${name} must have no form before it`;
  }
  const hasBraces = (text: string): boolean => /[{}]/.test(text.replace(GAP, ""));
  return hasBraces(message) && !hasBraces(english) ? "its braces cannot be read" : undefined;
}
