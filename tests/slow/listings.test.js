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

const LARGEST = Number.MAX_SAFE_INTEGER;
const PAIRS = range(0, 5).flatMap((one) => range(0, 5).map((other) => [one, other]));
const FEW_STONES = [...PAIRS, [1, 1, 2], [1, 1, 1], [1, 2, 3], [0, 1, 1, 1, 1], [4, 2, 3], [8, 1]];
/** Each pair differs only above 32 bits, or only in its last bit. */
const MANY_STONES = [2 ** 31, 2 ** 32, 2 ** 40 + 2, 2 ** 52, LARGEST - 1].flatMap((pile) => [
  [pile, 0],
  [pile, pile],
  [pile, pile + 1],
  [pile, pile % 2 ** 32],
  [pile, pile + 1, 1],
]);

/** The listing for the last of these positions, and the engine's answers to all. That of nim-values gives the move. */
function questionsOf(question, solver, positions) {
  const about = (position) => ({ ...question, [Array.isArray(position) ? "piles" : "n"]: position });
  const subject = engine.ask("describe", about(positions.at(-1)));
  const givesMove = solver === "nim-values" && Array.isArray(subject.position);
  const answers = positions.map((position) => {
    if (!givesMove) return Number(engine.ask("decide", about(position)).firstPlayerWins);
    const cancel = engine.ask("steps", { ...about(position), solver }).steps.find(({ kind }) => kind === "cancel");
    return cancel ? `${cancel.pile} ${cancel.take} ` : "";
  });
  return { subject, solver, positions, givesMove, answers: answers.map((answer) => `${answer};`).join("") };
}

const ofSeveralPiles = [
  ...["nim", "1..3", "square", "divisor", "2,5,9", "x <= n/2", "prime(x + n)"].map((game) => ({ game })),
  { game: "nim", misere: true },
].flatMap((rules) =>
  ORDERS.flatMap((order) => {
    const { solvers, smallestPile } = engine.ask("describe", { ...rules, piles: [1, 1, 2] });
    return solvers.map((solver) => {
      const positions = [...FEW_STONES, ...(solver === "recursive" ? [] : [[13, 9, 11]])];
      const legal = positions.filter((piles) => Math.min(...piles) >= smallestPile);
      return questionsOf({ ...rules, order }, solver, legal);
    });
  }),
);

ofSeveralPiles.push(questionsOf({ game: "2,5,9" }, "top-down", [[5001, 2]]));

const closedForms = ["nim", "1..3", "1..1001", `1..${2 ** 31 - 1}`, `1..${2 ** 31}`, `1..${2 ** 40}`].flatMap(
  (game) => [
    questionsOf({ game }, "closed-form", MANY_STONES),
    ...[false, true].map((misere) =>
      questionsOf({ game, misere }, "closed-form", [...range(0, 9), ...MANY_STONES.flat(), LARGEST]),
    ),
  ],
);
closedForms.push(
  questionsOf({ game: "nim", misere: true }, "closed-form", MANY_STONES),
  questionsOf({ game: "1..3" }, "closed-form", [2 ** 31 - 1, 2 ** 31 - 4, ...range(1, 9)]),
);

/** For each language: code that prints one line, of the program's `call` for each n in `piles` and each x up to `lastX`. */
const SWEEPS = {
  javascript: ({ call, moves, piles, lastX }) =>
    `const moves = [${moves}]; let out = ""; for (const n of [${piles}]) for (let x = 1; x <= ${lastX}; x++) out += +${call}; console.log(out);`,
  python: ({ call, moves, piles, lastX }) =>
    `moves = [${moves}]\nprint("".join(str(int(Solution().${call})) for n in [${piles}] for x in range(1, ${lastX} + 1)))`,
  java: ({ call, moves, piles, lastX }) =>
    `int[] moves = {${moves}}; for (int n : new int[] {${piles}}) for (int x = 1; x <= ${lastX}; x++) System.out.print(new Solution().${call} ? 1 : 0); System.out.println();`,
  cpp: ({ call, moves, piles, lastX }) =>
    `int piles[] = {${piles}}; for (int n : piles) for (int x = 1; x <= ${lastX}; x++) putchar('0' + Solution().${call.replace("moves", `{${moves}}`)}); putchar('\\n');`,
};

/** For each language: how to write a list, and to print a call's answer or move, a semicolon, and the end of a line. */
const PRINTING = {
  javascript: {
    list: (members) => `[${members}]`,
    answer: (call) => `process.stdout.write(+${call} + ";");`,
    move: (call) => `process.stdout.write(${call}.map((part) => part + " ").join("") + ";");`,
    end: "console.log();",
  },
  python: {
    list: (members) => `[${members}]`,
    answer: (call) => `print(int(Solution().${call}), end=";")`,
    move: (call) => `print(*Solution().${call}, ";", end="")`,
    end: "print()",
  },
  java: {
    list: (members, isWide) => `new ${isWide ? "long" : "int"}[] {${members}}`,
    answer: (call) => `System.out.print(new Solution().${call} ? "1;" : "0;");`,
    move: (call) => `for (int part : new Solution().${call}) System.out.print(part + " "); System.out.print(";");`,
    end: "System.out.println();",
  },
  cpp: {
    list: (members) => `{${members}}`,
    answer: (call) => `printf("%d;", Solution().${call});`,
    move: (call) => `for (int part : Solution().${call}) { printf("%d ", part); } printf(";");`,
    end: 'printf("\\n");',
  },
};

/** Code that prints one line, of a listing's answer for each of its positions. */
function asking(key, { subject: { program }, solver, positions, givesMove }) {
  const { list, answer, move, end } = PRINTING[key];
  const isClosed = solver === "closed-form";
  const name = givesMove ? "winningMove" : (isClosed ? program.closedForm : program).name;
  const number = (pile) => (key === "java" && pile >= 2 ** 31 ? `${pile}L` : pile);
  const moves = isClosed || program.loop ? "" : `, ${list(program.sampleMoves)}`;
  const calls = positions.map(
    (at) => `${name}(${Array.isArray(at) ? list(at.map(number), isClosed) : number(at)}${moves})`,
  );
  return [...calls.map(givesMove ? move : answer), end].join("\n");
}

/** For each language: the files that run every program's `main` under its `source`, and the commands. Every stack has its default size. */
const HARNESSES = {
  javascript: (programs) => ({
    files: { "main.js": programs.map(({ source, main }) => `{\n${source}\n${main}\n}`).join("\n") },
    commands: [["node", "--use-strict", "main.js"]],
  }),
  python: (programs) => ({
    files: Object.fromEntries([
      ...programs.map(({ source }, index) => [`case${index}.py`, source]),
      [
        "main.py",
        programs
          .map(
            ({ main }, index) => `import sys\nfrom case${index} import Solution\nsys.setrecursionlimit(1000)\n${main}`,
          )
          .join("\n"),
      ],
    ]),
    commands: [["python3", "main.py"]],
  }),
  java: (programs) => ({
    files: Object.fromEntries([
      ...programs.map(({ source, main }, index) => [
        `case${index}/Run.java`,
        `package case${index};\n${source.replace("private boolean isMove", "boolean isMove")}\npublic class Run { public static void go() { ${main} } }`,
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
    for (const [index, { source, main }] of programs.entries()) {
      const headers = String(source.match(/#include.*/g));
      const unit = `#undef Solution\n#define Solution Solution${index}\n${source}\nextern "C" int putchar(int), printf(const char*, ...);\nvoid go${index}() { ${main} }\n`;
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

function assertAnswers(t, key, programs) {
  const { files, commands } = HARNESSES[key](programs);
  const folder = project(t, files);
  const printed = commands
    .map(([command, ...args]) => runIn(folder, command, args))
    .at(-1)
    .split("\n");
  for (const [index, { game, source, answers }] of programs.entries())
    assert.equal(printed[index], answers, `${game}\n${source}`);
}

for (const [key, language] of Object.entries(LANGUAGES)) {
  const sourceOf = (solver, subject, storesNumbers) =>
    listing(solver, subject, language, storesNumbers)
      .map(({ text }) => text)
      .join("\n");

  test(`${cases.length} listings and ${rules.length} formulas in ${language.name}`, (t) => {
    const solvers = cases.map(({ subject, solver, ...rest }) => {
      const { name, loop, sampleMoves, closedForm } = subject.program;
      const call = solver === "closed-form" ? `${closedForm.name}(n)` : `${name}(${loop ? "n" : "n, moves"})`;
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
    const programs = [...solvers, ...formulas].map((program) => ({ ...program, main: SWEEPS[key](program) }));
    assertAnswers(t, key, programs);
  });

  test(`${ofSeveralPiles.length} listings for several piles and ${closedForms.length} closed forms in ${language.name}`, (t) => {
    const programs = [...ofSeveralPiles, ...closedForms].map((one) => ({
      game: one.subject.game,
      source: sourceOf(one.solver, one.subject),
      main: asking(key, one),
      answers: one.answers,
    }));
    assertAnswers(t, key, programs);
  });
}

test("every hand-written formula is among those that were run", () =>
  assert.deepEqual(
    rules.slice(0, TRAPS.length).map(({ game }) => game),
    TRAPS,
  ));
