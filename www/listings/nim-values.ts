// The listings that give each pile a nim-value, from a table or by a closed form, and XOR those of several.

import { formula } from "./formula.js";
import { headed, type Language, type Line, type ListingFunction, plain, statement } from "./languages.js";
import { movesOf, type Subject } from "./moves.js";

const INT_LIMIT = 2 ** 31;

function compared(left: string, sign: "==" | "!=", right: string | number, { spellings }: Language): string {
  return `${left} ${spellings[sign] ?? sign} ${right}`;
}

/** One pile's listing says who wins. That of several gives the move that cancels the XOR, as its pile and amount. */
export function byNimValues(subject: Subject, code: Language): ListingFunction {
  const { parameters, loop } = movesOf(subject, code);
  const { whole, comment } = code;
  const [table, seen, add, isSeen] = code.mex;
  const isDownwards = subject.order === "largest-first";
  const filling = [
    { text: table },
    ...code.count("i", String(subject.smallestPile), "n", false, [
      { text: seen },
      ...loop("i", isDownwards, [statement(code, `seen.${add}(nim[i - take])`, "try")]),
      { text: `${comment} mex: the least value not seen` },
      ...headed(code.guard(isSeen, statement(code, "nim[i] += 1"), "while"), "mex"),
    ]),
  ];
  if (!Array.isArray(subject.position)) {
    const answer = statement(code, `return ${compared("nim[n]", "!=", 0, code)}`, "answer");
    return { name: subject.program.name, parameters, body: [...filling, answer] };
  }
  const cancelling = (pile: string): Line[] => {
    const found = [statement(code, `return ${code.list("p, take")}`, "win")];
    const test = code.when(compared(`nim[${pile} - take]`, "==", "wanted", code), found);
    return [statement(code, `${whole}wanted = nim[${pile}] ^ total`), ...loop(pile, false, headed(test, "cancel"))];
  };
  const body = [
    statement(code, `${whole}n = ${code.largest}`),
    ...filling,
    statement(code, `${whole}total = 0`),
    ...code.each("piles", [statement(code, "total ^= nim[pile]", "xor")], "pile"),
    { text: `${comment} Cancel the XOR, unless it is 0.` },
    ...code.eachPile(false, cancelling),
    statement(code, `return ${code.list("")}`, "lose"),
  ];
  return { name: "winningMove", parameters, body, gives: "move" };
}

/** A pile's nim-value is its size in Nim, and its remainder where any amount below the modulus is a move. */
export function byClosedForm({ program, position, misere }: Subject, code: Language): ListingFunction {
  const { name, modulus } = program.closedForm ?? { name: program.name, modulus: null };
  const nimValue = (pile: string): string => (modulus ? `${pile} % ${formula(modulus, code).text}` : pile);
  if (!Array.isArray(position)) {
    const answer = statement(code, `return ${compared(nimValue("n"), "!=", Number(misere), code)}`, "answer");
    // A name of its own is a judge's, whose signature has an `int`.
    return { name, parameters: ["n"], body: [answer], isWide: name === program.name || Number(position) >= INT_LIMIT };
  }
  const isBig = code.hasNarrowXor && (!modulus || modulus > INT_LIMIT);
  const [zero, value] = isBig ? ["0n", `BigInt(${nimValue("pile")})`] : ["0", nimValue("pile")];
  const endgame = [
    { text: `${code.comment} Only single stones: the rule flips.` },
    ...code.guard(`${code.largest} <= 1`, statement(code, `return ${compared("total", "==", zero, code)}`, "endgame")),
  ];
  const body = [
    ...(isBig ? plain("// ^ keeps only 32 bits of a Number.") : []),
    statement(code, `${code.long} total = ${zero}`.trim()),
    ...code.each("piles", [statement(code, `total ^= ${value}`, "xor")], "pile", code.long),
    ...(misere ? endgame : []),
    statement(code, `return ${compared("total", "!=", zero, code)}`, "answer"),
  ];
  return { name, parameters: ["piles"], body, isWide: true };
}
