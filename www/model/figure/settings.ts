// The attributes that the engine does not read.

import type { Problem } from "../../engine/protocol.js";
import type { Phrase } from "../../engine/results.js";
import { ENGLISH, language, speaking } from "../../words/language.js";
import { phrase, say, tell } from "../../words/say.js";
import {
  ATTRIBUTES,
  type Attribute,
  type Attributes,
  isAmong,
  isOn,
  isSwitchedOn,
  QUESTION_ATTRIBUTES,
} from "./attributes.js";

/** The first of each is its default. */
export const CHOICES = {
  view: ["watch", "play", "solvers", "pattern"],
  tool: [
    "game",
    "moves",
    "tree",
    "positions",
    "nim-values",
    "steps",
    "costs",
    "ideas",
    "check",
    "map",
    "guess",
    "statistics",
  ],
  computer: ["second", "first", "none"],
  controls: ["full", "playback", "none"],
  theme: ["auto", "light", "dark"],
  "code-language": ["python", "java", "cpp", "javascript"],
  "colour-by": ["outcome", "nim", "length"],
} as const;

const SPEEDS = { least: 0.1, most: 100 };
/** Spellings that need no reading, so that a figure's height is known before the engine has started. */
const PLAIN = { number: /^\d+$/, decimal: /^\+?\d*\.?\d+(e-?\d+)? *[x×]?$/i };
const LONGEST_NAME = 40;
const LONGEST_QUOTE = 30;

type Choices = { [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] };
export type Players = readonly [string, string];

export interface Settings extends Choices {
  /** The names in `show`, each once; none where the view chooses the panels. */
  show: string[] | undefined;
  step: number | null;
  autoplay: boolean;
  loop: boolean;
  hideAnswer: boolean;
  quiz: boolean;
  values: boolean;
  hints: boolean;
  help: boolean;
  speed: number;
  /** As the figure speaks of them. */
  players: Players;
  /** As the page has named them, for its events. */
  names: Players;
  /** Whether the engine has yet to read `step` or `speed`. */
  isPending: boolean;
  /** The first attribute that could not be read. Its default stands in. */
  problem: Problem | undefined;
}

export function problemWith(code: Problem["code"], key: Attribute, ...sentences: Phrase[]): Problem {
  return { code, key, message: speaking(ENGLISH, () => tell(...sentences)), sentences };
}

/**
 * Whether `text` is `name` with its letters jumbled or doubled, with an s too many or too few, or with one letter left
 * out or mistyped. Another first or last letter makes a word that a host may use, such as `name` or `solved`.
 */
function isSlip(text: string, name: string): boolean {
  const counted = /([a-rt-z])(?!\1)/g;
  const letters = (word: string): string => `${word.normalize("NFD").match(counted)?.sort()}`;
  const slipAt = (at: number): string => name.slice(0, at) + (at && name[at + 1] ? ".?" : "") + name.slice(at + 1);
  return letters(name) === letters(text) || [...name].some((_, at) => text.match(`^${slipAt(at)}$`));
}

/** A tag may carry attributes of its host's. But ignoring `gmae`, `pile` or `misère` would change what is answered. */
export function misspelling(names: string[]): Problem | undefined {
  for (const text of names)
    for (const name of [...QUESTION_ATTRIBUTES, "hide-answer"] as const)
      if (!isAmong(ATTRIBUTES, text) && isSlip(text, name))
        return problemWith("invalid-input", name, phrase("bad.attribute", { text, name }));
}

/** Whether the text itself was refused, and the engine has not failed. */
export function blamesText(problem: Problem | undefined): boolean {
  return problem?.code === "invalid-input" || problem?.code === "too-large";
}

/** Whether the figure keeps its answer back until the reader has had a go. A quiz does too, while it is on show. */
export function asksFirst({ hideAnswer, show }: Settings): boolean {
  return hideAnswer || Boolean(show?.includes("question"));
}

export function shortened(text: string, longest = LONGEST_QUOTE): string {
  const characters = [...text];
  return characters.length > longest ? `${characters.slice(0, longest).join("")}…` : text;
}

function you(): string {
  const [word = ""] = say("player.pronouns").split(",");
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** "You" and "Computer" are words rather than names, so they follow the language. */
function translated(name: string): string {
  if (/^en\b/.test(language().tag)) return name;
  if (/^you$/i.test(name)) return you();
  return /^computer$/i.test(name) ? say("player.computer") : name;
}

function readPlayers(text: string): Players | undefined {
  const [first, second, ...others] = text.split(/[,，、]/).map((name) => name.trim());
  const fits = first && second && others.length === 0 && Math.max(first.length, second.length) <= LONGEST_NAME;
  return fits ? [translated(first), translated(second)] : undefined;
}

/** The Play tab speaks to its reader, unless the page has named the players. */
function withYou([first, second]: Players, computer: Choices["computer"]): Players {
  return computer === "none" ? [first, second] : computer === "first" ? [first, you()] : [you(), second];
}

/** Has the engine read a number. Its request is spelt out, since the package ships these types without the rest. */
type NumberReader = (
  operation: keyof typeof PLAIN,
  text: string,
) => { state: string; value?: number | undefined; problem?: Problem };

/** Without `ask`, a number that is not plain digits stays pending. */
export function readSettings(attributes: Attributes, ask?: NumberReader): Settings {
  let problem: Problem | undefined;
  let isPending = false;

  function number(operation: keyof typeof PLAIN, text: string, meanwhile: number): number | undefined {
    if (PLAIN[operation].test(text)) return Number.parseFloat(text);
    const request = ask?.(operation, text);
    if (request?.state === "done" || blamesText(request?.problem)) return request?.value;
    isPending ||= request?.state !== "failed";
    return meanwhile;
  }

  function read<Value>(
    name: Attribute,
    standard: Value,
    parse: (text: string) => Value | undefined,
    complain: (text: string) => Phrase,
  ): Value {
    const text = attributes[name]?.trim();
    const value = text ? parse(text) : standard;
    if (value !== undefined) return value;
    problem ??= problemWith("invalid-input", name, complain(shortened(text ?? "")));
    return standard;
  }

  function choice<Kind extends keyof Choices>(kind: Kind, name: Attribute = kind): Choices[Kind] {
    const choices: string[] = [...CHOICES[kind]];
    return read(
      name,
      choices[0],
      (text) => choices.find((one) => one === text.toLowerCase().replace("++", "pp")),
      (text) => phrase("bad.choice", { name, choices, text }),
    ) as Choices[Kind];
  }

  const shown = attributes.show?.toLowerCase().match(/[^\s,]+/g);
  const help = isSwitchedOn("help", attributes.help);
  const settings = {
    view: choice("view"),
    // A link that holds a guess or a modulus opens at the tool that shows it.
    tool: attributes.tool ? choice("tool") : attributes.guess ? "guess" : attributes.modulus ? "statistics" : "game",
    computer: choice("computer"),
    controls: choice("controls"),
    theme: choice("theme"),
    "code-language": choice("code-language"),
    "colour-by": choice("colour-by", attributes["colour-by"] ? "colour-by" : "color-by"),
    show: shown ? [...new Set(shown)] : undefined,
    autoplay: isOn(attributes.autoplay),
    loop: isOn(attributes.loop),
    hideAnswer: isOn(attributes["hide-answer"]),
    quiz: isOn(attributes.quiz),
    values: isOn(attributes.values),
    hints: help && isOn(attributes.hints),
    help,
    step: read<number | null>(
      "step",
      null,
      (text) => number("number", text, 0),
      (text) => phrase("bad.step", { text }),
    ),
    speed: read(
      "speed",
      1,
      (text) => {
        const speed = number("decimal", text, 1) ?? 0;
        return speed >= SPEEDS.least && speed <= SPEEDS.most ? speed : undefined;
      },
      (text) => phrase("bad.speed", { ...SPEEDS, text }),
    ),
    names: read<Players>("players", [say("player.first"), say("player.second")], readPlayers, (text) =>
      phrase("bad.players", { most: LONGEST_NAME, text }),
    ),
  };
  const { names, view, computer } = settings;
  const players = view === "play" && !shown && !attributes.players ? withYou(names, computer) : names;
  return { ...settings, players, isPending, problem };
}
