// Each solver as a program for the reader. It is written once here and spelled by a language.

import type { Expression, Program, Solver } from "../engine/results.js";
import { formula } from "./formula.js";
import { helpersFor, properDivisors } from "./helpers.js";
import {
  headed,
  type Language,
  type Line,
  type ListingFunction,
  type Memo,
  type Parameter,
  plain,
  type Role,
  statement,
} from "./languages.js";
import { callIsMove, movesOf, type Subject, variablesOf } from "./moves.js";
import { byClosedForm, byNimValues } from "./nim-values.js";

/** A comment names up to this many moves, and of a longer list the first few. */
const [WHOLE_LIST, FIRST_FEW] = [8, 4];

function methodsOf(solver: Solver, subject: Subject, code: Language, memo: Memo): ListingFunction[] {
  const { name, depth } = subject.program;
  const { parameters, isStuck, loop } = movesOf(subject, code);
  const { yes, no, not, self } = code;
  const hasPiles = Array.isArray(subject.position);
  const isDownwards = subject.order === "largest-first";
  const say = (text: string, ...roles: Role[]): Line => statement(code, text, ...roles);
  const test = (condition: string, body: Line[], ...roles: Role[]): Line[] =>
    headed(code.when(condition, body), ...roles);
  const call = (method: string, pile: string, passed: Parameter[]): string =>
    `${self}${method}(${[pile, ...passed.slice(1)].join(", ")})`;
  const ifStuck = (pile: string, ...body: Line[]): Line[] => (subject.misere ? test(isStuck(pile), body) : []);
  const table = (cell: Line[]): ListingFunction[] => {
    const cells = code.count("i", String(subject.smallestPile), "n", false, [
      ...ifStuck("i", say(`wins[i] = ${yes}`, "stuck")),
      ...cell,
    ]);
    return [{ name, parameters, body: [{ text: code.table }, ...cells, say("return wins[n]", "answer")] }];
  };

  if (solver === "closed-form") return [byClosedForm(subject, code)];
  if (solver === "nim-values") return [byNimValues(subject, code)];
  if (solver === "parity")
    return [
      {
        name,
        parameters,
        body: [say(`return n % 2 ${code.spellings["=="] ?? "=="} 0`, "answer", "win", "lose", "try")],
      },
    ];
  if (solver === "sieve")
    return table(test(`${not}wins[i]`, loop("n - i", false, [say(`wins[i + take] = ${yes}`, "try")]), "win", "lose"));
  if (solver === "bottom-up") {
    const tryMove = test(`${not}wins[i - take]`, [say(`wins[i] = ${yes}`, "win"), say("break")], "try");
    // A cell loses where its loop runs out of moves, perhaps before the first.
    return table(headed(loop("i", isDownwards, tryMove), "lose"));
  }
  const search = (method: string, passed: Parameter[], answer: Memo["keep"]): Line[] => {
    const give = (wins: boolean, role: Role): Line[] =>
      answer(wins).map((text) => (text.startsWith("return") ? say(text, role) : say(text)));
    const tryMove = (left: string): Line[] => test(not + call(method, left, passed), give(true, "win"), "try");
    const tries = hasPiles
      ? code.eachPile(isDownwards, (pile) =>
          loop(pile, isDownwards, [{ text: code.copy }, say("rest[p] -= take"), ...tryMove("rest")]),
        )
      : loop("n", isDownwards, tryMove("n - take"));
    return [...ifStuck(hasPiles ? code.largest : "n", ...give(true, "stuck")), ...tries, ...give(false, "lose")];
  };
  if (solver === "recursive")
    return [{ name, parameters, body: search(name, parameters, (wins) => [`return ${wins ? yes : no}`]) }];
  const withMemo: Parameter[] = [...parameters, "memo"];
  const recall = [...(memo.key ? plain(memo.key) : []), ...code.guard(memo.has, say(`return ${memo.get}`, "memo"))];
  const ask = (pile: string): string => call("wins", pile, withMemo);
  const stones = hasPiles ? "piles" : "n";
  const start = (depth > code.stackDepth && code.searchDeep(ask, stones)) || [say(`return ${ask(stones)}`)];
  return [
    { name, parameters, body: [...plain(...memo.create), ...start] },
    {
      name: "wins",
      parameters: withMemo,
      body: [...recall, ...search("wins", withMemo, memo.keep)],
    },
  ];
}

/** The formula comes first, where it is seen without scrolling, and what it needs comes last. */
function withFormula(methods: ListingFunction[], rule: Expression, misere: boolean, code: Language): ListingFunction[] {
  const { text } = formula(rule, code);
  const answer = (value: string): Line => ({ text: `return ${value}${code.end}` });
  const tries = code.count("take", "1", "n", false, code.when(callIsMove(rule, "n", code), [answer(code.yes)]));
  const hasMove: ListingFunction = { name: "hasMove", parameters: ["n"], body: [...tries, answer(code.no)] };
  return [
    { name: "isMove", parameters: variablesOf(rule), body: [answer(text)] },
    ...methods,
    ...(misere ? [hasMove] : []),
    ...helpersFor(text, code),
  ];
}

/** A list that is cut says so, and ends with its largest move if it has one. */
function movesInWords({ sampleMoves, isEndless }: Program): string {
  const first = sampleMoves.slice(0, FIRST_FEW).join(", ");
  if (isEndless) return `${first}, ... up to n`;
  if (sampleMoves.length <= WHOLE_LIST) return sampleMoves.join(", ");
  return `${first}, ..., ${sampleMoves.at(-1)} (${sampleMoves.length} in all)`;
}

/** With `storesNumbers`, the memo for one pile holds -1, 0 and 1. */
export function listing(solver: Solver, subject: Subject, language: Language, storesNumbers = false): Line[] {
  const memo = language.memos[Array.isArray(subject.position) ? "piles" : storesNumbers ? "numbers" : "usual"];
  const methods = methodsOf(solver, subject, language, memo).map(
    (method, index, { length }): ListingFunction => ({
      ...method,
      isPublic: index === 0,
      roles: index === length - 1 ? ["enter"] : [],
    }),
  );
  if (solver === "closed-form") return language.program(methods, memo);
  const { loop } = subject.program;
  if (!loop) {
    const comment = `${language.comment} moves, ascending: ${movesInWords(subject.program)}`;
    return [{ text: comment }, ...language.program(methods, memo)];
  }
  if (loop.over === "counter")
    return language.program(loop.rule ? withFormula(methods, loop.rule, subject.misere, language) : methods, memo);
  const helpers = solver === "parity" ? [] : [properDivisors(subject.order === "largest-first", language)];
  return language.program([...methods, ...helpers], memo);
}
