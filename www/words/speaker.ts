// A catalogue of English sentences, said in the language that is being spoken.

import type { Phrase, Value } from "../engine/results.js";
import { ENGLISH, language } from "./language.js";
import { faultOf, fill, type Marked, type Values } from "./template.js";

type NamesIn<Text> = Text extends `${string}{${infer Gap}}${infer Rest}`
  ? (Gap extends `${infer Name}|${string}` ? Name : Gap extends `${infer Name}:${string}` ? Name : Gap) | NamesIn<Rest>
  : never;
type ValuesOf<Text> = [NamesIn<Text>] extends [never] ? [] : [values: Record<NamesIn<Text>, Value>];

export interface Speaker<Catalogue> {
  say<Kind extends keyof Catalogue>(kind: Kind, ...values: ValuesOf<Catalogue[Kind]>): string;
  /** A sentence in pieces, so that a value can be markup. */
  weave<Kind extends keyof Catalogue, Markup extends object>(
    kind: Kind,
    values: Record<NamesIn<Catalogue[Kind]>, Value | Marked<Markup> | Markup>,
  ): (string | Markup)[];
  /** A sentence as data, for a controller to keep. */
  phrase<Kind extends keyof Catalogue & string>(kind: Kind, ...values: ValuesOf<Catalogue[Kind]>): Phrase;
  /** Sentences that came as data, put into words. */
  tell(...phrases: Phrase[]): string;
}

/** A full-width stop brings its own space. */
export function joined(...sentences: string[]): string {
  return sentences.reduce((text, next) => text + (next && /[^。]$/.test(text) ? " " : "") + next, "");
}

const warned = new Set<string>();

/** For the author. The reader just gets English. */
export function warnOnce(kind: string, fault: string): void {
  const warning = `Takeaway: the sentence “${kind}” for ${language().tag} is not used: ${fault}.`;
  if (!warned.has(warning)) console.warn(warning);
  warned.add(warning);
}

/** In a language's messages, this catalogue's keys have `prefix` before them. */
export function speakerOf<Catalogue extends Record<string, string>>(
  catalogue: Catalogue,
  prefix = "",
): Speaker<Catalogue> {
  function translation(kind: string, english: string, values: object): string | undefined {
    const message = language().messages[prefix + kind];
    const fault = message !== undefined && faultOf(message, english, values);
    if (fault) warnOnce(prefix + kind, fault);
    return fault ? undefined : (message as string | undefined);
  }
  const word = (kind: string): string | undefined => translation(kind, "", {}) ?? catalogue[kind];

  /** A refusal brings its English already filled in. */
  function weave<Markup extends object>(kind: string, values: Values<Markup> = {}, filled?: string) {
    const english = filled ?? catalogue[kind] ?? kind;
    const translated = translation(kind, english, values);
    if (filled && !translated) return [filled];
    return fill(translated ?? english, values, { word, plurals: (translated ? language() : ENGLISH).plurals });
  }
  return {
    weave,
    say: (kind: string, values?: Record<string, Value>) => weave(kind, values).join(""),
    phrase: (kind: string, values: Record<string, Value> = {}) => ({ kind, values }),
    tell: (...phrases: Phrase[]) =>
      joined(...phrases.map(({ kind, values, english }) => weave(kind, values, english).join(""))),
  } as Speaker<Catalogue>;
}
