// Every code listing, compiled and run against the engine.

import assert from "node:assert/strict";
import test from "node:test";
import { freshInstance } from "../../benches/instance.js";
import { importSource } from "../support/source.js";
import { project, runIn } from "../support/workshop.js";

const { listing, LANGUAGES } = await importSource("listings/listing.ts", "listings/languages.ts");
const engine = await freshInstance();

const cases = ["square", "divisor", "2,5,9"].flatMap((game) =>
  [false, true].flatMap((misere) =>
    ["smallest-first", "largest-first"].flatMap((order) => {
      const subject = engine.ask("describe", { game, misere, order, n: 1000 });
      return subject.solvers.map((solver) => {
        const [first, last] = [subject.smallestPile, solver === "recursive" ? 30 : 300];
        const losing = engine.ask("sequence", { game, misere, upTo: last });
        const answers = Array.from({ length: last - first + 1 }, (_, index) =>
          losing.includes(first + index) ? 0 : 1,
        ).join("");
        return { subject, solver, first, last, answers };
      });
    }),
  ),
);

/** For each language: the files that run every case and print a line for each, and the commands. */
const HARNESSES = {
  javascript: (programs) => ({
    files: {
      "main.js": programs
        .map(
          ({ source, name, moves, first, last }) =>
            `{\n${source}\nlet out = ""; for (let n = ${first}; n <= ${last}; n++) out += +${name}(n${moves ? `, [${moves}]` : ""}); console.log(out);\n}`,
        )
        .join("\n"),
    },
    commands: [["node", "--use-strict", "main.js"]],
  }),
  python: (programs) => ({
    files: Object.fromEntries([
      ...programs.map(({ source }, index) => [`case${index}.py`, source]),
      [
        "main.py",
        programs
          .map(
            ({ name, moves, first, last }, index) =>
              `import case${index}\nprint("".join(str(int(case${index}.Solution().${name}(n${moves ? `, [${moves}]` : ""}))) for n in range(${first}, ${last + 1})))`,
          )
          .join("\n"),
      ],
    ]),
    commands: [["python3", "main.py"]],
  }),
  java: (programs) => ({
    files: Object.fromEntries([
      ...programs.map(({ source, name, moves, first, last }, index) => [
        `case${index}/Run.java`,
        `package case${index};\n${source}\npublic class Run { public static void go() { for (int n = ${first}; n <= ${last}; n++) System.out.print(new Solution().${name}(n${moves ? `, new int[] {${moves}}` : ""}) ? 1 : 0); System.out.println(); } }`,
      ]),
      [
        "Main.java",
        `class Main { public static void main(String[] args) { ${programs.map((_, index) => `case${index}.Run.go();`).join("")} } }`,
      ],
    ]),
    commands: [
      ["javac", "-encoding", "UTF-8", "Main.java"],
      ["java", "Main"],
    ],
  }),
  // Each is compiled apart, so that none can lean on another's headers.
  cpp: (programs) => ({
    files: Object.fromEntries([
      ...programs.map(({ source, name, moves, first, last }, index) => [
        `case${index}.cpp`,
        `#define Solution Solution${index}\n${source}\n#include <cstdio>\nvoid go${index}() { for (int n = ${first}; n <= ${last}; n++) printf("%d", Solution().${name}(n${moves ? `, {${moves}}` : ""})); puts(""); }`,
      ]),
      ["main.cpp", `int main() { ${programs.map((_, index) => `void go${index}(); go${index}();`).join("")} }`],
    ]),
    commands: [
      [
        "g++",
        "-std=c++17",
        "-Wall",
        "-Werror",
        "-o",
        "main",
        "main.cpp",
        ...programs.map((_, index) => `case${index}.cpp`),
      ],
      ["./main"],
    ],
  }),
};

for (const [key, language] of Object.entries(LANGUAGES)) {
  test(`${cases.length} listings in ${language.name}`, (t) => {
    const programs = cases.map(({ subject, solver, first, last }) => {
      const source = listing(solver, subject, language)
        .map(({ text }) => text)
        .join("\n");
      const [name] = source.match(/winnerSquareGame|\w*[dD]ivisorGame|firstPlayerWins/);
      return { source, name, first, last, moves: name === "firstPlayerWins" && subject.program.sampleMoves };
    });
    const { files, commands } = HARNESSES[key](programs);
    const folder = project(t, files);
    const printed = commands.map(([command, ...args]) => runIn(folder, command, args)).at(-1);
    assert.deepEqual(
      printed.split("\n"),
      cases.map(({ answers }) => answers),
    );
  });
}
