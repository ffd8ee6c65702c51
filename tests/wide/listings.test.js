// Every code listing, compiled and run against the engine.

import assert from "node:assert/strict";
import test from "node:test";
import { isDeepStrictEqual } from "node:util";
import { freshInstance } from "../../benches/instance.js";
import { importSource } from "../../scripts/source.js";
import { randomCondition, range, spell } from "../support/formulas.js";
import { namedGames } from "../support/games.js";
import { seeded } from "../support/random.js";
import { project, runIn } from "../support/workshop.js";

const { listing, LANGUAGES, codeWarning } = await importSource(
  "listings/listing.ts",
  "listings/languages.ts",
  "model/solver/code.ts",
);
const engine = await freshInstance();

const ORDERS = ["smallest-first", "largest-first"];
const FORMULAS = ["x <= n/2", "n % x == 0 and 1 < x < n", "x in digits(n)", "square(x)"];

/** A long range shows itself only past its largest move. */
const PILES = { "1..1001": [1000, 1004] };

function caseOf(subject, solver, piles) {
  const { game, misere } = subject;
  const losing = engine.ask("sequence", { game, misere, upTo: Math.max(...piles) });
  return { subject, solver, piles, answers: piles.map((n) => (losing.includes(n) ? 0 : 1)).join("") };
}

function casesOf(game, misere, order, deepest, largest) {
  const subject = engine.ask("describe", { game, misere, order, n: 1000 });
  return subject.solvers.map((solver) => {
    const [first, last] =
      solver === "recursive" ? [subject.smallestPile, deepest] : (PILES[game] ?? [subject.smallestPile, largest]);
    return caseOf(subject, solver, range(first, last));
  });
}

/** The pile up to the judge's bound from which a search without a memo nests deepest, and that depth. */
function deepestPile({ game, order, judge }) {
  const losing = new Set(engine.ask("sequence", { game, upTo: judge.bound }));
  const movesFrom = {
    square: (n) => Array.from({ length: Math.sqrt(n) }, (_, k) => (k + 1) ** 2),
    divisor: (n) => range(1, n).filter((take) => take < n && n % take === 0),
  }[game];
  const depths = [1];
  let deepest = 0;
  for (let n = 1; n <= judge.bound; n++) {
    depths[n] = 1;
    for (const take of order === "largest-first" ? movesFrom(n).reverse() : movesFrom(n)) {
      depths[n] = Math.max(depths[n], depths[n - take] + 1);
      if (losing.has(n - take)) break;
    }
    if (depths[n] > depths[deepest]) deepest = n;
  }
  return { n: deepest, depth: depths[deepest] };
}

/** Each judge's problem as a small figure describes it, since that is where its code is copied from. */
const problems = namedGames(engine)
  .flatMap((game) => ORDERS.map((order) => engine.ask("describe", { game, order, n: 7 })))
  .filter(({ judge }) => judge)
  .map((subject) => ({ subject, deepest: deepestPile(subject) }));

test("no pile of a judge's nests deeper than its listing allows for", () => {
  assert.equal(problems.length, 4);
  for (const { subject, deepest } of problems) assert.ok(deepest.depth <= subject.program.depth, subject.game);
});

/** Every listing that has no warning. A table's hardest pile is the bound itself. */
const submissions = problems.flatMap(({ subject, deepest }) =>
  subject.solvers
    .filter((solver) => !codeWarning(subject, solver))
    .map((solver) => {
      const piles = new Set([subject.judge.bound, ...(solver === "top-down" ? [deepest.n] : []), 1, 2]);
      return caseOf(subject, solver, [...piles]);
    }),
);

/** With no judge, a listing still has to answer its own figure's n. */
const deepSearches = [
  { game: "2,5,9", n: 200_001 },
  { game: "2,5,9", n: 200_001, order: "largest-first", misere: true },
].map((question) => caseOf(engine.ask("describe", question), "top-down", [question.n]));

const smallCases = [false, true].flatMap((misere) => [
  ...["square", "divisor", "2,5,9"].flatMap((game) => ORDERS.flatMap((order) => casesOf(game, misere, order, 30, 300))),
  ...["nim", "1..1001", ...FORMULAS].flatMap((game, index) =>
    casesOf(game, misere, ORDERS[(index + misere) % 2], 16, 130),
  ),
]);

/** A memo of -1, 0 and 1, with each way of going through the moves. */
const withNumbers = ["square", "divisor", "2,5,9"].map((game, index) => ({
  ...caseOf(engine.ask("describe", { game, misere: index === 2, n: 1000 }), "top-down", range(1, 60)),
  storesNumbers: true,
}));

const cases = [...submissions, ...deepSearches, ...smallCases, ...withNumbers];

/** Each is wrong in some language if it is copied as it stands. */
const TRAPS = [
  "(x - n)/3 % 2 == 0",
  "n/-x % -3 == -1 or (x - 9) % (x - 20 - n) < -22",
  "x*1000000*n*100000 % 7 < 3",
  "(100000*100000 + x) % 7 == popcount(n)*1000000000 % 7",
  "(x*n*n*n*n - 900) % 7*1000000000 > 2500000000",
  "(9007199254740991 - x) % (9007199254740991 - n) == n - x and (x - 9007199254740991)/n % 2 == 0",
  "isqrt(94906265^2 + 3 - x) % 2 == 0 or square(94906265^2 + x - n + 1)",
  "cube(208063^3 - n + 2x) or cube(x - 9) or square(x - 10)",
  "prime(x - 5) or prime(4294967291 + n - x)",
  "power(x - 3, n - 9) or power(3^33/x, 3)",
  "x - 3 in digits(7 - n*x) or x in digits(9007199254740991/n)",
  "gcd(x - 9, -n, 12) == 3 or gcd(n - x, 0) == 4",
  "min(x, 3000000000, isqrt(n)) == max(-x, 2, abs(x - 7), gcd(n, x))",
  "popcount(2^52 + n*x) % 3 == 0",
  "-x^2 + (-x)^3 < --n - 2^(x % 3)^2 - (n - x) and (-1)^(9007199254740991 - x) < 0^(n - x)",
  "x != 3 and n/(x - 3) > 2 or not (x == 5 or n % (x - 5) != 1)",
  "x not in {2, n - 1, -n + 20} and not not x in {n/3, 1, 5} and (x < 2 or n > 9)",
  "n % 3 == 0",
  "2 > 1",
];
const TRIED = 24;

/** Which amounts are moves, for each pile in turn, or nothing if the engine refuses the formula. */
function movesUnder(game) {
  try {
    const rows = range(1, TRIED).map((n) => engine.ask("moves", { game, n }).map(({ take }) => take));
    return rows
      .map((takes, index) =>
        range(1, index + 1)
          .map((x) => +takes.includes(x))
          .join(""),
      )
      .join("");
  } catch {
    return undefined;
  }
}

const random = seeded(13);
const rules = [...TRAPS, ...range(1, 400).map(() => spell(randomCondition(random, ["x", "n"], 3)))]
  .map((game, index) => ({ game, isTrap: index < TRAPS.length, answers: movesUnder(game) }))
  .filter(({ isTrap, answers = "" }) => isTrap || (answers.includes("0") && answers.includes("1")))
  .map((rule) => ({ ...rule, subject: engine.ask("describe", { game: rule.game, n: 1 }) }))
  // g++ rightly objects to a division by a literal 0 and to `x == x`, however the listing writes them.
  .filter(({ subject: { program } }) => program.loop && !isSilly(program.loop.rule))
  .slice(0, 70);

function isSilly(expression) {
  if (!Array.isArray(expression)) return false;
  const [operator, left, ...others] = expression;
  const comparesWithItself = /^[<>=!]|^in$/.test(operator) && others.some((other) => isDeepStrictEqual(left, other));
  return comparesWithItself || (/^[/%]/.test(operator) && others[0] === 0) || [left, ...others].some(isSilly);
}

/**
 * For each language: the files that run every program and print a line for each, and the commands.
 * A program makes its `call` for each n in `piles`, and for each x up to `lastX`. Every stack has its default size.
 */
const HARNESSES = {
  javascript: (programs) => ({
    files: {
      "main.js": programs
        .map(
          ({ source, call, moves, piles, lastX }) =>
            `{\n${source}\nconst moves = [${moves}]; let out = ""; for (const n of [${piles}]) for (let x = 1; x <= ${lastX}; x++) out += +${call}; console.log(out);\n}`,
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
            ({ call, moves, piles, lastX }, index) =>
              `import sys, case${index}\nsys.setrecursionlimit(1000)\nmoves = [${moves}]\nprint("".join(str(int(case${index}.Solution().${call})) for n in [${piles}] for x in range(1, ${lastX} + 1)))`,
          )
          .join("\n"),
      ],
    ]),
    commands: [["python3", "main.py"]],
  }),
  java: (programs) => ({
    files: Object.fromEntries([
      ...programs.map(({ source, call, moves, piles, lastX }, index) => [
        `case${index}/Run.java`,
        `package case${index};\n${source.replace("private boolean isMove", "boolean isMove")}\npublic class Run { public static void go() { int[] moves = {${moves}}; for (int n : new int[] {${piles}}) for (int x = 1; x <= ${lastX}; x++) System.out.print(new Solution().${call} ? 1 : 0); System.out.println(); } }`,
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
  // Only programs with the same headers are compiled together, so that none can lean on another's.
  cpp(programs) {
    const units = new Map();
    for (const [index, { source, call, moves, piles, lastX }] of programs.entries()) {
      const headers = String(source.match(/#include.*/g));
      const unit = `#undef Solution\n#define Solution Solution${index}\n${source}\nextern "C" int putchar(int);\nvoid go${index}() { int piles[] = {${piles}}; for (int n : piles) for (int x = 1; x <= ${lastX}; x++) putchar('0' + Solution().${call.replace("moves", `{${moves}}`)}); putchar('\\n'); }\n`;
      units.set(headers, (units.get(headers) ?? "") + unit);
    }
    const files = Object.fromEntries([
      ...[...units.values()].map((unit, index) => [`unit${index}.cpp`, unit]),
      ["main.cpp", `int main() { ${programs.map((_, index) => `void go${index}(); go${index}();`).join("")} }`],
    ]);
    const flags = ["-std=c++17", "-Wall", "-Werror", "-ftrapv"];
    return { files, commands: [["g++", ...flags, "-o", "main", ...Object.keys(files)], ["./main"]] };
  },
};

for (const [key, language] of Object.entries(LANGUAGES)) {
  const sourceOf = (solver, subject, storesNumbers) =>
    listing(solver, subject, language, storesNumbers)
      .map(({ text }) => text)
      .join("\n");

  test(`${cases.length} listings and ${rules.length} formulas in ${language.name}`, (t) => {
    const solvers = cases.map(({ subject, solver, ...rest }) => {
      const { name, loop, sampleMoves } = subject.program;
      const call = `${name}(${loop ? "n" : "n, moves"})`;
      return {
        ...rest,
        game: subject.game,
        source: sourceOf(solver, subject, rest.storesNumbers),
        call,
        moves: sampleMoves,
        lastX: 1,
      };
    });
    const formulas = rules.map(({ subject, ...rest }) => {
      const source = sourceOf("bottom-up", subject);
      const call = `isMove(${source.match(/isMove\(.*?\)/)[0].match(/\b[nx]\b/g) ?? ""})`;
      return { ...rest, source, call, moves: [], piles: range(1, TRIED), lastX: "n" };
    });
    const programs = [...solvers, ...formulas];
    const { files, commands } = HARNESSES[key](programs);
    const folder = project(t, files);
    const printed = commands
      .map(([command, ...args]) => runIn(folder, command, args))
      .at(-1)
      .split("\n");
    for (const [index, { game, source, answers }] of programs.entries())
      assert.equal(printed[index], answers, `${game}\n${source}`);
  });
}

test("every hand-written formula is among those that were run", () =>
  assert.deepEqual(
    rules.slice(0, TRAPS.length).map(({ game }) => game),
    TRAPS,
  ));
