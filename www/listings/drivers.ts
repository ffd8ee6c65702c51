// A few lines to put under the reader's own solution. They print its answers in a form that needs no question.

import type { Judge, Program } from "../engine/results.js";
import type { LANGUAGES } from "./languages.js";

/** Plain recursion still answers this far, and each known wrong idea has failed by here. */
const LAST_SMALL_PILE = 30;

interface Plan {
  name: string;
  edges: number[];
  /** What follows n in the call, given how the language brackets a list. */
  rest(open: string, close: string): string;
}

// A crash leaves its n on a line with no answer, so that it cannot pass unnoticed.
const DRIVERS: Record<keyof typeof LANGUAGES, (plan: Plan) => string> = {
  python: ({ name, edges, rest }) => `
for n in [*range(1, ${LAST_SMALL_PILE + 1})${edges.map((n) => `, ${n}`).join("")}]:
    print(f"n={n} result=", end="", flush=True)
    print(Solution().${name}(n${rest("[", "]")}))
`,
  java: ({ name, edges, rest }) => `
// javac Main.java && java Main
class Main {
    static void test(int n) {
        System.out.print("n=" + n + " result=");
        System.out.println(new Solution().${name}(n${rest("new int[] {", "}")}));
    }

    public static void main(String[] args) {
        for (int n = 1; n <= ${LAST_SMALL_PILE}; n++) test(n);${edges.map((n) => `\n        test(${n});`).join("")}
    }
}
`,
  cpp: ({ name, edges, rest }) => `
#include <iostream>

void test(int n) {
    std::cout << "n=" << n << " result=" << std::flush;
    std::cout << std::boolalpha << Solution().${name}(n${rest("{", "}")}) << "\\n";
}

int main() {
    for (int n = 1; n <= ${LAST_SMALL_PILE}; n++) test(n);${edges.map((n) => `\n    test(${n});`).join("")}
}
`,
  javascript: ({ name, edges, rest }) => `
for (const n of [...Array(${LAST_SMALL_PILE + 1}).keys()${edges.map((n) => `, ${n}`).join("")}].slice(1)) {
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

export function driver(
  language: keyof typeof LANGUAGES,
  name: string,
  program: Program | null,
  judge: Judge | null,
): string {
  const moves = !program?.loop && program?.sampleMoves.filter((take, index) => take <= LAST_SMALL_PILE || index === 0);
  const rest = (open: string, close: string): string => (moves ? `, ${open}${moves.join(", ")}${close}` : "");
  return DRIVERS[language]({ name, edges: judge?.edgeCases ?? [], rest });
}
