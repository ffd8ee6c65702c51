// How each language spells what only the listings from a recurrence need.

import { braces, colon, indented, type LANGUAGES, type Line, needed, opened, plain } from "../languages.js";

/** What is inside a function, in one language. */
export interface Spelt {
  /** With their types. */
  parameters: string;
  body: Line[];
  /** Where functions cannot nest: the declarations of what it shares with its recursion, and that recursion. */
  fields: string[];
  helper: Line[];
}

interface JudgeFunction extends Spelt {
  name: string;
  result: string;
  /** Whether a whole program reads the row and calls it. */
  readsInput: boolean;
  /** Whether that program reads a number of tests first, and prints who wins each: "first" or "second". */
  hasTests?: boolean;
}

interface Dialect {
  /** The types of a count, of a number that needs 64 bits, of true or false, of a text, and of a list of `#`. */
  types: [count: string, wide: string, flag: string, text: string, list: string];
  /** What the notation's functions become, with `$1` and `$2` for their arguments. */
  functions: Record<"length" | "sum" | "mod" | "known" | "recall" | "big" | "lowest", string>;
  /** The statements that make `$1` the indices of `$2`, from its largest value down. */
  ranking: string;
  /** The statements that make `rest` of `piles`, with those of `left` and `right` that have stones in the place `p`. */
  split: string;
  /** The type and the rest of the declaration of a table with one or two indices: of zeros, or as a memo of values that are not known yet. */
  array(name: string, type: string, sizes: string[], isMemo: boolean): [type: string, rest: string];
  /** The recursion, inside the judge's function. A language without it gets a method of its own. */
  nested?(name: string, parameters: string, result: string, body: Line[]): Line[];
  program(judged: JudgeFunction): Line[];
}

export function linesOf(text: string): Line[] {
  return plain(...text.split("\n"));
}

const python: Dialect = {
  types: ["int", "int", "bool", "str", "list[#]"],
  functions: {
    length: "len($1)",
    sum: "sum($1)",
    mod: "$1 % $2",
    known: "$1 is not None",
    recall: "$1",
    big: "$1",
    lowest: "-inf",
  },
  ranking: "$1 = sorted(range(n), key=lambda i: -$2[i])",
  split: "stay = [x for x in (left, right) if x > 0]\nrest = piles[:p] + stay + piles[p + 1:]",
  array(name, _, [first = "", second], isMemo) {
    const row = (size: string): string => `[${isMemo ? "None" : 0}] * ${size.includes(" ") ? `(${size})` : size}`;
    return ["", `${name} = ${second ? `[${row(second)} for _ in range(${first})]` : row(first)}`];
  },
  nested: (name, parameters, _, body) => colon(`def ${name}(${parameters.replace(/: [^,]*/g, "")})`, body),
  program({ name, parameters, result, body, readsInput, hasTests }) {
    const method = colon(`def ${name}(${readsInput ? "" : "self, "}${parameters}) -> ${result}`, body, ["enter"]);
    const main = hasTests
      ? `
numbers = map(int, open(0).read().split())
for _ in range(next(numbers)):
    a = [next(numbers) for _ in range(next(numbers))]
    print("first" if ${name}(a) else "second")`
      : `\ninput()\nprint(${name}(list(map(int, input().split()))))`;
    return opened(
      needed(body, { "from math import inf": /-inf/ }),
      readsInput
        ? [...(hasTests ? [] : plain("# Submit as PyPy: CPython is too slow.")), ...method, ...linesOf(main)]
        : colon("class Solution", method),
    );
  },
};

const java: Dialect = {
  types: ["int", "long", "boolean", "String", "#[]"],
  functions: {
    length: "$1.length",
    sum: "Arrays.stream($1).sum()",
    mod: "Math.floorMod($1, $2)",
    known: "$1 != null",
    recall: "$1",
    big: "$1",
    lowest: "Integer.MIN_VALUE",
  },
  ranking:
    "Integer[] $1 = new Integer[n];\nArrays.setAll($1, i -> i);\nArrays.sort($1, Comparator.comparing(i -> -$2[i]));",
  split: `int[] rest = Stream.of(
    Arrays.stream(piles, 0, p),
    IntStream.of(left, right).filter(x -> x > 0),
    Arrays.stream(piles, p + 1, n)
).flatMapToInt(x -> x).toArray();`,
  array(name, type, sizes, isMemo) {
    const member = isMemo ? { int: "Integer", long: "Long", boolean: "Boolean" }[type] : type;
    return [member + "[]".repeat(sizes.length), `${name} = new ${member}[${sizes.join("][")}]`];
  },
  program({ name, parameters, result, body, fields, helper, readsInput, hasTests }) {
    // A Scanner, and printing line by line, are too slow for 200,000 tests.
    const main = hasTests
      ? `
public static void main(String[] args) throws IOException {
    var in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    var out = new PrintWriter(System.out);
    in.nextToken();
    while (in.nextToken() != in.TT_EOF) {
        long[] a = new long[(int) in.nval];
        for (int i = 0; i < a.length; i++) {
            in.nextToken();
            a[i] = (long) in.nval;
        }
        out.println(new Main().${name}(a) ? "first" : "second");
    }
    out.flush();
}`
      : `
public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    long[] a = new long[in.nextInt()];
    Arrays.setAll(a, i -> in.nextLong());
    System.out.println(new Main().${name}(a));
}`;
    const members = [
      ...opened(fields, braces(`public ${result} ${name}(${parameters})`, body, ["enter"])),
      ...helper,
      ...(readsInput ? linesOf(main) : []),
    ];
    return opened(
      needed(members, { io: /IOE/, util: /Arrays|Set</, "util.stream": /IntStream/ }).map(
        (name) => `import java.${name}.*;`,
      ),
      braces(`class ${readsInput ? "Main" : "Solution"}`, members),
    );
  },
};

const cpp: Dialect = {
  types: ["int", "long long", "bool", "string", "vector<#>&"],
  functions: {
    length: "$1.size()",
    sum: "accumulate($1.begin(), $1.end(), 0LL)",
    mod: "($1 % $2 + $2) % $2",
    known: "$1.has_value()",
    recall: "*$1",
    big: "$1",
    lowest: "INT_MIN",
  },
  ranking:
    "vector<int> $1(n);\niota($1.begin(), $1.end(), 0);\nstable_sort($1.begin(), $1.end(), [&](int i, int j) {\n    return $2[i] > $2[j];\n});",
  split: `vector<int> rest = piles;
rest.erase(rest.begin() + p);
if (right > 0) rest.insert(rest.begin() + p, right);
if (left > 0) rest.insert(rest.begin() + p, left);`,
  array(name, type, [first, second], isMemo) {
    const row = `vector<${isMemo ? `optional<${type}>` : type}>`;
    return second ? ["vector", `${name}(${first}, ${row}(${second}))`] : [row, `${name}(${first})`];
  },
  nested: (name, parameters, result, body) => [
    ...plain(
      `function<${result}(${parameters.replace(/ \w+(,|$)/g, "$1")})> ${name} = [&](${parameters}) -> ${result} {`,
    ),
    ...indented(body),
    ...plain("};"),
  ],
  program({ name, parameters, result, body, readsInput, hasTests }) {
    const method = braces(`${result} ${name}(${parameters})`, body, ["enter"]);
    const main = hasTests
      ? `
int main() {
    cin.tie(0);
    int n;
    cin >> n;
    while (cin >> n) {
        vector<long long> a(n);
        for (auto& value : a) cin >> value;
        cout << (${name}(a) ? "first" : "second") << "\\n";
    }
}`
      : `
int main() {
    int n;
    cin >> n;
    vector<long long> a(n);
    for (auto& value : a) cin >> value;
    cout << ${name}(a) << "\\n";
}`;
    const program = readsInput
      ? [...method, ...linesOf(main)]
      : [...plain("class Solution {", "public:"), ...indented(method), ...plain("};")];
    const headers = needed(program, {
      algorithm: /m(ax|in)\(|sort/,
      climits: /_MIN/,
      cstdlib: /abs/,
      functional: /function/,
      iostream: /cin/,
      map: /map</,
      numeric: /accumulate|iota/,
      optional: /optional/,
      set: /set</,
      string: /string/,
      vector: /vector/,
    });
    return opened([...headers.map((header) => `#include <${header}>`), "using namespace std;"], program);
  },
};

const javascript: Dialect = {
  types: ["", "", "", "", ""],
  functions: {
    length: "$1.length",
    sum: "$1.reduce((x, y) => x + y)",
    mod: cpp.functions.mod,
    known: "$1 !== null",
    recall: "$1",
    big: "BigInt($1)",
    lowest: "-Infinity",
  },
  ranking: "const $1 = [...$2.keys()];\n$1.sort((i, j) => $2[j] - $2[i]);",
  split: "const rest = [...piles];\nrest.splice(p, 1, ...[left, right].filter((x) => x > 0));",
  array(name, _, [first, second], isMemo) {
    const row = `Array(${second ?? first}).fill(${isMemo ? "null" : 0})`;
    return ["const", `${name} = ${second ? `Array.from({ length: ${first} }, () => ${row})` : row}`];
  },
  nested: (name, parameters, _, body) => braces(`function ${name}(${parameters})`, body),
  program({ name, parameters, body, readsInput, hasTests }) {
    const main = `
const input = require("fs").readFileSync(0, "utf8");
const [, ...a] = input.trim().split(/\\s+/).map(Number);
${
  hasTests
    ? `const out = [];
for (let i = 0; i < a.length; i += a[i] + 1) {
    const piles = a.slice(i + 1, i + a[i] + 1);
    out.push(${name}(piles) ? "first" : "second");
}
console.log(out.join("\\n"));`
    : `console.log(${name}(a));`
}`;
    return [...braces(`function ${name}(${parameters})`, body, ["enter"]), ...(readsInput ? linesOf(main) : [])];
  },
};

export const DIALECTS: Record<keyof typeof LANGUAGES, Dialect> = { python, java, cpp, javascript };
