// Numbers as a language prints them, respelt for the engine, which reads the same in every language.

import type { Problem } from "../engine/protocol.js";
import { once } from "../once.js";
import { ENGLISH, type Language } from "./language.js";

/** The keys of a question that hold what a person wrote. A program's printed answers are not among them. */
const WRITTEN = ["game", "guess", "n", "piles", "opening", "text", "from", "upTo"];
/** In these, 2k is a product and not two thousand. */
const FORMULAS = ["game", "guess"];
/** The engine reads it as "_". Nobody types it, so it can be put back where a refusal quotes the text. */
const STAND_IN = "\uff3f";

const marksOf = once(({ grouping }: Language) => {
  const parts = grouping.formatToParts(1_000_000.5);
  const mark = (type: string) => parts.find((one) => one.type === type)?.value;
  return { group: mark("group") ?? ",", decimal: mark("decimal") ?? "." };
});

function bare(unit: string): string {
  return unit.replace(/[\s.]/g, "").toLowerCase();
}

/** The power of ten of each word such as "million". Most figures never need them. */
const unitsOf = once(({ tag, abbreviated }: Language) => {
  const units = new Map<string, number>();
  const inWords = new Intl.NumberFormat([tag, "en"], { notation: "compact", compactDisplay: "long" });
  // One, two and five of a unit have different plurals.
  for (const format of [abbreviated, inWords])
    for (let power = 3; power < 15; power++)
      for (const count of [1, 2, 5]) {
        const [, whole = "", unit = ""] = format.format(count * 10 ** power).match(/^(\d+)(\D+)$/) ?? [];
        if (unit) units.set(bare(unit), power - whole.length + 1);
      }
  return units;
});

function respelt(text: string, isLone: boolean, language: Language): string {
  const { group, decimal } = marksOf(language);
  const [, whole, mark = decimal, decimals = "", unit = ""] =
    text.match(/^\s*(\d+)(?:([.,])(\d+))?([^\d]{1,20})$/) ?? [];
  const power = isLone && unit && mark === decimal && unitsOf(language).get(bare(unit));
  if (power) return `${whole}${decimals && "."}${decimals}e${power}`;
  if (group === ",") return text;
  // Whole numbers only: not the decimals of 0.125 or 1.250e3, and not the range 1..100.
  const grouped = new RegExp(`(?<!\\d\\.?)[1-9]\\d{0,2}([${group}]\\d{3})+(?!\\.?\\d|e| ?[×x*] ?10)`, "g");
  return text.replace(grouped, (number) => number.replaceAll(group, STAND_IN));
}

/** One figure's numbers. Text that was read in one language keeps its meaning when the language changes. */
export class Reading {
  language = ENGLISH;
  readonly #earlier = new Map<string, string>();

  forEngine(question: object): object {
    const entries = Object.entries(question);
    return Object.fromEntries(
      entries.map(([key, value]) => [key, WRITTEN.includes(key) ? this.#spell(value, key) : value]),
    );
  }

  /** A refusal of such a question, quoting what was written. */
  asWritten(problem: Problem): Problem {
    const [text, { group }] = [JSON.stringify(problem), marksOf(this.language)];
    const isRespelt = this.#earlier.size > 0 && text.includes(STAND_IN);
    return isRespelt ? JSON.parse(text.replaceAll(STAND_IN, group)) : problem;
  }

  #spell(value: unknown, key: string): unknown {
    if (Array.isArray(value)) return value.map((item) => this.#spell(item, key));
    if (typeof value === "object" && value && "take" in value) return { ...value, take: this.#spell(value.take, key) };
    if (typeof value !== "string") return value;
    const isLone = !FORMULAS.includes(key);
    const [text, known] = [respelt(value, isLone, this.language), `${isLone} ${value}`];
    if (text !== value) this.#earlier.set(known, text);
    return this.#earlier.get(known) ?? value;
  }
}
