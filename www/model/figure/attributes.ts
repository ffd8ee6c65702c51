// The element's attributes, as text. All that a reader can choose is one of them.

import type { Position } from "../../engine/results.js";
import { isRow } from "../../engine/rows.js";

/** The attributes that say which game and position the figure shows. */
export const POSITION_ATTRIBUTES = ["game", "n", "piles", "row", "second-row", "misere"] as const;
/** Those that say how it is solved and played out. */
export const METHOD_ATTRIBUTES = ["solver", "order", "opening"] as const;
export const QUESTION_ATTRIBUTES = [...POSITION_ATTRIBUTES, ...METHOD_ATTRIBUTES] as const;
/** In the order in which they are set: `step` and `played` belong to the question and the view before them. */
export const ATTRIBUTES = [
  ...QUESTION_ATTRIBUTES,
  "view",
  "tool",
  "show",
  "computer",
  "step",
  "played",
  "code-language",
  "quiz",
  "values",
  "hints",
  "help",
  "colour-by",
  "color-by",
  "up-to",
  "row-width",
  "modulus",
  "guess",
  "controls",
  "autoplay",
  "loop",
  "hide-answer",
  "speed",
  "theme",
  "players",
  "lang",
] as const;
export const SWITCHES: readonly Attribute[] = [
  "misere",
  "autoplay",
  "loop",
  "hide-answer",
  "quiz",
  "values",
  "hints",
  "help",
];

export type Attribute = (typeof ATTRIBUTES)[number];
/** `null` is an absent attribute. */
export type Attributes = { [Name in Attribute]?: string | null };

export const DEFAULT_N = "7";

/** Every attribute, from wherever `get` looks it up. An empty one is absent, unless it is a switch. */
export function attributesFrom(get: (name: Attribute) => string | null): Attributes {
  return Object.fromEntries(
    ATTRIBUTES.map((name) => {
      const value = get(name);
      return [name, value?.trim() || SWITCHES.includes(name) ? value : null];
    }),
  );
}

/** The attributes that are present, in the order of `ATTRIBUTES`. */
export function present(attributes: Attributes): [name: Attribute, value: string][] {
  return ATTRIBUTES.flatMap((name) => {
    const value = attributes[name];
    return typeof value === "string" ? [[name, value] as [Attribute, string]] : [];
  });
}

export function isAmong(names: readonly Attribute[], name: string | undefined): name is Attribute {
  return names.includes(name as Attribute);
}

/** A number, a move or a list of them, as an attribute's text. */
export function spell(value: unknown): string {
  if (Array.isArray(value)) return value.map(spell).join(",");
  if (typeof value !== "object" || value === null || !("take" in value)) return String(value);
  const { pile, piles = [pile], take, left } = value as Record<string, unknown>;
  return [[piles].flat().join("/"), take, left ?? []].flat().join(":");
}

/** The keys of a question about a starting position. */
export function keysAt(position: Position): Partial<Record<"n" | "piles" | "row" | "secondRow", unknown>> {
  if (isRow(position)) return { row: position.row, secondRow: position.secondRow, n: position.target };
  return { [typeof position === "number" ? "n" : "piles"]: position };
}

/** The same as attributes, which take the place of any other position's. */
export function attributesAt(position: Position): Attributes {
  const { n, piles, row, secondRow } = keysAt(position);
  const text = (value: unknown): string | null => (value === undefined ? null : String(value));
  return { n: text(n), piles: text(piles), row: text(row), "second-row": text(secondRow) };
}

const OFF = /^\s*(false|0|no|off)\s*$/i;
const ON = /^\s*(|true|1|y|yes|on|checked|enabled|mis[eè]re)\s*$/i;

export function isOn(value: string | null | undefined): boolean {
  return typeof value === "string" && !OFF.test(value.normalize("NFKC"));
}

/** `help` is the one switch that is on unless it is turned off. */
export function isSwitchedOn(name: Attribute, value: string | null | undefined): boolean {
  return isOn(name === "help" ? (value ?? "") : value);
}

export function switched(isWanted: boolean): string | null {
  return isWanted ? "" : null;
}

/** The question as typed, for the engine to read. */
export function questionOf(attributes: Attributes): Record<string, string | boolean> {
  const question: Record<string, string | boolean> = {};
  for (const name of QUESTION_ATTRIBUTES) {
    const value = attributes[name];
    // Any other word would switch it on, and change the answer unseen. The engine refuses it.
    const isSwitch = name === "misere" && (!isOn(value) || ON.test(value ?? ""));
    if (typeof value === "string")
      question[name === "second-row" ? "secondRow" : name] = isSwitch ? isOn(value) : value;
  }
  if (!("piles" in question || "row" in question)) question.n ??= DEFAULT_N;
  return question;
}

/** Estimates a number before the engine has read it, to reserve space. An unusual spelling counts as large. */
export function glance(text: unknown): number {
  const size = Number(String(text).replace(/[\s,_]/g, ""));
  return size >= 0 ? size : Number.POSITIVE_INFINITY;
}
