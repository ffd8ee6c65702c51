// Each test driver, run for real under a right program, a wrong one and one that crashes.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import test from "node:test";
import { freshInstance } from "../../benches/instance.js";
import { check, sequence } from "../../dist/takeaway.mjs";
import { importSource } from "../../scripts/source.js";
import { project, runIn } from "../support/workshop.js";

const { driverFor, listing, LANGUAGES } = await importSource(
  "listings/driver-choice.ts",
  "listings/listing.ts",
  "listings/languages.ts",
);
const engine = await freshInstance();

/** The file, what compiles it, what runs it, and a statement that crashes. */
const TOOLS = {
  python: ["main.py", [], "python3 -B main.py", "1 // 0"],
  java: ["Main.java", ["javac", "Main.java"], "java Main", "throw new StackOverflowError();"],
  cpp: ["main.cpp", ["g++", "-std=c++17", "-Wall", "-Werror", "main.cpp"], "./a.out", "throw 1;"],
  javascript: ["main.js", [], "node main.js", "throw new RangeError('Maximum call stack size exceeded');"],
};

/** What a terminal shows of a program with the driver under it. */
function printed(t, language, description, source) {
  const [file, [compiler, ...flags], command] = TOOLS[language];
  const cwd = project(t, { [file]: `${source}\n${driverFor(language, description)}` });
  if (compiler) runIn(cwd, compiler, flags);
  return `$ ${command}\n${spawnSync("sh", ["-c", `${command} 2>&1`], { cwd, encoding: "utf8" }).stdout}`;
}

const sourceOf = (description, language, solver = "bottom-up") =>
  listing(solver, description, LANGUAGES[language])
    .map(({ text }) => text)
    .join("\n");

for (const language of Object.keys(TOOLS)) {
  test(`${language}: right programs pass, with no question`, async (t) => {
    for (const [game, checked, to] of [
      ["square", 33, 100_000],
      ["divisor", 33, 1_000],
      ["2,3,40", 120, 120],
    ]) {
      const description = engine.ask("describe", { game, n: 7 });
      const result = await check({ game, answers: printed(t, language, description, sourceOf(description, language)) });
      assert.deepEqual([result.checked, result.wrong, result.to, result.numbered], [checked, 0, to, true], game);
    }
  });

  test(`${language}: a wrong program is caught, and a crash gets no verdict`, async (t) => {
    const description = engine.ask("describe", { n: 7 });
    const right = sourceOf(description, language);
    const strict = right
      .replace(/(isqrt|sqrt)\(i\)/, "$1(i - (i > 0 ? 1 : 0))")
      .replace("isqrt(i - (i > 0 ? 1 : 0))", "isqrt(max(i - 1, 0))");
    const wrong = await check({ answers: printed(t, language, description, strict) });
    assert.deepEqual([wrong.checked, wrong.firstWrong, wrong.idea], [33, 1, "strict-bound"]);

    const crash =
      language === "python" ? `$1if n > 99_900: ${TOOLS.python[3]}\n$&` : `$1if (n > 99900) ${TOOLS[language][3]}\n$&`;
    const answers = printed(t, language, description, right.replace(/^( *)return wins/m, crash));
    await assert.rejects(check({ answers }), { line: 33, message: /n=99919.*has no answer/ }, answers);
  });
}

test("in JavaScript the function may be a method of class Solution", async (t) => {
  const description = engine.ask("describe", { game: "divisor", n: 7 });
  const answers = printed(t, "javascript", description, "class Solution { divisorGame(n) { return n % 2 === 0 } }");
  const { checked, wrong } = await check({ game: "divisor", answers });
  assert.deepEqual([checked, wrong], [33, 0]);
});

test("a judge's edge cases hold its bound and its last losing position", async () => {
  for (const game of ["square", "divisor"]) {
    const { bound, edgeCases } = engine.ask("describe", { game, n: 7 }).judge;
    assert.deepEqual(edgeCases.slice(1), [(await sequence({ game, upTo: bound })).at(-1), bound]);
  }
});

test("a stack trace is one question, after which the answers before it are checked", async (t) => {
  const description = engine.ask("describe", { n: 7 });
  for (const language of ["python", "java"]) {
    const answers = printed(t, language, description, sourceOf(description, language, "recursive"));
    await assert.rejects(check({ answers }), { line: 32, message: /n=99856.*has no answer/ });
    const { checked, wrong } = await check({ answers: answers.split("\n").with(31, "").join("\n") });
    assert.deepEqual([checked, wrong], [30, 0]);
  }
});
