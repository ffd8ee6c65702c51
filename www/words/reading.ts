// Numbers as a language writes them, respelt for the engine, which reads the same in every language.

import type { Problem } from "../engine/protocol.js";
import type { Phrase } from "../engine/results.js";
import { ENGLISH, type Language, speaking } from "./language.js";
import { bare, numberWordsOf } from "./number-words.js";
import { marksOf, patternsOf, readingsOf } from "./numeral.js";
import { phrase, tell } from "./say.js";

type Kind = "number" | "list" | "formula";

/** The keys of a question that hold what a person wrote. A program's printed answers are not among them. */
const WRITTEN = new Map<string, Kind>([
  ["n", "number"],
  ["text", "number"],
  ["from", "number"],
  ["upTo", "number"],
  ["piles", "list"],
  ["row", "list"],
  ["secondRow", "list"],
  ["opening", "list"],
  ["game", "formula"],
  ["guess", "formula"],
]);

/** How many characters beside a numeral are looked at. */
const NEARBY = 20;
/** What makes a numeral part of something else: a word, a power, decimals, or a range whose ends may share its scale. */
const BOUND_BEFORE = /([^\P{L}或和]|_|(?<!\.)\.|[\^\p{No}]\s*|\d\s*[-–—~]\s*)$/u;
const BOUND_AFTER = /^[^\P{L}或和]/u;
/** In a formula, 2k is a product and not two thousand. */
const LONE_LETTER = /(?<!\p{L})[a-zк](?!\p{L})/iu;
/** What may part the items of a list, and may also stand inside a number. */
const SEPARATOR = /(,| +y +| +)/;

/** The same in every language. A long row is read on every redraw, and this spares it the rest. */
const STANDARD = /^[-\d,]*$/;

interface Respelling {
  text: string;
  /** What was written, by the spelling that took its place. */
  originals: Map<string, string>;
  /** Why a numeral was left as it is, for the engine to refuse. */
  doubt?: Phrase;
}

/** The items of a list at even places, and what parts them at odd ones. */
function itemsOf(stretch: string, language: Language): string[] {
  const pieces: string[] = [];
  for (const piece of stretch.split(SEPARATOR)) {
    const [word, [count = "", gap]] = [numberWordsOf(language).get(bare(piece.replace(/\d.*/, ""))), pieces.slice(-2)];
    // A scale stays with its digits, and with any count if it is no number by itself.
    const isScaling = word?.isScale && gap?.trim() === "" && (/\d$/.test(count) || !word.standsAlone);
    pieces.push(isScaling ? pieces.splice(-2).join("") + piece : piece);
  }
  return pieces;
}

function respelt(text: string, kind: Kind, language: Language): Respelling {
  const result: Respelling = { text, originals: new Map() };
  const swap = (written: string, spelling: string): string => {
    result.originals.set(spelling, written);
    return spelling;
  };
  const hasWord = (part: string): boolean => patternsOf(language).word.test(part);
  const readings = (part: string): string[] =>
    !hasWord(part) || (kind === "formula" && LONE_LETTER.test(part.replaceAll(" y ", " ")))
      ? []
      : readingsOf(part, language);

  const asNumber = (part: string): string => {
    const all = readings(part);
    if (all.length > 1) result.doubt ??= phrase("numeral.ambiguous", { text: part, readings: all.map(Number) });
    return all.length === 1 ? swap(part, all[0] as string) : part;
  };
  const asList = (stretch: string): string => {
    const pieces = itemsOf(stretch, language);
    const pairs = pieces.flatMap((_, at) => (at % 2 ? pieces.slice(at - 1, at + 2).join("") : []));
    const pair = pairs.find((one) => readings(one).length > 0);
    if (!pair) return pieces.map(asNumber).join("");
    result.doubt ??= phrase("numeral.oneOrTwo", { text: pair });
    return stretch;
  };

  // Most figures have only digits and a game's name, and are spared looking up the words.
  const isPlain = !/[\p{L}〇]/u.test(text) || (kind === "formula" && /^[a-z-]+$/.test(text));
  if (!isPlain && hasWord(text))
    result.text = text.replace(patternsOf(language).stretches, (stretch: string, at: number) => {
      const [before, after] = [text.slice(0, at), text.slice(at + stretch.length)];
      if (BOUND_BEFORE.test(before.slice(-NEARBY)) || BOUND_AFTER.test(after)) return stretch;
      if (kind !== "number") return asList(stretch);
      // A label such as "n =" may stand before it, but another number would run into its digits.
      const others = before.slice(-NEARBY).replace(/.*[:=：]/s, "") + after.slice(0, NEARBY);
      return /\p{Nd}/u.test(others) || hasWord(others) ? stretch : asNumber(stretch);
    });

  const { group } = marksOf(language);
  if (group === "," || result.doubt) return result;
  // Whole numbers only: not the decimals of 0.125 or 1.250e3, and not the range 1..100.
  const grouped = new RegExp(`(?<!\\d\\.?)[1-9]\\d{0,2}([${group}]\\d{3})+(?!\\.?\\d|e| ?[×x*] ?10)`, "g");
  result.text = result.text.replace(grouped, (number) => swap(number, number.replaceAll(group, "_")));
  return result;
}

/** One figure's numbers. Text that one language has read can still be read when the language changes. */
export class Reading {
  language = ENGLISH;
  readonly #earlier = new Map<string, Respelling>();

  forEngine(question: object): object {
    return this.#spellAll(question, []);
  }

  /** A refusal of such a question, quoting what was written. */
  asWritten(problem: Problem, question: object): Problem {
    const respellings: Respelling[] = [];
    const { key = "" } = problem;
    this.#spellAll(key in question ? { [key]: Reflect.get(question, key) } : question, respellings);
    const doubt = problem.code === "invalid-input" && respellings.find((one) => one.doubt)?.doubt;
    if (doubt) return { ...problem, sentences: [doubt], message: speaking(ENGLISH, () => tell(doubt)) };

    const originals = new Map(respellings.flatMap((one) => [...one.originals]));
    let { message } = problem;
    const restored = (quote: string): string => {
      const written = quote.replace(/\d+([._]\d+)*/g, (number) => originals.get(number) ?? number);
      message = message.replace(quote, () => written);
      return written;
    };
    const sentences = problem.sentences.map(({ values, ...sentence }) => ({
      ...sentence,
      values: Object.fromEntries(
        Object.entries(values).map(([name, value]) => [name, typeof value === "string" ? restored(value) : value]),
      ),
    }));
    return { ...problem, sentences, message };
  }

  #spellAll(question: object, respellings: Respelling[]): object {
    const spell = (value: unknown, kind: Kind | undefined): unknown => {
      if (!kind) return value;
      if (Array.isArray(value)) return value.map((item) => spell(item, "number"));
      if (typeof value === "object" && value && "take" in value) return { ...value, take: spell(value.take, "number") };
      if (typeof value !== "string" || STANDARD.test(value)) return value;
      const [own, known] = [respelt(value, kind, this.language), `${kind} ${value}`];
      if (own.text !== value) this.#earlier.set(known, own);
      const respelling = this.#earlier.get(known) ?? own;
      respellings.push(respelling);
      return respelling.text;
    };
    return Object.fromEntries(Object.entries(question).map(([key, value]) => [key, spell(value, WRITTEN.get(key))]));
  }
}
