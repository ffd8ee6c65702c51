// How each language spells the few constructs that the listings use.

/** What a line does, so that the step view can mark it. */
export type Role = "enter" | "memo" | "stuck" | "try" | "win" | "lose" | "answer";

export interface Line {
  text: string;
  roles?: Role[];
}

export type Parameter = "n" | "x" | "a" | "b" | "moves" | "memo";

export interface ListingFunction {
  name: string;
  parameters: Parameter[];
  body: Line[];
  /** Those of its heading. */
  roles?: Role[];
  isPublic?: boolean;
  /** Without it, true or false. */
  gives?: "number" | "amounts";
}

export interface Memo {
  type: string;
  create: string[];
  has: string;
  get: string;
  /** The statements that store an answer and return it. */
  keep(wins: boolean): string[];
}

export interface Language {
  name: string;
  /** How many nested calls are safe on its default stack. */
  stackDepth: number;
  /** Returns `search("n")` where the calls nest deeper than that. */
  searchDeep(search: (pile: string) => string): Line[];
  comment: string;
  yes: string;
  no: string;
  not: string;
  /** The signs and functions that it has its own way to write. `#` stands for a list, and `@` for what is sought in it. */
  spellings: Record<string, string>;
  /** What goes before `min`, `max` and `abs`. */
  math: string;
  /** What declares a number of up to 53 bits. */
  long: string;
  /** What makes a literal one, where an `int` is narrower. */
  suffix?: string;
  /** Whether its own division and remainder round down below zero too. */
  roundsDown?: boolean;
  /** What goes before the name of a new whole-number variable. */
  whole: string;
  self: string;
  end: string;
  when(condition: string, body: Line[], keyword?: string): Line[];
  /** A test and its one statement, on one line where the language's style allows. The statement has the roles. */
  guard(condition: string, statement: Line): Line[];
  /** Counts up while `name <= last`, or down from `last`. */
  count(name: string, first: string, last: string, isDownwards: boolean, body: Line[]): Line[];
  /** Sets `take` to each member of a collection. */
  each(amounts: string, body: Line[]): Line[];
  /** The same for the array `moves`, from its end. */
  eachReversed(body: Line[]): Line[];
  /** The set `found`, which is handed over in order and without `n`. */
  found: {
    create(isDownwards: boolean): string;
    add(one: string, other: string): string;
    finish(isDownwards: boolean): string[];
  };
  root(value: string): string;
  /** Division that rounds down, at least from zero up. */
  quotient(value: string, divisor: string): string;
  table: string;
  /** The usual memo, and one of numbers: 1 wins, 0 loses, and -1 is not known yet. */
  memos: { usual: Memo; numbers: Memo };
  program(methods: ListingFunction[], memo: Memo): Line[];
}

export function plain(...texts: string[]): Line[] {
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

/** Methods with a blank line between them. */
function spaced(methods: ListingFunction[], write: (method: ListingFunction) => Line[]): Line[] {
  return methods.flatMap((method, index) => [...(index > 0 ? plain("") : []), ...write(method)]);
}

/** The libraries whose words occur in `lines`. */
function needed(lines: Line[], libraries: Record<string, RegExp>): string[] {
  return Object.entries(libraries).flatMap(([name, words]) => (lines.some(({ text }) => words.test(text)) ? name : []));
}

/** A program under its imports, if it has any. */
function opened(imports: string[], program: Line[]): Line[] {
  return imports.length > 0 ? [...plain(...imports, ""), ...program] : program;
}

type Curly =
  "comment" | "yes" | "no" | "not" | "math" | "self" | "end" | "whole" | "quotient" | "when" | "guard" | "count";

function curly(whole: string): Pick<Language, Curly> {
  return {
    comment: "//",
    yes: "true",
    no: "false",
    not: "!",
    math: "Math.",
    self: "",
    end: ";",
    whole,
    quotient: (value, divisor) => `${value} / ${divisor}`,
    when: (condition, body, keyword = "if") => braces(`${keyword} (${condition})`, body),
    guard: (condition, statement) => [{ ...statement, text: `if (${condition}) ${statement.text}` }],
    count: (name, first, last, isDownwards, body) =>
      braces(
        isDownwards
          ? `for (${whole}${name} = ${last}; ${name} >= ${first}; ${name}--)`
          : `for (${whole}${name} = ${first}; ${name} <= ${last}; ${name}++)`,
        body,
      ),
  };
}

/** The loops in Java and C++, which differ in how they spell the length of `moves`. */
function typedLoops(length: string): Pick<Language, "each" | "eachReversed"> {
  return {
    each: (amounts, body) => braces(`for (int take : ${amounts})`, body),
    eachReversed: (body) =>
      braces(`for (int m = ${length} - 1; m >= 0; m--)`, [...plain("int take = moves[m];"), ...body]),
  };
}

/** For a program that cannot enlarge its stack. No call then goes deeper than the piles below `stackDepth` do. */
function fillingUpwards(whole: string, stackDepth: number): Pick<Language, "stackDepth" | "searchDeep"> {
  return {
    stackDepth,
    searchDeep: (search) => [
      ...plain("// Spare the stack: do large piles upwards."),
      ...braces(`for (${whole}i = ${stackDepth}; i < n; i++)`, plain(`${search("i")};`)),
      ...plain(`return ${search("n")};`),
    ],
  };
}

function memoOfNumbers(type: string, create: string[], equals = "=="): Memo {
  return {
    type,
    create,
    has: `memo[n] ${equals.replace("=", "!")} -1`,
    get: `memo[n] ${equals} 1`,
    keep: (wins) => [`memo[n] = ${Number(wins)}`, `return ${wins}`],
  };
}

const java: Language = {
  ...curly("int "),
  name: "Java",
  long: "long",
  suffix: "L",
  spellings: {
    "^": "(long) Math.pow(#)",
    popcount: "Long.bitCount(#)",
    floorDiv: "Math.floorDiv(#)",
    floorMod: "Math.floorMod(#)",
  },
  stackDepth: 2_000,
  searchDeep: (search) => [
    ...plain("// The calls nest n deep: enlarge the stack.", "return CompletableFuture.supplyAsync("),
    ...indented(plain(`() -> ${search("n")},`, 'r -> new Thread(null, r, "", 1 << 28).start()')),
    ...plain(").join();"),
  ],
  root: (value) => `(int) Math.sqrt(${value})`,
  ...typedLoops("moves.length"),
  found: {
    create: () => "TreeSet<Integer> found = new TreeSet<>();",
    add: (one, other) => `found.addAll(List.of(${one}, ${other}));`,
    finish: (isDownwards) => ["found.remove(n);", `return found${isDownwards ? ".descendingSet()" : ""};`],
  },
  table: "boolean[] wins = new boolean[n + 1];",
  memos: {
    usual: {
      type: "Boolean[]",
      create: ["Boolean[] memo = new Boolean[n + 1];"],
      has: "memo[n] != null",
      get: "memo[n]",
      keep: (wins) => [`return memo[n] = ${wins}`],
    },
    numbers: memoOfNumbers("int[]", ["int[] memo = new int[n + 1];", "Arrays.fill(memo, -1);"]),
  },
  program(methods, memo) {
    const types = { n: "int", x: "int", a: "long", b: "long", moves: "int[]", memo: memo.type };
    const results = { number: "long", amounts: "Set<Integer>" };
    const write = ({ name, parameters, body, roles, isPublic, gives }: ListingFunction): Line[] =>
      braces(
        `${isPublic ? "public" : "private"} ${gives ? results[gives] : "boolean"} ${name}(${parameters.map((one) => `${types[one]} ${one}`).join(", ")})`,
        body,
        roles,
      );
    const members = spaced(methods, write);
    const imports = needed(members, { "*": /TreeSet|Arrays/, "concurrent.CompletableFuture": /Future/ });
    return opened(
      imports.map((name) => `import java.util.${name};`),
      braces("class Solution", members),
    );
  },
};

const cpp: Language = {
  ...curly("int "),
  name: "C++",
  math: "",
  long: "long long",
  suffix: "LL",
  spellings: { "^": "llround(pow(#))", popcount: "__builtin_popcountll(#)", gcd: "gcd(#)" },
  ...fillingUpwards("int ", 2_000),
  root: (value) => `(int) sqrt(${value})`,
  ...typedLoops("moves.size()"),
  found: {
    create: (isDownwards) => `set<int${isDownwards ? ", greater<int>" : ""}> found;`,
    add: (one, other) => `found.insert({${one}, ${other}});`,
    finish: () => ["found.erase(n);", "return {found.begin(), found.end()};"],
  },
  table: "vector<bool> wins(n + 1, false);",
  memos: {
    usual: {
      type: "vector<optional<bool>>&",
      create: ["vector<optional<bool>> memo(n + 1);"],
      has: "memo[n].has_value()",
      get: "*memo[n]",
      keep: (wins) => [`memo[n] = ${wins}`, `return ${wins}`],
    },
    numbers: memoOfNumbers("vector<int>&", ["vector<int> memo(n + 1, -1);"]),
  },
  program(methods, memo) {
    const types = {
      n: "int",
      x: "int",
      a: "long long",
      b: "long long",
      moves: "const vector<int>&",
      memo: memo.type,
    };
    const results = { number: "long long", amounts: "vector<int>" };
    const write = ({ name, parameters, body, roles, gives }: ListingFunction): Line[] =>
      braces(
        `${gives ? results[gives] : "bool"} ${name}(${parameters.map((one) => `${types[one]} ${one}`).join(", ")})`,
        body,
        roles,
      );
    const members = spaced(methods, write);
    const headers = needed(members, {
      algorithm: /min|max/,
      cmath: /sqrt|pow|abs/,
      numeric: /gcd/,
      optional: /optional/,
      set: /set</,
      vector: /vector/,
    }).map((header) => `#include <${header}>`);
    const opening = headers.length > 0 ? plain(...headers, "using namespace std;", "") : [];
    return [...opening, ...plain("class Solution {", "public:"), ...indented(members), ...plain("};")];
  },
};

const javascript: Language = {
  ...curly("let "),
  name: "JavaScript",
  ...fillingUpwards("let ", 2_000),
  root: (value) => `Math.floor(Math.sqrt(${value}))`,
  quotient: (value, divisor) => `Math.floor(${value} / ${divisor})`,
  long: "let",
  spellings: {
    "==": "===",
    "!=": "!==",
    in: "[#].includes(@)",
    "^": "Math.pow(#)",
    popcount: 'Number(#).toString(2).replaceAll("0", "").length',
  },
  each: (amounts, body) => braces(`for (const take of ${amounts})`, body),
  eachReversed: (body) => javascript.each("[...moves].reverse()", body),
  found: {
    create: () => "const found = new Set();",
    add: (one, other) => `found.add(${one}).add(${other});`,
    finish: (isDownwards) => [
      "found.delete(n);",
      `return [...found].sort((a, b) => ${isDownwards ? "b - a" : "a - b"});`,
    ],
  },
  table: "const wins = new Array(n + 1).fill(false);",
  memos: {
    usual: {
      type: "",
      create: ["const memo = new Map();"],
      has: "memo.has(n)",
      get: "memo.get(n)",
      keep: (wins) => [`memo.set(n, ${wins})`, `return ${wins}`],
    },
    numbers: memoOfNumbers("", ["const memo = new Array(n + 1).fill(-1);"], "==="),
  },
  program: (methods) =>
    spaced(methods, ({ name, parameters, body, roles }) =>
      braces(`function ${name}(${parameters.join(", ")})`, body, roles),
    ),
};

const python: Language = {
  name: "Python",
  stackDepth: 900,
  searchDeep: (search) =>
    plain("# The calls nest n deep: raise the limit.", "sys.setrecursionlimit(n + 1000)", `return ${search("n")}`),
  comment: "#",
  yes: "True",
  no: "False",
  not: "not ",
  math: "",
  long: "",
  roundsDown: true,
  spellings: {
    "&&": "and",
    "||": "or",
    in: "@ in {#}",
    popcount: 'bin(#).count("1")',
    gcd: "gcd(#)",
    isqrt: "isqrt(#)",
  },
  whole: "",
  self: "self.",
  end: "",
  root: (value) => `isqrt(${value})`,
  quotient: (value, divisor) => `${value} // ${divisor}`,
  when: (condition, body, keyword = "if") => colon(`${keyword} ${condition}`, body),
  guard: (condition, statement) => colon(`if ${condition}`, [statement]),
  count: (name, first, last, isDownwards, body) =>
    colon(
      `for ${name} in range(${isDownwards ? `${last}, ${Number(first) - 1}, -1` : `${first === "0" ? "" : `${first}, `}${last} + 1`})`,
      body,
    ),
  each: (amounts, body) => colon(`for take in ${amounts}`, body),
  eachReversed: (body) => python.each("reversed(moves)", body),
  found: {
    create: () => "found = set()",
    add: (one, other) => `found |= {${one}, ${other}}`,
    finish: (isDownwards) => [`return sorted(found - {n}${isDownwards ? ", reverse=True" : ""})`],
  },
  table: "wins = [False] * (n + 1)",
  memos: {
    usual: {
      type: "dict",
      create: ["memo = {}"],
      has: "n in memo",
      get: "memo[n]",
      keep: (wins) => (wins ? ["memo[n] = True", "return True"] : ["memo[n] = False", "return False"]),
    },
    numbers: {
      ...memoOfNumbers("list[int]", ["memo = [-1] * (n + 1)"]),
      keep: (wins) => (wins ? ["memo[n] = 1", "return True"] : ["memo[n] = 0", "return False"]),
    },
  },
  program(methods, memo) {
    const types: Partial<Record<Parameter, string>> = { moves: "list[int]", memo: memo.type };
    const members = spaced(methods, ({ name, parameters, body, roles, gives }) =>
      colon(
        `def ${name}(self${parameters.map((one) => `, ${one}: ${types[one] ?? "int"}`).join("")}) -> ${gives === "amounts" ? "list[int]" : "bool"}`,
        body,
        roles,
      ),
    );
    const names = needed(members, { gcd: /gcd/, isqrt: /isqrt/ }).join(", ");
    const imports = [...needed(members, { "import sys": /sys\./ }), ...(names ? [`from math import ${names}`] : [])];
    return opened(imports, colon("class Solution", members));
  },
};

export const LANGUAGES = { python, java, cpp, javascript };
