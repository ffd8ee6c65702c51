// How each language spells the few constructs that the listings use.

/** What a line does, so that the step view can mark it. */
export type Role = "enter" | "memo" | "stuck" | "try" | "win" | "lose" | "answer" | PileRole | RowRole;
type PileRole = "mex" | "xor" | "cancel" | "endgame" | "both";
type RowRole = "right" | "best" | "first" | "ahead" | "behind";

export interface Line {
  text: string;
  roles?: Role[];
}

export type Parameter = "n" | "x" | "a" | "b" | "piles" | "moves" | "memo";

export interface ListingFunction {
  name: string;
  parameters: Parameter[];
  body: Line[];
  /** Those of its heading. */
  roles?: Role[];
  isPublic?: boolean;
  /** Whether its piles may be too large for an `int`. */
  isWide?: boolean;
  /** Without it, true or false. */
  gives?: "number" | "amounts" | "move";
}

export interface Memo {
  type: string;
  create: string[];
  /** What a call must work out before it can look itself up. */
  key?: string;
  has: string;
  get: string;
  /** The statements that store an answer and return it. */
  keep(wins: boolean): string[];
}

export interface Language {
  name: string;
  /** How many nested calls are safe on its default stack. */
  stackDepth: number;
  /** Returns `search(stones)` where the calls nest deeper than that. Gives nothing if it has no way to. */
  searchDeep(search: (position: string) => string, stones: "n" | "piles"): Line[] | undefined;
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
  /** Whether `^` keeps only 32 bits of a number that is not a BigInt. */
  hasNarrowXor?: boolean;
  /** What goes before the name of a new whole-number variable. */
  whole: string;
  self: string;
  end: string;
  when(condition: string, body: Line[], keyword?: string): Line[];
  /** A test and its one statement, on one line where the language's style allows. The statement has the roles. */
  guard(condition: string, statement: Line, keyword?: string): Line[];
  /** Counts up while `name <= last`, or down from `last`. */
  count(name: string, first: string, last: string, isDownwards: boolean, body: Line[]): Line[];
  /** Sets an `int` called `take`, unless it is given another name or type, to each member of a collection. */
  each(members: string, body: Line[], name?: string, type?: string): Line[];
  /** The same for the array `moves`, from its end. */
  eachReversed(body: Line[]): Line[];
  /** Sets `p` to each index of `piles`. `body` is told how to write the pile there. */
  eachPile(isDownwards: boolean, body: (pile: string) => Line[]): Line[];
  /** The largest of `piles`. */
  largest: string;
  /** Makes `rest` a copy of `piles`. */
  copy: string;
  list(members: string): string;
  /** Makes the table `nim` and the set `seen`, names what adds to that set, and asks whether it holds `nim[i]`. */
  mex: [table: string, seen: string, add: string, isSeen: string];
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
  /** The usual memo, one of numbers (1 wins, 0 loses, and -1 is not known yet), and a map for several piles. */
  memos: { usual: Memo; numbers: Memo; piles: Memo };
  program(methods: ListingFunction[], memo: Memo): Line[];
}

export function plain(...texts: string[]): Line[] {
  return texts.map((text) => ({ text }));
}

/** A block whose first line has these roles. */
export function headed(block: Line[], ...roles: Role[]): Line[] {
  return block.map((line, index) => (index === 0 ? { ...line, roles } : line));
}

/** A whole statement, with its roles. */
export function statement({ end }: Language, text: string, ...roles: Role[]): Line {
  return { text: text + end, roles };
}

export function indented(lines: Line[]): Line[] {
  return lines.map((line) => ({ ...line, text: line.text && `    ${line.text}` }));
}

export function braces(head: string, body: Line[], roles?: Role[]): Line[] {
  return [{ text: `${head} {`, roles }, ...indented(body), { text: "}" }];
}

export function colon(head: string, body: Line[], roles?: Role[]): Line[] {
  return [{ text: `${head}:`, roles }, ...indented(body)];
}

/** Methods with a blank line between them. */
function spaced(methods: ListingFunction[], write: (method: ListingFunction) => Line[]): Line[] {
  return methods.flatMap((method, index) => [...(index > 0 ? plain("") : []), ...write(method)]);
}

/** The libraries whose words occur in `lines`. */
export function needed(lines: Line[], libraries: Record<string, RegExp>): string[] {
  return Object.entries(libraries).flatMap(([name, words]) => (lines.some(({ text }) => words.test(text)) ? name : []));
}

/** A program under its imports, if it has any. */
export function opened(imports: string[], program: Line[]): Line[] {
  return imports.length > 0 ? [...plain(...imports, ""), ...program] : program;
}

type Curly =
  | "comment"
  | "yes"
  | "no"
  | "not"
  | "math"
  | "self"
  | "end"
  | "whole"
  | "quotient"
  | "when"
  | "guard"
  | "count"
  | "eachPile";

function curly(whole: string, pileCount = "piles.length"): Pick<Language, Curly> {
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
    guard: (condition, line, keyword = "if") => [{ ...line, text: `${keyword} (${condition}) ${line.text}` }],
    count: (name, first, last, isDownwards, body) =>
      braces(
        isDownwards
          ? `for (${whole}${name} = ${last}; ${name} >= ${first}; ${name}--)`
          : `for (${whole}${name} = ${first}; ${name} <= ${last}; ${name}++)`,
        body,
      ),
    eachPile: (isDownwards, body) =>
      braces(
        `for (${whole}p = ${isDownwards ? `${pileCount} - 1; p >= 0; p--` : `0; p < ${pileCount}; p++`})`,
        body("piles[p]"),
      ),
  };
}

/** The loops in Java and C++, which differ in how they spell the length of `moves`. */
function typedLoops(length: string): Pick<Language, "each" | "eachReversed"> {
  return {
    each: (members, body, name = "take", type = "int") => braces(`for (${type} ${name} : ${members})`, body),
    eachReversed: (body) =>
      braces(`for (int m = ${length} - 1; m >= 0; m--)`, [...plain("int take = moves[m];"), ...body]),
  };
}

/** For a program that cannot enlarge its stack. No call then goes deeper than the piles below `stackDepth` do. */
function fillingUpwards(whole: string, stackDepth: number): Pick<Language, "stackDepth" | "searchDeep"> {
  return {
    stackDepth,
    searchDeep: (search, stones) =>
      stones === "piles"
        ? undefined
        : [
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
  searchDeep: (search, stones) => [
    ...plain(
      `// The calls nest ${stones === "n" ? "n " : ""}deep: enlarge the stack.`,
      "return CompletableFuture.supplyAsync(",
    ),
    ...indented(plain(`() -> ${search(stones)},`, 'r -> new Thread(null, r, "", 1 << 28).start()')),
    ...plain(").join();"),
  ],
  root: (value) => `(int) Math.sqrt(${value})`,
  ...typedLoops("moves.length"),
  found: {
    create: () => "TreeSet<Integer> found = new TreeSet<>();",
    add: (one, other) => `found.addAll(List.of(${one}, ${other}));`,
    finish: (isDownwards) => ["found.remove(n);", `return found${isDownwards ? ".descendingSet()" : ""};`],
  },
  largest: "Arrays.stream(piles).max().orElse(0)",
  copy: "int[] rest = piles.clone();",
  list: (members) => `new int[] {${members}}`,
  mex: ["int[] nim = new int[n + 1];", "Set<Integer> seen = new HashSet<>();", "add", "seen.contains(nim[i])"],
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
    piles: {
      type: "Map<String, Boolean>",
      create: ["Map<String, Boolean> memo = new HashMap<>();"],
      key: "String key = Arrays.toString(piles);",
      has: "memo.containsKey(key)",
      get: "memo.get(key)",
      keep: (wins) => [`memo.put(key, ${wins})`, `return ${wins}`],
    },
  },
  program(methods, memo) {
    const n = methods[0]?.isWide ? "long" : "int";
    const types = { n, x: "int", a: "long", b: "long", piles: `${n}[]`, moves: "int[]", memo: memo.type };
    const results = { number: "long", amounts: "Set<Integer>", move: "int[]" };
    const write = ({ name, parameters, body, roles, isPublic, gives }: ListingFunction): Line[] =>
      braces(
        `${isPublic ? "public" : "private"} ${gives ? results[gives] : "boolean"} ${name}(${parameters.map((one) => `${types[one]} ${one}`).join(", ")})`,
        body,
        roles,
      );
    const members = spaced(methods, write);
    const imports = needed(members, { "*": /Set<|Arrays/, "concurrent.CompletableFuture": /Future/ });
    return opened(
      imports.map((name) => `import java.util.${name};`),
      braces("class Solution", members),
    );
  },
};

const cpp: Language = {
  ...curly("int ", "(int) piles.size()"),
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
  largest: "*max_element(piles.begin(), piles.end())",
  copy: "vector<int> rest = piles;",
  list: (members) => `{${members}}`,
  mex: ["vector<int> nim(n + 1, 0);", "set<int> seen;", "insert", "seen.count(nim[i])"],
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
    piles: {
      type: "map<vector<int>, bool>&",
      create: ["map<vector<int>, bool> memo;"],
      has: "memo.count(piles)",
      get: "memo[piles]",
      keep: (wins) => [`return memo[piles] = ${wins}`],
    },
  },
  program(methods, memo) {
    const n = methods[0]?.isWide ? "long long" : "int";
    const types = {
      n,
      x: "int",
      a: "long long",
      b: "long long",
      piles: `const vector<${n}>&`,
      moves: "const vector<int>&",
      memo: memo.type,
    };
    const results = { number: "long long", amounts: "vector<int>", move: "vector<int>" };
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
      map: /map</,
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
  hasNarrowXor: true,
  spellings: {
    "==": "===",
    "!=": "!==",
    in: "[#].includes(@)",
    "^": "Math.pow(#)",
    popcount: 'Number(#).toString(2).replaceAll("0", "").length',
  },
  each: (members, body, name = "take") => braces(`for (const ${name} of ${members})`, body),
  eachReversed: (body) => javascript.each("[...moves].reverse()", body),
  found: {
    create: () => "const found = new Set();",
    add: (one, other) => `found.add(${one}).add(${other});`,
    finish: (isDownwards) => [
      "found.delete(n);",
      `return [...found].sort((a, b) => ${isDownwards ? "b - a" : "a - b"});`,
    ],
  },
  largest: "Math.max(...piles)",
  copy: "const rest = [...piles];",
  list: (members) => `[${members}]`,
  mex: ["const nim = new Array(n + 1).fill(0);", "const seen = new Set();", "add", "seen.has(nim[i])"],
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
    piles: {
      type: "",
      create: ["const memo = new Map();"],
      key: "const key = piles.join();",
      has: "memo.has(key)",
      get: "memo.get(key)",
      keep: (wins) => [`memo.set(key, ${wins})`, `return ${wins}`],
    },
  },
  program: (methods) =>
    spaced(methods, ({ name, parameters, body, roles }) =>
      braces(`function ${name}(${parameters.join(", ")})`, body, roles),
    ),
};

const python: Language = {
  name: "Python",
  stackDepth: 900,
  searchDeep: (search, stones) =>
    plain(
      `# The calls nest ${stones === "n" ? "n " : ""}deep: raise the limit.`,
      `sys.setrecursionlimit(${stones === "n" ? "n" : "sum(piles)"} + 1000)`,
      `return ${search(stones)}`,
    ),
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
  guard: (condition, line, keyword) => python.when(condition, [line], keyword),
  count: (name, first, last, isDownwards, body) =>
    colon(
      `for ${name} in range(${isDownwards ? `${last}, ${Number.isNaN(Number(first)) ? `${first} - 1` : Number(first) - 1}, -1` : `${first === "0" ? "" : `${first}, `}${last} + 1`})`,
      body,
    ),
  each: (members, body, name = "take") => colon(`for ${name} in ${members}`, body),
  eachReversed: (body) => python.each("reversed(moves)", body),
  found: {
    create: () => "found = set()",
    add: (one, other) => `found |= {${one}, ${other}}`,
    finish: (isDownwards) => [`return sorted(found - {n}${isDownwards ? ", reverse=True" : ""})`],
  },
  eachPile: (isDownwards, body) =>
    python.each(isDownwards ? "reversed(list(enumerate(piles)))" : "enumerate(piles)", body("pile"), "p, pile"),
  largest: "max(piles)",
  copy: "rest = piles.copy()",
  list: (members) => `[${members}]`,
  mex: ["nim = [0] * (n + 1)", "seen = set()", "add", "nim[i] in seen"],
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
    piles: {
      type: "dict",
      create: ["memo = {}"],
      key: "key = tuple(piles)",
      has: "key in memo",
      get: "memo[key]",
      keep: (wins) => (wins ? ["memo[key] = True", "return True"] : ["memo[key] = False", "return False"]),
    },
  },
  program(methods, memo) {
    const types: Partial<Record<Parameter, string>> = { piles: "list[int]", moves: "list[int]", memo: memo.type };
    const members = spaced(methods, ({ name, parameters, body, roles, gives }) =>
      colon(
        `def ${name}(self${parameters.map((one) => `, ${one}: ${types[one] ?? "int"}`).join("")}) -> ${gives ? "list[int]" : "bool"}`,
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
