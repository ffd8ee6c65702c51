// Every listing for a row, compiled and run against the engine. JavaScript's are run in tests/node.

import assert from "node:assert/strict";
import test from "node:test";
import { answersOf, everyCase } from "../support/row-listings.js";

for (const language of ["python", "java", "cpp"]) {
  test(`each listing for a row agrees with the engine in ${language}`, (t) => {
    const cases = everyCase(language);
    for (const [index, answers] of answersOf(t, language, cases).entries())
      assert.deepEqual(answers, cases[index].answers, `${cases[index].label}\n${cases[index].source}`);
  });
}
