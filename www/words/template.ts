// How a catalogue's sentences are written, and how values go into them.

import type { Phrase, Value } from "../engine/results.js";

/** A sentence with `{name}` for each value, or its plural forms, which the value `count` chooses between. */
type Entry = string | ({ [Form in Intl.LDMLPluralRule]?: string } & { other: string });

type NamesIn<Text> = Text extends `${string}{${infer Name}}${infer Rest}`
  ? (Name extends `${infer Bare}:${string}` ? Bare : Name) | NamesIn<Rest>
  : never;
type NamesOf<One> = One extends string ? NamesIn<One> : "count" | NamesIn<One[keyof One]>;
type ValuesOf<One, Each> = [NamesOf<One>] extends [never] ? [] : [values: Record<NamesOf<One>, Each>];

const grouping = new Intl.NumberFormat("en");
const plurals = new Intl.PluralRules("en");
// British, which has no comma before its "or".
const alternatives = new Intl.ListFormat("en-GB", { type: "disjunction" });

export function digits(value: number | string): string {
  return grouping.format(typeof value === "string" ? BigInt(value) : value);
}

export function raised(exponent: number): string {
  return String(exponent).replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(Number(digit)));
}

function written<Markup extends object>(value: Value | Markup, style: string | undefined): string | Markup {
  if (typeof value === "string") return value;
  if (typeof value === "number") return style === "raised" ? raised(value) : digits(value);
  if (!Array.isArray(value)) return "digits" in value ? digits(value.digits) : value;
  const items = value.map((item: number | string) => (typeof item === "number" ? digits(item) : item));
  if (style === "or") return alternatives.format(items);
  return items.join(items.some((item) => item.includes(",")) ? "; " : ", ");
}

export interface Speaker<Catalogue> {
  say<Kind extends keyof Catalogue>(kind: Kind, ...values: ValuesOf<Catalogue[Kind], Value>): string;
  /** A sentence in pieces, so that a value can be markup. */
  weave<Kind extends keyof Catalogue, Markup extends object>(
    kind: Kind,
    values: Record<NamesOf<Catalogue[Kind]>, Value | Markup>,
  ): (string | Markup)[];
  /** A sentence as data, for a controller to keep. */
  phrase<Kind extends keyof Catalogue & string>(kind: Kind, ...values: ValuesOf<Catalogue[Kind], Value>): Phrase;
  /** Sentences that came as data, put into words. */
  tell(...phrases: Phrase[]): string;
}

export function speakerOf<Catalogue extends Record<string, Entry>>(catalogue: Catalogue): Speaker<Catalogue> {
  function weave<Markup extends object>(kind: keyof Catalogue, values: Record<string, Value | Markup> = {}) {
    const entry: Entry = catalogue[kind] ?? String(kind);
    const text = typeof entry === "string" ? entry : (entry[plurals.select(Number(values.count))] ?? entry.other);
    return text.split(/\{(\w+(?::\w+)?)\}/).map((piece, index) => {
      const [name = "", style] = piece.split(":");
      return index % 2 === 0 ? piece : written<Markup>(values[name] ?? "", style);
    });
  }
  const say = (kind: keyof Catalogue, values?: Record<string, Value>): string => weave(kind, values).join("");
  return {
    say,
    weave,
    phrase: (kind: string, values: Record<string, Value> = {}) => ({ kind, values }),
    tell: (...phrases: Phrase[]) => phrases.map(({ kind, values, english }) => english ?? say(kind, values)).join(" "),
  } as Speaker<Catalogue>;
}
