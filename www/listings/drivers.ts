// A few lines to put under the reader's own solution. They print its answers in a form that needs no question.

import type { Description } from "../engine/results.js";
import type { LANGUAGES } from "./languages.js";

/** Plain recursion still answers this far, and each known wrong idea has failed by here. */
const LAST_SMALL_PILE = 30;
/** A table that is filled afresh for each n is still quick this far. */
const LONGEST_RUN = 300;
/** A table for twice this still fits in memory. */
const LARGEST_MOVE = 1e6;
/** Any formula can be checked to twice this. */
const LARGEST_IN_FORMULA = 1e4;

interface Plan {
  name: string;
  /** Every n up to this is tried, and then the edges. */
  last: number;
  edges: number[];
  /** What follows n in the call, given how the language brackets a list. */
  rest(open: string, close: string): string;
}

// A crash leaves its n on a line with no answer, so that it cannot pass unnoticed.
const DRIVERS: Record<keyof typeof LANGUAGES, (plan: Plan) => string> = {
  python: ({ name, last, edges, rest }) => `
for n in [*range(1, ${last + 1})${edges.map((n) => `, ${n}`).join("")}]:
    print(f"n={n} result=", end="", flush=True)
    print(Solution().${name}(n${rest("[", "]")}))
`,
  java: ({ name, last, edges, rest }) => `
// javac Main.java && java Main
class Main {
    static void test(int n) {
        System.out.print("n=" + n + " result=");
        System.out.println(new Solution().${name}(n${rest("new int[] {", "}")}));
    }

    public static void main(String[] args) {
        for (int n = 1; n <= ${last}; n++) test(n);${edges.map((n) => `\n        test(${n});`).join("")}
    }
}
`,
  cpp: ({ name, last, edges, rest }) => `
#include <iostream>

void test(int n) {
    std::cout << "n=" << n << " result=" << std::flush;
    std::cout << std::boolalpha << Solution().${name}(n${rest("{", "}")}) << "\\n";
}

int main() {
    for (int n = 1; n <= ${last}; n++) test(n);${edges.map((n) => `\n    test(${n});`).join("")}
}
`,
  javascript: ({ name, last, edges, rest }) => `
for (const n of [...Array(${last + 1}).keys()${edges.map((n) => `, ${n}`).join("")}].slice(1)) {
    try {
        const result = typeof Solution === "function"
            ? new Solution().${name}(n${rest("[", "]")})
            : ${name}(n${rest("[", "]")});
        console.log(\`n=\${n} result=\${result}\`);
    } catch (error) {
        console.log(\`n=\${n} result=\${error}\`);
    }
}
`,
};

export function driver(language: keyof typeof LANGUAGES, name: string, { game, program, judge }: Description): string {
  // A number in a rule, such as the 50 of 1,3,50, changes nothing until the pile reaches it.
  const numbers = (program && game.match(/\d+/g)) || [];
  const bound = program?.loop?.over === "counter" && program.loop.rule ? LARGEST_IN_FORMULA : LARGEST_MOVE;
  const largest = Math.max(0, ...numbers.map(Number).filter((number) => number <= bound));
  const last = Math.max(LAST_SMALL_PILE, Math.min(3 * largest, LONGEST_RUN));
  const beyond = [1, 2].flatMap((times) => [0, 1, 2, 3, 4, 5].map((more) => times * largest + more));
  const edges = judge?.edgeCases ?? beyond.filter((n) => n > last);
  const moves =
    !program?.loop && program?.sampleMoves.filter((take, index) => take <= Math.max(last, largest) || index === 0);
  const rest = (open: string, close: string): string => (moves ? `, ${open}${moves.join(", ")}${close}` : "");
  return DRIVERS[language]({ name, last, edges, rest });
}
