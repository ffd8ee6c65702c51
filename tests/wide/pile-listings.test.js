// The listings for piles that split or are tied together, compiled and run against the engine. The rest is in tests/node.

import assert from "node:assert/strict";
import test from "node:test";
import { caseOf, VARIANTS } from "../support/pile-listings.js";
import { answersOf, printedBy } from "../support/row-listings.js";

/** Misère play and the order change the same few lines in every language, so each is tried with the other. */
const COMPILED = VARIANTS.filter(({ description: { misere, order } }) => misere === (order === "largest-first"));

for (const language of ["java", "cpp"]) {
  test(`each listing for split or tied piles agrees with the engine in ${language}`, (t) => {
    const cases = COMPILED.map((variant) => caseOf(variant, language));
    for (const [index, answers] of answersOf(t, language, cases).entries())
      assert.deepEqual(answers, cases[index].answers, `${cases[index].label}\n${cases[index].source}`);
  });
}

const PROGRAMS = {
  python: (source) => ({ "main.py": source, commands: [["python3", "main.py"]] }),
  javascript: (source) => ({ "main.cjs": source, commands: [["node", "main.cjs"]] }),
  java: (source) => ({ "Main.java": source, commands: [["java", "-XX:TieredStopAtLevel=1", "Main.java"]] }),
  cpp: (source) => ({ "main.cpp": source, commands: [["g++", "-o", "main", "main.cpp"], ["./main"]] }),
};

for (const [language, program] of Object.entries(PROGRAMS)) {
  test(`the staircase's closed form is a whole program for CSES in ${language}`, (t) => {
    const variant = VARIANTS.find(
      ({ solver, description }) => solver === "closed-form" && description.kind === "stairs",
    );
    const { source, calls, answers } = caseOf(variant, language);
    const input = [calls.length, ...calls.flatMap(([piles]) => [piles.length, piles.join(" ")]), ""].join("\n");
    assert.deepEqual(
      printedBy(t, program(source), input).trim().split("\n"),
      answers.map((answer) => (answer === "true" ? "first" : "second")),
    );
  });
}
