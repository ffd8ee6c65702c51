// The listings for rows: questions to put to them, and programs that put those in each language.

import { freshInstance } from "../../benches/instance.js";
import { importSource } from "../../scripts/source.js";
import { seeded } from "./random.js";
import { project, runIn } from "./workshop.js";

const files = ["listing", "marks", "warning"].map((name) => `listings/rows/${name}.ts`);
export const { rowListing, markedRowLine, rowWarning, solverToSubmit } = await importSource(...files);
export const engine = await freshInstance();

export const ORDERS = ["smallest-first", "largest-first"];

/** The description of each game on a row, at its example. */
export const ROW_GAMES = engine
  .ask("catalogue", {})
  .filter(({ example }) => example.row)
  .map(({ game, example: { row, secondRow, target } }) => engine.ask("describe", { game, row, secondRow, n: target }));

export const sourceOf = (lines) => lines.map(({ text }) => text).join("\n");

/** A question about a seeded row, with values from `least` to `most`. Without those, a target's row is 1, 2, 3… */
export function seededRow({ game, rowGame }, length, seed, [least, most] = rowGame.problem.values) {
  const { below } = seeded(seed * 7919 + length);
  const values = (from) => Array.from({ length }, () => from + below(most - from + 1));
  if (!rowGame.hasTarget)
    return { game, row: values(least), ...(rowGame.hasSecondRow && { secondRow: values(least) }) };
  const row = least === 1 ? Array.from({ length }, (_, index) => index + 1) : values(2);
  return { game, row, n: seed % 7 && below(row.reduce((sum, value) => sum + value, 3)) };
}

/** The listing that a figure shows for the last of these questions, with each one's arguments and the engine's answer. */
export function caseOf(questions, solver, language, order) {
  const subject = engine.ask("describe", { ...questions.at(-1), order });
  const source = sourceOf(rowListing(solver, subject, language));
  const isCounted = source.includes("maxChoosableInteger");
  return {
    label: `${subject.game} ${solver} ${subject.order}`,
    source,
    problem: subject.rowGame.problem,
    calls: questions.map(({ row, secondRow, n }) => [isCounted ? row.length : row, secondRow ?? n ?? []]),
    answers: questions.map((question) => String(engine.ask("decide", question).answer)),
  };
}

/** The judge's own values; small ones, with ties and signs; and some that need 64 bits. */
const VALUES = [undefined, [-4, 4], [-(2 ** 40), 2 ** 40]];

/** Every solver of every game, in both orders, and a memo on a row that is too long for any default stack. */
export function everyCase(language) {
  const short = ROW_GAMES.flatMap((game) =>
    VALUES.flatMap((values, kind) => {
      const questions = Array.from({ length: 28 }, (_, seed) =>
        seededRow(game, 1 + Math.floor(seed / 4), seed, values),
      );
      const orders = kind === 1 ? ORDERS : [ORDERS[kind / 2]];
      return game.solvers.flatMap((solver) => orders.map((order) => caseOf(questions, solver, language, order)));
    }),
  );
  const front = ROW_GAMES.find(({ rowGame }) => rowGame.layout === "front");
  return [...short, caseOf([seededRow(front, 100_000, 1)], "top-down", language)];
}

/** Code that reads each argument of a case's function. `read` is given the parameter's type, as the listing has it. */
function argumentsOf({ source, problem }, read) {
  const parameters = RegExp(`${problem.function}\\((?:self, )?(.*?)\\)`).exec(source)[1].split(", ");
  return parameters.map((parameter, index) => read(parameter.replace(/&? \w+$/, ""), index));
}

/** A whole program without the lines that read its input. */
const withoutMain = (source) => source.replace(/\n\n(input\(\)|numbers = map|int main|const input).*/s, "");

/** For each language: the files of one program that prints a line for each call, and the commands that run it. */
const HARNESSES = {
  python: (cases) => ({
    "cases.json": JSON.stringify(cases.map((one) => ({ ...one, source: withoutMain(one.source) }))),
    "main.py": `import json
for case in json.load(open("cases.json")):
    names, problem = {}, case["problem"]
    exec(case["source"], names)
    for call in case["calls"]:
        solve = names.get(problem["function"]) or getattr(names["Solution"](), problem["function"])
        print(json.dumps(solve(*call[:len(problem["parameters"])])).strip('"'))`,
    commands: [["python3", "main.py"]],
  }),
  javascript: (cases) => ({
    "main.js": cases
      .map(
        ({ source, problem, calls }) =>
          `{\n${withoutMain(source)}\nfor (const call of ${JSON.stringify(calls)}) console.log(String(${problem.function}(...call)));\n}`,
      )
      .join("\n"),
    commands: [["node", "--use-strict", "main.js"]],
  }),
  java: (cases) => ({
    "Run.java": `import java.io.*;
import java.util.*;
import java.util.stream.*;
${cases.map(({ source }, index) => source.replace(/import .*/g, "").replace(/\b(Solution|Main)\b/g, `Case${index}`)).join("\n")}
class Run {
  static Scanner in = new Scanner(System.in);
  static long[] longs() { long[] row = new long[in.nextInt()]; Arrays.setAll(row, i -> in.nextLong()); return row; }
  static int[] ints() { return Arrays.stream(longs()).mapToInt(Math::toIntExact).toArray(); }
  public static void main(String[] args) {
${cases
  .map((one, index) => {
    const read = (type) => ({ "int[]": "ints()", "long[]": "longs()", int: "ints()[0]", long: "longs()[0]" })[type];
    return `for (int i = 0; i < ${one.calls.length}; i++) System.out.println(new Case${index}().${one.problem.function}(${argumentsOf(one, read)}));`;
  })
  .join("\n")}
  }
}`,
    commands: [
      ["javac", "-J-XX:TieredStopAtLevel=1", "-encoding", "ASCII", "Run.java"],
      ["java", "Run"],
    ],
  }),
  cpp: (cases) => ({
    "main.cpp": `${[...new Set(cases.flatMap(({ source }) => source.match(/#include.*/g) ?? []))].join("\n")}
#include <iostream>
template <class T> std::vector<T> list() { int n; std::cin >> n; std::vector<T> row(n); for (T& one : row) std::cin >> one; return row; }
${cases
  .map((one, index) => {
    const reads = argumentsOf(one, (type, at) => {
      const member = /<(.*)>/.exec(type)?.[1];
      return `auto given${at} = list<${member ?? type}>()${member ? "" : "[0]"};`;
    });
    const call = `${one.problem.readsInput ? "" : "Solution()."}${one.problem.function}(${reads.map((_, at) => `given${at}`)})`;
    return `namespace case${index} {\n${withoutMain(one.source).replace(/#include.*/g, "")}
void go() { for (int i = 0; i < ${one.calls.length}; i++) { ${reads.join(" ")} std::cout << ${call} << "\\n"; } }\n}`;
  })
  .join("\n")}
int main() { std::cout << std::boolalpha; ${cases.map((_, index) => `case${index}::go();`).join("")} }`,
    commands: [["g++", "-std=c++17", "-Wall", "-Werror", "-ftrapv", "-o", "main", "main.cpp"], ["./main"]],
  }),
};

/** Runs commands in a scratch folder. Gives what the last prints for `input`. */
export function printedBy(test, { commands, ...files }, input) {
  const folder = project(test, files);
  const run = ([command, ...args], index) =>
    runIn(folder, command, args, index === commands.length - 1 ? { input } : {});
  return commands.map(run).at(-1);
}

/** What each case answers, from one program. */
export function answersOf(test, language, cases) {
  const lists = cases.flatMap(({ calls, problem }) =>
    calls.flatMap((call) => call.slice(0, problem.parameters.length)),
  );
  const input = lists.map((given) => [[given].flat().length, given].flat().join(" ")).join("\n");
  const readsInput = language === "java" || language === "cpp";
  const printed = printedBy(test, HARNESSES[language](cases), readsInput ? input : undefined).split("\n");
  return cases.map(({ calls }) => printed.splice(0, calls.length));
}
