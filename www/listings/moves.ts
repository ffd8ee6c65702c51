// How a listing goes through a game's moves. Every solver's listing is built round this loop.

import type { Description, Expression, Program } from "../engine/results.js";
import type { Language, Line, Parameter } from "./languages.js";

/** What a listing is printed from. */
export type Subject = Pick<Description, "misere" | "order" | "position" | "smallestPile"> & { program: Program };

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
export function variablesOf(rule: Expression): Parameter[] {
  return (["n", "x"] as const).filter((name) => JSON.stringify(rule).includes(`"${name}"`));
}

export function callIsMove(rule: Expression, pile: string, { self }: Language): string {
  return `${self}isMove(${variablesOf(rule)
    .map((name) => (name === "n" ? pile : "take"))
    .join(", ")})`;
}

export function movesOf({ position, program: { loop } }: Subject, code: Language): Moves {
  const stones = Array.isArray(position) ? "piles" : "n";
  const skip = (condition: string): Line[] => code.when(condition, [{ text: `continue${code.end}` }]);
  if (!loop) {
    return {
      parameters: [stones, "moves"],
      isStuck: (pile) => `${pile} < moves[0]`,
      loop: (pile, isDownwards, body) => {
        const fitting = [...skip(`take > ${pile}`), ...body];
        return isDownwards ? code.eachReversed(fitting) : code.each("moves", fitting);
      },
    };
  }
  if (loop.over === "proper-divisors") {
    return {
      parameters: [stones],
      isStuck: (pile) => spelled(loop.stuck, pile, code),
      // The helper puts them in order.
      loop: (pile, _, body) => code.each(`${code.self}properDivisors(${pile})`, body),
    };
  }
  return {
    parameters: [stones],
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
