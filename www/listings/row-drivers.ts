// The test drivers for a game on a row, or on a list of piles. Each row is printed before the call, so that a crash leaves it with no answer,
// and whatever else the program prints falls between "Input:" and "Output:".

import type { RowGame } from "../engine/results.js";
import type { LANGUAGES } from "./languages.js";

export type Signature = Pick<RowGame["problem"], "function" | "parameters" | "readsInput">;

interface Plan {
  name: string;
  /** The judge's parameters, which are all lists, all numbers, or one text. */
  parameters: string[];
  areLists: boolean;
  isText: boolean;
  /** Whether it is part of a whole program, and no method of `Solution`. Its values then have 64 bits. */
  isPlain: boolean;
  /** A call of `test` for each row, given how the language writes a list. */
  tests(start: string, end: string, list?: (items: string) => string): string;
}

const DRIVERS: Record<keyof typeof LANGUAGES, (plan: Plan) => string> = {
  python: ({ name, parameters, isPlain, tests }) => `
def test(${parameters.join(", ")}):
    print("Input:", ${parameters.join(", ")}, flush=True)
    answer = ${isPlain ? "" : "Solution()."}${name}(${parameters.join(", ")})
    print("Output:", answer)

${tests("", "")}
`,
  java: ({ name, parameters, areLists, isText, isPlain, tests }) => `
// javac *.java && java Driver
class Driver {
    static void test(${parameters.map((one) => `${isText ? "String" : isPlain ? "long" : "int"}${areLists ? "[]" : ""} ${one}`).join(", ")}) {
        System.out.println("Input:"${parameters.map((one) => ` + " " + ${areLists ? `java.util.Arrays.toString(${one})` : one}`).join("")});
        System.out.println("Output: " + new ${isPlain ? "Main" : "Solution"}().${name}(${parameters.join(", ")}));
    }

    public static void main(String[] args) {
${tests("        ", ";", (items) => `new ${isPlain ? "long" : "int"}[] {${items}}`)}
    }
}
`,
  cpp: ({ name, parameters, areLists, isText, isPlain, tests }) => `
#include <iostream>
#include <vector>

void test(${parameters.map((one) => `${areLists ? `std::vector<${isPlain ? "long long" : "int"}>` : isText ? "std::string" : "int"} ${one}`).join(", ")}) {
    std::cout << "Input:";${parameters
      .map((one) =>
        areLists
          ? `
    for (size_t i = 0; i < ${one}.size(); i++) std::cout << (i ? ", " : " [") << ${one}[i];
    std::cout << "]";`
          : `
    std::cout << " " << ${one};`,
      )
      .join("")}
    std::cout << std::endl;
    auto answer = ${isPlain ? "" : "Solution()."}${name}(${parameters.join(", ")});
    std::cout << "Output: " << std::boolalpha << answer << std::endl;
}

int main() {
${tests("    ", ";", (items) => `{${items}}`)}
}
`,
  javascript: ({ name, tests }) => `
function test(...input) {
    console.log("Input: " + input.map((one) => JSON.stringify(one)).join(" "));
    const answer = typeof Solution === "function"
        ? new Solution().${name}(...input)
        : ${name}(...input);
    console.log("Output: " + answer);
}

${tests("", ";")}
`,
};

/** `inputs` has the arguments of each call. */
export function rowDriver(
  language: keyof typeof LANGUAGES,
  { function: name, parameters, readsInput: isPlain }: Signature,
  inputs: (number | number[] | string)[][],
): string {
  const tests: Plan["tests"] = (start, end, list = (items) => `[${items}]`) => {
    const written = (value: unknown): string => (Array.isArray(value) ? list(value.join(", ")) : JSON.stringify(value));
    return inputs.map((input) => `${start}test(${input.map(written).join(", ")})${end}`).join("\n");
  };
  const first = inputs[0]?.[0];
  return DRIVERS[language]({
    name,
    parameters,
    areLists: Array.isArray(first),
    isText: typeof first === "string",
    isPlain,
    tests,
  });
}
