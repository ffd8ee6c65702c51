// The listing to submit for each game on a row, at its judge's full bound.

import assert from "node:assert/strict";
import test from "node:test";
import { answersOf, caseOf, printedBy, ROW_GAMES, seededRow, solverToSubmit } from "../support/row-listings.js";

/** A whole program as its judge runs it, in half of the 512 MB that CSES allows. */
const PROGRAMS = {
  python: (source) => ({ "main.py": source, commands: [["sh", "-c", "ulimit -d 262144 && python3 main.py"]] }),
  java: (source) => ({
    "Main.java": source,
    commands: [
      ["javac", "Main.java"],
      ["java", "-Xmx256m", "Main"],
    ],
  }),
  cpp: (source) => ({
    "main.cpp": source,
    commands: [
      ["g++", "-std=c++17", "-O2", "-Wall", "-Werror", "-o", "main", "main.cpp"],
      ["sh", "-c", "ulimit -d 262144 && ./main"],
    ],
  }),
  javascript: (source) => ({ "main.cjs": source, commands: [["node", "--max-old-space-size=256", "main.cjs"]] }),
};

/** The largest values, which would overflow a type that is too narrow, and a seeded row. */
function longestRows(game) {
  const { lengths, values } = game.rowGame.problem;
  const largest = game.rowGame.hasTarget
    ? { ...seededRow(game, lengths[1], 1), n: 210 }
    : seededRow(game, lengths[1], 1, [values[1], values[1]]);
  return [largest, seededRow(game, lengths[1], 2)];
}

for (const [language, program] of Object.entries(PROGRAMS)) {
  for (const game of ROW_GAMES) {
    test(`${game.game} at the judge's bound in ${language}`, (t) => {
      const one = caseOf(longestRows(game), solverToSubmit(game.rowGame, language), language);
      const answers = one.problem.readsInput
        ? one.calls.map(([row]) => printedBy(t, program(one.source), `${row.length}\n${row.join(" ")}\n`))
        : answersOf(t, language, [one])[0];
      assert.deepEqual(answers, one.answers);
    });
  }
}
