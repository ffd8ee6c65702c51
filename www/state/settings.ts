// The element's attributes, and the reading of those that only affect presentation.

import type { Failure } from "../engine/protocol.js";

/** The attributes that say which game is on the table. */
export const POSITION_ATTRIBUTES = ["game", "n", "piles", "misere"] as const;
export const QUESTION_ATTRIBUTES = [...POSITION_ATTRIBUTES, "solver", "order", "opening"] as const;
export const ATTRIBUTES = [
  ...QUESTION_ATTRIBUTES,
  ...([
    "view",
    "computer",
    "step",
    "controls",
    "autoplay",
    "loop",
    "hide-answer",
    "speed",
    "theme",
    "players",
  ] as const),
] as const;
export const FLAGS: readonly Attribute[] = ["misere", "autoplay", "loop", "hide-answer"];

export type Attribute = (typeof ATTRIBUTES)[number];
/** `null` is an absent attribute. */
export type Attributes = { [Name in Attribute]?: string | null };

/** The first of each is its default. */
export const CHOICES = {
  view: ["watch", "play", "solvers", "pattern"],
  computer: ["second", "first", "none"],
  controls: ["full", "playback", "none"],
  theme: ["auto", "light", "dark"],
} as const;

const DEFAULT_N = "7";
const SPEEDS = { slowest: 0.1, fastest: 100 };
const LONGEST_NAME = 40;

type Choices = { [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] };
export type Players = readonly [string, string];

export interface Settings extends Choices {
  step: number | null;
  autoplay: boolean;
  loop: boolean;
  hideAnswer: boolean;
  speed: number;
  players: Players;
  /** The first attribute that could not be read. Its default stands in. */
  problem: Failure | undefined;
}

/** Every attribute, from wherever `get` looks it up. */
export function attributesFrom(get: (name: Attribute) => string | null): Attributes {
  return Object.fromEntries(ATTRIBUTES.map((name) => [name, get(name)]));
}

/** A number, a move or a list of them, as an attribute's text. */
export function spell(value: unknown): string {
  if (Array.isArray(value)) return value.map(spell).join(",");
  const isPileMove = typeof value === "object" && value !== null && "pile" in value && "take" in value;
  return isPileMove ? `${value.pile}:${value.take}` : String(value);
}

export function isOn(value: string | null | undefined): boolean {
  return typeof value === "string" && value.trim().toLowerCase() !== "false";
}

/** The question as typed, for the engine to read. */
export function questionOf(attributes: Attributes): Record<string, string | boolean> {
  const question: Record<string, string | boolean> = {};
  for (const name of QUESTION_ATTRIBUTES) {
    const value = attributes[name];
    if (typeof value === "string") question[name] = name === "misere" ? isOn(value) : value;
  }
  if (!("piles" in question)) question.n ??= DEFAULT_N;
  return question;
}

export function readSettings(attributes: Attributes): Settings {
  let problem: Failure | undefined;

  function read<Value>(name: Attribute, standard: Value, allowed: string, parse: (text: string) => Value | undefined) {
    const text = attributes[name]?.trim();
    const value = text ? parse(text) : standard;
    if (value !== undefined) return value;
    const shown = text && text.length > 30 ? `${text.slice(0, 30)}…` : text;
    problem ??= {
      code: "invalid-input",
      key: name,
      message: `The value of ${name} must be ${allowed}, not “${shown}”.`,
    };
    return standard;
  }

  function choice<Name extends keyof Choices>(name: Name): Choices[Name] {
    const choices: readonly string[] = CHOICES[name];
    const allowed = `${choices.slice(0, -1).join(", ")} or ${choices.at(-1)}`;
    return read(name, choices[0], allowed, (text) =>
      choices.find((one) => one === text.toLowerCase()),
    ) as Choices[Name];
  }

  const settings = {
    view: choice("view"),
    computer: choice("computer"),
    controls: choice("controls"),
    theme: choice("theme"),
    autoplay: isOn(attributes.autoplay),
    loop: isOn(attributes.loop),
    hideAnswer: isOn(attributes["hide-answer"]),
    step: read<number | null>("step", null, "a whole number from 0", (text) =>
      /^\d+(,\d{3})*$/.test(text) ? Number(text.replaceAll(",", "")) : undefined,
    ),
    speed: read("speed", 1, `a number from ${SPEEDS.slowest} to ${SPEEDS.fastest}`, (text) => {
      const speed = Number(text.replace(/[x×]$/i, ""));
      return speed >= SPEEDS.slowest && speed <= SPEEDS.fastest ? speed : undefined;
    }),
    players: read<Players>(
      "players",
      ["Alice", "Bob"],
      `two names of up to ${LONGEST_NAME} characters, as in “Alice,Bob”`,
      (text) => {
        const [first, second, ...others] = text.split(/[,，]/).map((name) => name.trim());
        const fits = first && second && others.length === 0 && Math.max(first.length, second.length) <= LONGEST_NAME;
        return fits ? [first, second] : undefined;
      },
    ),
  };
  return { ...settings, problem };
}
