// Each solver as a program for the reader. It is written once here and spelled by a language.

import type { Description, Expression, Program, Solver } from "../engine/results.js";
import { formula } from "./formula.js";
import { helpersFor, properDivisors } from "./helpers.js";
import type { Language, Line, ListingFunction, Memo, Parameter, Role } from "./languages.js";

/** A comment names up to this many moves, and of a longer list the first few. */
const [WHOLE_LIST, FIRST_FEW] = [8, 4];

export type Subject = Pick<Description, "misere" | "order" | "program" | "smallestPile">;

/** How a listing goes through a game's moves. */
interface Moves {
  parameters: Parameter[];
  isStuck(pile: string): string;
  /** Runs `body` with `take` set to each move from `pile`, or each that fits in `pile`. */
  loop(pile: string, isDownwards: boolean, body: Line[]): Line[];
}

function spelled(expression: Expression, pile: string, code: Language): string {
  if (!Array.isArray(expression)) return expression === "pile" ? pile : String(expression);
  const [operator, ...operands] = expression;
  const [left = "", right = ""] = operands.map((operand) => spelled(operand, pile, code));
  if (operator === "isqrt") return code.root(left);
  if (operator === "min") return `${code.math}min(${left}, ${right})`;
  return `${left} ${code.spellings[operator] ?? operator} ${right}`;
}

/** A formula is passed only what it uses, which lets the sieve call one without n. */
function variablesOf(rule: Expression): Parameter[] {
  return (["n", "x"] as const).filter((name) => JSON.stringify(rule).includes(`"${name}"`));
}

function callIsMove(rule: Expression, pile: string, { self }: Language): string {
  return `${self}isMove(${variablesOf(rule)
    .map((name) => (name === "n" ? pile : "take"))
    .join(", ")})`;
}

function movesOf({ program: { loop } }: Subject, code: Language): Moves {
  const skip = (condition: string): Line[] => code.when(condition, [{ text: `continue${code.end}` }]);
  if (!loop) {
    return {
      parameters: ["n", "moves"],
      isStuck: (pile) => `${pile} < moves[0]`,
      loop: (pile, isDownwards, body) => {
        const fitting = [...skip(`take > ${pile}`), ...body];
        return isDownwards ? code.eachReversed(fitting) : code.each("moves", fitting);
      },
    };
  }
  if (loop.over === "proper-divisors") {
    return {
      parameters: ["n"],
      isStuck: (pile) => spelled(loop.stuck, pile, code),
      // The helper puts them in order.
      loop: (pile, _, body) => code.each(`${code.self}properDivisors(${pile})`, body),
    };
  }
  return {
    parameters: ["n"],
    isStuck: (pile) =>
      loop.stuck === null ? `${code.not}${code.self}hasMove(${pile})` : spelled(loop.stuck, pile, code),
    loop: (pile, isDownwards, body) =>
      code.count(loop.counter, "1", spelled(loop.last, pile, code), isDownwards, [
        ...(loop.take === null ? [] : [{ text: `${code.whole}take = ${spelled(loop.take, pile, code)}${code.end}` }]),
        ...(loop.rule === null ? [] : skip(code.not + callIsMove(loop.rule, pile, code))),
        ...body,
      ]),
  };
}

function methodsOf(solver: Solver, subject: Subject, code: Language, memo: Memo): ListingFunction[] {
  const { name, depth } = subject.program;
  const { parameters, isStuck, loop } = movesOf(subject, code);
  const { yes, no, not, self } = code;
  const isDownwards = subject.order === "largest-first";
  const say = (text: string, ...roles: Role[]): Line => ({ text: text + code.end, roles });
  const headed = (block: Line[], ...roles: Role[]): Line[] =>
    block.map((line, index) => (index === 0 ? { ...line, roles } : line));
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
    return [
      ...ifStuck("n", ...give(true, "stuck")),
      ...loop("n", isDownwards, test(`${not}${call(method, "n - take", passed)}`, give(true, "win"), "try")),
      ...give(false, "lose"),
    ];
  };
  if (solver === "recursive")
    return [{ name, parameters, body: search(name, parameters, (wins) => [`return ${wins ? yes : no}`]) }];
  const withMemo: Parameter[] = [...parameters, "memo"];
  const recall = code.guard(memo.has, say(`return ${memo.get}`, "memo"));
  const ask = (pile: string): string => call("wins", pile, withMemo);
  const start = depth > code.stackDepth ? code.searchDeep(ask) : [say(`return ${ask("n")}`)];
  return [
    { name, parameters, body: [...memo.create.map((text) => ({ text })), ...start] },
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

/** With `storesNumbers`, a memo holds -1, 0 and 1. */
export function listing(solver: Solver, subject: Subject, language: Language, storesNumbers = false): Line[] {
  const memo = language.memos[storesNumbers ? "numbers" : "usual"];
  const methods = methodsOf(solver, subject, language, memo).map(
    (method, index, { length }): ListingFunction => ({
      ...method,
      isPublic: index === 0,
      roles: index === length - 1 ? ["enter"] : [],
    }),
  );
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
