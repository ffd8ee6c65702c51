// How each language spells the few constructs that the listings use.

/** What a line does, so that the step view can mark it. */
export type Role = "enter" | "memo" | "stuck" | "try" | "win" | "lose" | "answer";

export interface Line {
  text: string;
  roles?: Role[];
}

export type Parameter = "n" | "moves" | "memo";

export interface Method {
  name: string;
  parameters: Parameter[];
  body: Line[];
}

export interface Language {
  name: string;
  /** About how many nested calls its default stack holds. */
  stackDepth: number;
  comment: string;
  yes: string;
  no: string;
  not: string;
  equals: string;
  differs: string;
  /** What goes before the name of a new whole-number variable. */
  whole: string;
  self: string;
  end: string;
  when(condition: string, body: Line[]): Line[];
  /** Counts up while `name <= last`, or down from `last`. */
  count(name: string, first: string, last: string, isDownwards: boolean, body: Line[]): Line[];
  each(isReversed: boolean, body: Line[]): Line[];
  root(value: string): string;
  /** Division that rounds down. */
  quotient(value: string, divisor: string): string;
  table: string;
  memo: { create: string; has: string; get: string; set(value: string): string };
  program(methods: Method[]): Line[];
}

function plain(...texts: string[]): Line[] {
  return texts.map((text) => ({ text }));
}

function indented(lines: Line[]): Line[] {
  return lines.map((line) => ({ ...line, text: line.text && `    ${line.text}` }));
}

function braces(head: string, body: Line[], roles?: Role[]): Line[] {
  return [{ text: `${head} {`, roles }, ...indented(body), { text: "}" }];
}

function colon(head: string, body: Line[], roles?: Role[]): Line[] {
  return [{ text: `${head}:`, roles }, ...indented(body)];
}

/** Methods with a blank line between them. The last is the one that a step enters. */
function spaced(methods: Method[], write: (method: Method, isEntry: boolean, roles: Role[]) => Line[]): Line[] {
  return methods.flatMap((method, index) => [
    ...(index > 0 ? plain("") : []),
    ...write(method, index === 0, index === methods.length - 1 ? ["enter"] : []),
  ]);
}

function curly(whole: string): Omit<Language, "name" | "stackDepth" | "root" | "each" | "table" | "memo" | "program"> {
  return {
    comment: "//",
    yes: "true",
    no: "false",
    not: "!",
    equals: "==",
    differs: "!=",
    self: "",
    end: ";",
    whole,
    quotient: (value, divisor) => `${value} / ${divisor}`,
    when: (condition, body) => braces(`if (${condition})`, body),
    count: (name, first, last, isDownwards, body) =>
      braces(
        isDownwards
          ? `for (${whole}${name} = ${last}; ${name} >= ${first}; ${name}--)`
          : `for (${whole}${name} = ${first}; ${name} <= ${last}; ${name}++)`,
        body,
      ),
  };
}

/** The loop over `moves` in Java and C++, which differ in how they spell its length. */
function eachOf(length: string): Language["each"] {
  return (isReversed, body) =>
    isReversed
      ? braces(`for (int m = ${length} - 1; m >= 0; m--)`, [...plain("int take = moves[m];"), ...body])
      : braces("for (int take : moves)", body);
}

const java: Language = {
  ...curly("int "),
  name: "Java",
  stackDepth: 10_000,
  root: (value) => `(int) Math.sqrt(${value})`,
  each: eachOf("moves.length"),
  table: "boolean[] wins = new boolean[n + 1];",
  memo: {
    create: "Boolean[] memo = new Boolean[n + 1];",
    has: "memo[n] != null",
    get: "memo[n]",
    set: (value) => `memo[n] = ${value};`,
  },
  program(methods) {
    const types = { n: "int n", moves: "int[] moves", memo: "Boolean[] memo" };
    const write = ({ name, parameters, body }: Method, isEntry: boolean, roles: Role[]): Line[] =>
      braces(
        `${isEntry ? "public" : "private"} boolean ${name}(${parameters.map((one) => types[one]).join(", ")})`,
        body,
        roles,
      );
    return braces("class Solution", spaced(methods, write));
  },
};

const cpp: Language = {
  ...curly("int "),
  name: "C++",
  stackDepth: 100_000,
  root: (value) => `(int) sqrt(${value})`,
  each: eachOf("moves.size()"),
  table: "vector<bool> wins(n + 1, false);",
  memo: {
    create: "vector<optional<bool>> memo(n + 1);",
    has: "memo[n].has_value()",
    get: "*memo[n]",
    set: java.memo.set,
  },
  program(methods) {
    const types = { n: "int n", moves: "const vector<int>& moves", memo: "vector<optional<bool>>& memo" };
    const write = ({ name, parameters, body }: Method, _isEntry: boolean, roles: Role[]): Line[] =>
      braces(`bool ${name}(${parameters.map((one) => types[one]).join(", ")})`, body, roles);
    const members = spaced(methods, write);
    const headers = Object.entries({ sqrt: "cmath", optional: "optional", vector: "vector" })
      .filter(([word]) => members.some(({ text }) => text.includes(word)))
      .map(([, header]) => `#include <${header}>`);
    const opening = headers.length > 0 ? plain(...headers, "using namespace std;", "") : [];
    return [...opening, ...plain("class Solution {", "public:"), ...indented(members), ...plain("};")];
  },
};

const javascript: Language = {
  ...curly("let "),
  name: "JavaScript",
  stackDepth: 10_000,
  root: (value) => `Math.floor(Math.sqrt(${value}))`,
  quotient: (value, divisor) => `Math.floor(${value} / ${divisor})`,
  equals: "===",
  differs: "!==",
  each: (isReversed, body) => braces(`for (const take of ${isReversed ? "[...moves].reverse()" : "moves"})`, body),
  table: "const wins = new Array(n + 1).fill(false);",
  memo: {
    create: "const memo = new Map();",
    has: "memo.has(n)",
    get: "memo.get(n)",
    set: (value) => `memo.set(n, ${value});`,
  },
  program: (methods) =>
    spaced(methods, ({ name, parameters, body }, _isEntry, roles) =>
      braces(`function ${name}(${parameters.join(", ")})`, body, roles),
    ),
};

const python: Language = {
  name: "Python",
  stackDepth: 1_000,
  comment: "#",
  yes: "True",
  no: "False",
  not: "not ",
  equals: "==",
  differs: "!=",
  whole: "",
  self: "self.",
  end: "",
  root: (value) => `isqrt(${value})`,
  quotient: (value, divisor) => `${value} // ${divisor}`,
  when: (condition, body) => colon(`if ${condition}`, body),
  count: (name, first, last, isDownwards, body) =>
    colon(
      `for ${name} in range(${isDownwards ? `${last}, ${Number(first) - 1}, -1` : `${first === "0" ? "" : `${first}, `}${last} + 1`})`,
      body,
    ),
  each: (isReversed, body) => colon(`for take in ${isReversed ? "reversed(moves)" : "moves"}`, body),
  table: "wins = [False] * (n + 1)",
  memo: { create: "memo = {}", has: "n in memo", get: "memo[n]", set: (value) => `memo[n] = ${value}` },
  program(methods) {
    const types = { n: "n: int", moves: "moves: list[int]", memo: "memo: dict[int, bool]" };
    const members = spaced(methods, ({ name, parameters, body }, _isEntry, roles) =>
      colon(`def ${name}(self, ${parameters.map((one) => types[one]).join(", ")}) -> bool`, body, roles),
    );
    const imports = members.some(({ text }) => text.includes("isqrt")) ? plain("from math import isqrt", "") : [];
    return [...imports, ...colon("class Solution", members)];
  },
};

export const LANGUAGES = { python, java, cpp, javascript };
