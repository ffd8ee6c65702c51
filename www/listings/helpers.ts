// The functions that a listing needs and a language may lack. Each is written once here and spelled by a language.

import { type Language, type Line, type ListingFunction, type Parameter, plain } from "./languages.js";

/** The name, the parameters and the statements. `let` declares a number, and a colon starts a block of one statement. */
type Helper = [name: string, parameters: Parameter[], ...statements: string[]];

/** By operator. */
export const HELPERS: Record<string, Helper> = {
  square: ["isSquare", ["a"], "return a >= 0 && isqrt(a) * isqrt(a) == a"],
  cube: ["isCube", ["a"], "let r = 0", "while r * r * r < a: r += 1", "return r * r * r == a"],
  prime: ["isPrime", ["a"], "let d = 2", "while d * d <= a && a % d != 0: d += 1", "return a > 1 && d * d > a"],
  power: ["isPower", ["a", "b"], "while b > 1 && a >= b && a % b == 0: a = a / b", "return a == 1"],
  digits: ["isDigitOf", ["a", "b"], "while b > 9 && b % 10 != a: b = b / 10", "return b % 10 == a"],
  // A floating root can be one too large above 2^52.
  isqrt: ["isqrt", ["a"], "let r = sqrt(a)", "if r * r > a: r -= 1", "return r"],
  gcd: ["gcd", ["a", "b"], "if b == 0: return Math.abs(a)", "return gcd(b, a % b)"],
  floorDiv: ["floorDiv", ["a", "b"], "return (a - floorMod(a, b)) / b"],
  floorMod: ["floorMod", ["a", "b"], "let r = a % b", "if r != 0 && (r < 0) != (b < 0): r += b", "return r"],
};

function statementLines(statement: string, code: Language): Line[] {
  const [, keyword, condition = "", rest = statement] = /^(if|while) (.*): (.*)/.exec(statement) ?? [];
  const lines = [{ text: rest + code.end }];
  return keyword ? code.when(condition, lines, keyword) : lines;
}

/** The helpers that `text` calls, and those that they call. */
export function helpersFor(text: string, code: Language): ListingFunction[] {
  let callers = text;
  // None calls one that comes before it.
  return Object.entries(HELPERS).flatMap(([operator, [name, parameters, ...statements]]) => {
    if (code.spellings[operator] || !callers.includes(`${name}(`)) return [];
    callers += statements;
    const body = statements.flatMap((statement) =>
      statementLines(
        statement
          .replace("let ", code.long && `${code.long} `)
          .replace(/\bsqrt\(a\)/, code.root("a"))
          .replace(/(\w) \/ (\w+)/, code.quotient("$1", "$2"))
          .replace(/&&|[=!]=/g, (sign) => code.spellings[sign] ?? sign),
        code,
      ),
    );
    return [{ name, parameters, body, ...(!/^is[A-Z]/.test(name) && { gives: "number" }) }];
  });
}

/** Takes √n steps, since divisors come in pairs. */
export function properDivisors(isDownwards: boolean, code: Language): ListingFunction {
  const { found } = code;
  const divides = `n % d ${code.spellings["=="] ?? "=="} 0`;
  const pairs = code.count(
    "d",
    "1",
    code.root("n"),
    false,
    code.when(divides, plain(found.add("d", code.quotient("n", "d")))),
  );
  return {
    name: "properDivisors",
    parameters: ["n"],
    body: [...plain(found.create(isDownwards)), ...pairs, ...plain(...found.finish(isDownwards))],
    gives: "amounts",
  };
}
