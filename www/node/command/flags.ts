// The element's attributes as flags.

import { type Command, Option } from "commander";
import { ATTRIBUTES, type Attribute, SWITCHES } from "../../model/figure/attributes.js";
import { CHOICES } from "../../model/figure/settings.js";
import { Complaint } from "../complaints.js";

export type Flags = Partial<Record<Attribute, string>>;

const oneOf = (choices: readonly string[]): string => choices.join(", ");
const LIVE_ONLY = "only matters in a live figure";

/** What a flag's value is called, and what it does. Of several choices, the first is the default. */
const HELP: Record<Attribute, [value: string, meaning: string]> = {
  game: [
    "rule",
    'square, divisor, cube, triangular, prime, fibonacci, powers-of-2, nim, a list of moves such as 1,3,4, a formula such as "x <= n/2", kayles, dawson, flip-game, grundy, an octal code such as 0.77, wythoff, fibonacci-nim, staircase, one-from-each, or a game on a row: stone-game, stone-game-ii to stone-game-ix, predict-the-winner, removal-game, deque, can-i-win',
  ],
  n: ["number", "the stones in the pile, such as 7, 100,000 or 1e9; in can-i-win, the total to reach"],
  piles: [
    "list",
    "several piles in place of n, such as 3,4,5; @file reads them from a file, and - from standard input",
  ],
  row: [
    "list",
    "the stones' values, for a game on a row, such as 5,3,4,5 or 1..10; @file reads them from a file, and - from standard input",
  ],
  "second-row": ["list", "the second player's values, for stone-game-vi; it may also be @file or -"],
  misere: ["", "the player who cannot move wins"],
  solver: ["name", "auto, recursive, top-down, bottom-up, sieve, parity, nim-values, closed-form, shortcut"],
  order: ["name", "in which a solver tries moves: smallest-first, largest-first"],
  opening: [
    "moves",
    "moves to make before best play goes on, such as 1,4; with piles pile:take, where they split pile:take:left, and in a row left,right",
  ],
  view: ["name", `the panels to draw where there is no --show: ${oneOf(CHOICES.view)}`],
  show: [
    "panels",
    'the panels to draw, as in "stage caption". Of a game: stage, line, graph, game-tree, positions, moves. Of a solver: call-tree, table, code. With either: caption, rule, verdict, question, nim-values, compare, chart, myths, pattern, map, guess, statistics',
  ],
  tool: ["name", "the tool that a whole view opens at, in --format html"],
  computer: ["side", `the computer's side in the play view: ${oneOf(CHOICES.computer)}`],
  step: ["number", "the step to draw, or to animate from, counted from 0; past the end it is the last"],
  played: ["moves", "the moves made in the play view since the opening"],
  "code-language": ["name", oneOf(CHOICES["code-language"])],
  quiz: ["", "a solver's run asks for each value before it shows it"],
  values: ["", "a table shows the numbers that the code stores"],
  hints: ["", "in the play view, say who wins after each move"],
  help: ["", "remove an exercise's aids"],
  "colour-by": ["name", `what the map shows: ${oneOf(CHOICES["colour-by"])}`],
  "color-by": ["name", "the same as --colour-by"],
  "up-to": ["number", "the last position of a map, its statistics or a guess"],
  "row-width": ["number", "the positions in a row of the map"],
  modulus: ["number", "the histogram counts remainders of this"],
  guess: ["formula", 'where you think that the first player wins, such as "n % 4 != 0"'],
  controls: ["name", `${oneOf(CHOICES.controls)}; a picture has none`],
  autoplay: ["", "animate an SVG, or in a post make a GIF in place of a PNG"],
  loop: ["", `start again after the last step; ${LIVE_ONLY}`],
  "hide-answer": ["", "do not show who wins, nor any panel that would tell"],
  speed: ["factor", "of an animation, from 0.1 to 100"],
  theme: ["name", oneOf(CHOICES.theme)],
  players: ["names", "two names in place of Alice,Bob"],
  lang: ["code", "the language of the figure: en, es, ru, zh"],
};

/** A flag with a value. Given twice it is refused, since one of the two would be lost. */
export function valueFlag(spelling: string, meaning: string): Option {
  const option = new Option(spelling, meaning);
  return option.argParser((value, earlier?: string) => {
    if (earlier !== undefined) throw new Complaint(`${option.long} is given twice: “${earlier}” and “${value}”.`);
    return value;
  });
}

/** A switch takes no value, so that it leaves a bare n alone. `--help` is taken, and that switch is on by default. */
export function attributeFlag(name: Attribute): Option {
  const [value, meaning] = HELP[name];
  if (SWITCHES.includes(name)) return new Option(name === "help" ? "--no-help" : `--${name}`, meaning);
  return valueFlag(`${name === "n" ? "-n, " : ""}--${name} <${value}>`, meaning);
}

/** For `--misere=true` and `--misere false`, which would be called an unknown flag and a bad n. */
export function refuseValuesOfSwitches(words: string[]): void {
  for (const name of SWITCHES) {
    const { long } = attributeFlag(name);
    const hasValue = (word: string, index: number): boolean =>
      word.startsWith(`--${name}=`) || (word === long && /^(true|false|yes|no|on|off)$/i.test(words[index + 1] ?? ""));
    if (words.some(hasValue)) throw new Complaint(`A switch takes no value. Give ${long} alone, or leave it out.`);
  }
}

/** A row such as `-1,2,-3` with no flag before it would be called an unknown flag, so it gets a true minus sign. */
export function withBareRowsMarked(words: string[]): string[] {
  const takesValue = (word = ""): boolean =>
    /^--?[a-z][\w-]*$/.test(word) && !["json", "no-help", ...SWITCHES].includes(word.slice(2));
  return words.map((word, index) => (takesValue(words[index - 1]) ? word : word.replace(/^-(?=\d+([,; ]|\.\.))/, "−")));
}

/** The attributes that the command line gives, as the element would hold them. */
export function attributesOf(command: Command): Flags {
  const attributes: Flags = {};
  for (const name of ATTRIBUTES) {
    const key = attributeFlag(name).attributeName();
    if (command.getOptionValueSource(key) === "cli") attributes[name] = String(command.getOptionValue(key));
  }
  return attributes;
}
