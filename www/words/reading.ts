// Numbers as a language prints them, respelt for the engine, which reads the same in every language.

import type { Problem } from "../engine/protocol.js";
import { once } from "../once.js";
import type { Language } from "./language.js";

/** The keys of a question that hold what a person wrote. A program's printed answers are not among them. */
const WRITTEN = ["game", "guess", "n", "piles", "opening", "text", "from", "upTo"];
/** In these, 2k is a product and not two thousand. */
const FORMULAS = ["game", "guess"];
/** The engine reads it as "_". Nobody types it, so it can be put back where a refusal quotes the text. */
const STAND_IN = "\uff3f";

const habitsOf = once(({ grouping, abbreviated }: Language) => {
  const part = (parts: Intl.NumberFormatPart[], type: string) => parts.find((one) => one.type === type)?.value;
  const bare = (unit: string): string => unit.replace(/[\s.]/g, "").toLowerCase();
  const units = new Map<string, number>();
  // Downwards, so that a unit keeps the power at which it starts.
  for (let power = 14; power > 2; power--) {
    const [, whole = "", unit = ""] = abbreviated.format(10 ** power).match(/^(\d+)(\D+)$/) ?? [];
    if (unit) units.set(bare(unit), power - whole.length + 1);
  }
  return {
    group: part(grouping.formatToParts(1e6), "group") ?? ",",
    decimal: part(grouping.formatToParts(0.5), "decimal") ?? ".",
    powerOf: (unit: string) => units.get(bare(unit)),
  };
});

function respelt(text: string, isLone: boolean, language: Language): string {
  const { group, decimal, powerOf } = habitsOf(language);
  const [, whole, mark = decimal, decimals = "", unit = ""] =
    text.match(/^\s*(\d+)(?:([.,])(\d+))?([^\d]{1,12})$/) ?? [];
  const power = isLone && mark === decimal && powerOf(unit);
  if (power) return `${whole}${decimals && "."}${decimals}e${power}`;
  if (group === ",") return text;
  // Whole numbers only: not the decimals of 0.125 or 1.250e3, and not the range 1..100.
  const grouped = new RegExp(`(?<!\\d\\.?)[1-9]\\d{0,2}([${group}]\\d{3})+(?!\\.?\\d|e| ?[×x*] ?10)`, "g");
  return text.replace(grouped, (number) => number.replaceAll(group, STAND_IN));
}

export function forEngine(question: object, language: Language): object {
  const spell = (value: unknown, isLone: boolean): unknown => {
    if (typeof value === "string") return respelt(value, isLone, language);
    if (Array.isArray(value)) return value.map((item) => spell(item, true));
    return typeof value === "object" && value && "take" in value ? { ...value, take: spell(value.take, true) } : value;
  };
  return Object.fromEntries(
    Object.entries(question).map(([key, value]) => [
      key,
      WRITTEN.includes(key) ? spell(value, !FORMULAS.includes(key)) : value,
    ]),
  );
}

/** A refusal of such a question, quoting what was written. */
export function asWritten(problem: Problem, language: Language): Problem {
  const [text, { group }] = [JSON.stringify(problem), habitsOf(language)];
  return group !== "," && text.includes(STAND_IN) ? JSON.parse(text.replaceAll(STAND_IN, group)) : problem;
}
