// The functions answer as the latest release did. That release is built from the repository's history.

import assert from "node:assert/strict";
import { join } from "node:path";
import test from "node:test";
import { pathToFileURL } from "node:url";
import * as current from "takeaway-games";
import { root } from "../../scripts/shell.js";
import { seededQuestions } from "../support/seeded-questions.js";
import { project, runIn } from "../support/workshop.js";

const RELEASE = "eb0bfd2";

async function released(t) {
  const folder = project(t);
  runIn(root, "git", ["archive", "--output", join(folder, "release.tar"), RELEASE]);
  runIn(folder, "tar", ["-xf", "release.tar"]);
  runIn(folder, "npm", ["ci", "--no-audit"]);
  return import(pathToFileURL(join(folder, "dist", "takeaway.mjs")));
}

/** The result without its timing, or the refusal without its wording. */
async function outcomeOf(functions, name, question) {
  try {
    const result = await functions[name](question);
    return { result: result?.line ? { ...result, milliseconds: 0, reused: false } : result };
  } catch ({ code, key, limit }) {
    return { code, key, limit };
  }
}

/** The release's outcome with the fields that rows brought: on piles the answer is who wins, and nobody scores. */
function withNewFields(name, outcome) {
  if (!outcome.result || !["solve", "decide"].includes(name)) return outcome;
  const added = { answer: outcome.result.firstPlayerWins, scores: null, margin: null };
  return { result: { ...outcome.result, ...added, ...(name === "solve" && { winningMovesAreComplete: true }) } };
}

/** What the release refused as unsupported, and what a solver may now answer or refuse for another reason. */
function isNew(name, { solver, piles }) {
  const isStepped = name === "trace" || name === "cost";
  if (piles) return isStepped || ["recursive", "top-down", "closed-form"].includes(solver);
  return solver === "nim-values" || solver === "closed-form";
}

test(`30,000 seeded questions are answered as by ${RELEASE}`, async (t) => {
  const [old, counts] = [await released(t), { answered: 0, refused: 0, new: 0 }];
  for (const [name, question] of seededQuestions(30_000)) {
    const [before, now] = [await outcomeOf(old, name, question), await outcomeOf(current, name, question)];
    if (before.code === "unsupported" && isNew(name, question)) counts.new++;
    else {
      assert.deepEqual(now, withNewFields(name, before), `${name}(${JSON.stringify(question)})`);
      counts[before.code ? "refused" : "answered"]++;
    }
  }
  t.diagnostic(JSON.stringify(counts));
  assert.ok(counts.answered > 18_000);
});
