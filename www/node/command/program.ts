// The subcommands, their flags and their help. Each loads its own code only when it runs.

import { createRequire } from "node:module";
import { Command, Option } from "commander";
import { ATTRIBUTES, type Attribute, QUESTION_ATTRIBUTES } from "../../model/figure/attributes.js";
import { DEFAULT_WIDTH } from "../../picture/options.js";
import { attributeFlag, attributesOf, type Flags, valueFlag } from "./flags.js";

const EXAMPLES = {
  solve: [
    "takeaway solve 7",
    "takeaway solve --game divisor 1000 --json",
    "takeaway solve --game nim --piles 3,4,5",
    "takeaway solve --game stone-game --row 5,3,4,5",
    "takeaway solve --game removal-game < input.txt",
    "takeaway solve --game can-i-win --row 1..10 --n 11",
  ],
  check: [
    "python3 mine.py | takeaway check --game square",
    "takeaway check dp.txt --from 0",
    'takeaway check --game 1,2,3 --guess "n % 4 != 0"',
    "takeaway check --game stone-game-iii --driver python | cat mine.py - | python3 | takeaway check --game stone-game-iii",
    "takeaway check --game removal-game --inputs tests",
    "for input in tests/*.in; do ./a.out < $input; done | takeaway check --game removal-game",
  ],
  render: [
    'takeaway render 7 --show "stage caption" -o play.gif',
    "takeaway render 17 --show graph --scale 2 -o graph.png",
    "takeaway render --game stone-game 3,9,1,2 --show stage -o row.svg",
    "takeaway render 7 --show code --format markdown",
    "takeaway render 7 --show graph -o figure.html",
  ],
  markdown: [
    "takeaway markdown post.md -o out/post.md",
    "takeaway markdown post.md -o README.md --folder figures --format svg",
    "takeaway markdown post.md -o docs/post.md --format html",
  ],
  assets: ["takeaway assets public/takeaway"],
};

const FENCE = `
A fence holds one attribute a line, and may have its own format, width, scale and alt:
  \`\`\`takeaway
  n: 7
  show: stage caption
  \`\`\``;

const STATUS = `
"takeaway render --help" lists the flags of render, and so on.
The status is 0, 1 where check finds a wrong answer, or 2 for a refusal.`;

const examples = (lines: string[]): string => ["\nExamples:", ...lines].join("\n  ");
const jsonFlag = (name: string): Option => new Option("--json", `print the result of the function ${name}, as JSON`);

async function positioned(command: Command, bare?: string[]): Promise<Flags> {
  return (await import("./position.js")).withPosition(attributesOf(command), bare);
}

function pictureFlags(formats: string): Option[] {
  return [
    valueFlag("--format <name>", formats),
    valueFlag("--width <px>", `of the whole picture; ${DEFAULT_WIDTH} by default`),
    valueFlag("--scale <factor>", "pixels of a PNG or GIF to one px; 2 suits a sharp screen"),
    new Option("--font <file>", "a font for letters that the others lack; may be repeated").argParser(
      (file, earlier: string[] = []) => [...earlier, file],
    ),
  ];
}

export function program(): Command {
  const { version } = createRequire(import.meta.url)("takeaway-games/package.json");
  const takeaway = new Command("takeaway")
    .description("Solve take-away games, check your program's answers, and draw figures.")
    .version(version, "-V, --version", "print the version")
    .helpOption("-h, --help", "print this help")
    .helpCommand("help [command]", "print a command's help")
    .addHelpText("after", `${examples(Object.values(EXAMPLES).map(([first]) => first as string))}\n${STATUS}`)
    .configureHelp({ subcommandTerm: (command) => `${command.name()} ${command.usage()}` })
    .showHelpAfterError("Flags go after the command, as in takeaway solve --game divisor 8.")
    .exitOverride();

  function subcommand(name: keyof typeof EXAMPLES, own: Option[], attributes: readonly Attribute[]): Command {
    const command = takeaway.command(name).showHelpAfterError(false).addHelpText("after", examples(EXAMPLES[name]));
    for (const option of own) command.addOption(option);
    for (const attribute of attributes) command.addOption(attributeFlag(attribute).helpGroup("Attributes:"));
    return command;
  }

  subcommand("solve", [jsonFlag("solve")], [...QUESTION_ATTRIBUTES, "players"])
    .description("say who wins, and play the game out")
    .usage("[options] [n or row]")
    .argument("[n...]", "the same as --n, or for a game on a row as --row, which is standard input by default")
    .action(async (bare, options, command) =>
      (await import("./solve.js")).run(await positioned(command, bare), options),
    );

  subcommand(
    "check",
    [
      valueFlag("--answers <text>", "the answers themselves, in place of a file"),
      valueFlag("--of <kind>", "what the answers are: outcome, losing (a list of the losing positions), nim, length"),
      valueFlag("--from <n>", "the n of the first answer, where the text does not say; 1 by default"),
      valueFlag("--win <text>", "the text that stands for a win of the first player"),
      valueFlag("--loss <text>", "the text that stands for a loss"),
      valueFlag("--column <name>", "the heading or label of the answers, their column's number from 1, or all"),
      valueFlag("--driver <language>", "print a test driver to put under your function: python, java, cpp, javascript"),
      valueFlag("--inputs <folder>", "write the driver's rows as files, for a whole program that reads its input"),
      jsonFlag("check"),
    ],
    ["game", "misere", "guess", "up-to", "players"],
  )
    .description("compare a program's answers, or a guess, with the truth")
    .argument("[file]", "what the program printed; standard input by default")
    .action(async (file, options, command) => (await import("./check.js")).run(file, attributesOf(command), options));

  subcommand(
    "render",
    [
      valueFlag("-o, --output <file>", "the file to write; standard output by default"),
      ...pictureFlags(
        "svg, png, gif, html (a live figure) or markdown; by default the ending of the file, or else svg",
      ),
    ],
    ATTRIBUTES,
  )
    .description("draw a figure as a picture, or as HTML that comes alive")
    .usage("[options] [n or row]")
    .argument("[n...]", "the same as --n, which is 7 by default, or for a game on a row as --row")
    .action(async (bare, options, command) =>
      (await import("./render.js")).run(await positioned(command, bare), options),
    );

  subcommand(
    "markdown",
    [
      valueFlag("-o, --output <file>", "the post to write, which may not be the one that is read"),
      valueFlag("--folder <path>", "where to write the pictures; beside the output by default"),
      valueFlag("--base-url <url>", "where that folder is served; by default the links are relative"),
      ...pictureFlags(
        "png, gif, svg or html (a live figure); png by default, and then a figure with autoplay is a GIF",
      ),
    ],
    ATTRIBUTES,
  )
    .description("turn each takeaway fence of a post into a figure")
    .argument("<file>", "the post; attributes given as flags go to each of its figures")
    .addHelpText("after", FENCE)
    .action(async (file, options, command) =>
      (await import("./markdown.js")).run(file, await positioned(command), options),
    );

  subcommand("assets", [], [])
    .description("copy the script that brings figures to life into your site")
    .usage("<folder>")
    .argument("<folder>", "a folder for it alone, among the files that your site publishes as they are")
    .action(async (folder) => (await import("./assets.js")).run(folder));

  return takeaway;
}
