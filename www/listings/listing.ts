// Each solver as a program for the reader. It is written once here and spelled by a language.

import type { Description, Solver } from "../engine/results.js";
import { shortList } from "../words.js";
import { judgeOf } from "./judges.js";
import type { Language, Line, Method, Parameter, Role } from "./languages.js";

export type Subject = Pick<Description, "game" | "misere" | "order" | "sampleMoves">;

/** How a listing goes through a game's moves. */
interface Moves {
  name: string;
  parameters: Parameter[];
  smallestPile: string;
  isStuck(pile: string): string;
  /** Runs `body` with `take` set to each move from `pile`, or each that fits in `pile`. */
  loop(pile: string, isDownwards: boolean, body: Line[]): Line[];
}

function movesOf(subject: Subject, code: Language): Moves {
  const judge = judgeOf(subject);
  const skip = (condition: string): Line[] => code.when(condition, [{ text: `continue${code.end}` }]);
  if (subject.game === "divisor") {
    return {
      name: judge?.name ?? "misereDivisorGame",
      parameters: ["n"],
      smallestPile: "1",
      isStuck: (pile) => `${pile} ${code.equals} 1`,
      loop: (pile, isDownwards, body) =>
        code.count("take", "1", code.half(pile), isDownwards, [...skip(`${pile} % take ${code.differs} 0`), ...body]),
    };
  }
  const common = { smallestPile: "0", isStuck: (pile: string) => `${pile} < moves[0]` };
  if (judge) {
    const square = { text: `${code.whole}take = k * k${code.end}` };
    const loop: Moves["loop"] = (pile, isDownwards, body) =>
      code.count("k", "1", code.root(pile), isDownwards, [square, ...body]);
    return { ...common, name: judge.name, parameters: ["n"], loop };
  }
  const loop: Moves["loop"] = (pile, isDownwards, body) => code.each(isDownwards, [...skip(`take > ${pile}`), ...body]);
  return { ...common, name: "firstPlayerWins", parameters: ["n", "moves"], loop };
}

function methodsOf(solver: Solver, subject: Subject, code: Language): Method[] {
  const { name, parameters, smallestPile, isStuck, loop } = movesOf(subject, code);
  const { yes, no, not, self, memo } = code;
  const isDownwards = subject.order === "largest-first";
  const say = (text: string, ...roles: Role[]): Line => ({ text: text + code.end, roles });
  const test = (condition: string, body: Line[], ...roles: Role[]): Line[] =>
    code.when(condition, body).map((line, index) => (index === 0 ? { ...line, roles } : line));
  const call = (method: string, pile: string, passed: Parameter[]): string =>
    `${self}${method}(${[pile, ...passed.slice(1)].join(", ")})`;
  const ifStuck = (pile: string, statement: string): Line[] =>
    subject.misere ? test(isStuck(pile), [say(statement, "stuck")]) : [];
  const table = (cell: Line[]): Method[] => {
    const cells = code.count("i", smallestPile, "n", false, [...ifStuck("i", `wins[i] = ${yes}`), ...cell]);
    return [{ name, parameters, body: [{ text: code.table }, ...cells, say("return wins[n]", "answer")] }];
  };

  if (solver === "parity")
    return [
      {
        name,
        parameters,
        body: [say(`return n % 2 ${code.equals} 0`, "answer", "win", "lose", "try")],
      },
    ];
  if (solver === "sieve")
    return table(test(`${not}wins[i]`, loop("n - i", false, [say(`wins[i + take] = ${yes}`, "try")]), "win", "lose"));
  if (solver === "bottom-up") {
    return table(
      loop(
        "i",
        isDownwards,
        test(`${not}wins[i - take]`, [say(`wins[i] = ${yes}`, "win"), say("break")], "try", "lose"),
      ),
    );
  }
  const search = (method: string, passed: Parameter[], keep: (value: string) => Line[]): Line[] => [
    ...ifStuck("n", `return ${yes}`),
    ...loop(
      "n",
      isDownwards,
      test(`${not}${call(method, "n - take", passed)}`, [...keep(yes), say(`return ${yes}`, "win")], "try"),
    ),
    ...keep(no),
    say(`return ${no}`, "lose"),
  ];
  if (solver === "recursive") return [{ name, parameters, body: search(name, parameters, () => []) }];
  const withMemo: Parameter[] = [...parameters, "memo"];
  const recall = test(memo.has, [say(`return ${memo.get}`, "memo")]);
  return [
    { name, parameters, body: [{ text: memo.create }, say(`return ${call("wins", "n", withMemo)}`)] },
    {
      name: "wins",
      parameters: withMemo,
      body: [...recall, ...search("wins", withMemo, (value) => [{ text: memo.set(value) }])],
    },
  ];
}

export function listing(solver: Solver, subject: Subject, language: Language): Line[] {
  const methods = methodsOf(solver, subject, language);
  const lines = language.program(methods);
  if (!methods[0]?.parameters.includes("moves")) return lines;
  const sample = subject.sampleMoves.length > 0 ? `: ${shortList(subject.sampleMoves, 8)}` : "";
  return [{ text: `${language.comment} moves, ascending${sample}` }, ...lines];
}
