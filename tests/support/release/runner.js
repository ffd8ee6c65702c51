// Runs a workflow's jobs in their order, each in an empty folder, as GitHub would. It knows only what ours use.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { project } from "../workshop.js";

/** It does not block, so that a server in the test's own process can answer. */
export async function bash(script, cwd, env) {
  const child = spawn("bash", ["--noprofile", "--norc", "-eo", "pipefail", "-c", `exec 2>&1\n${script}`], {
    cwd,
    env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const [printed, [status]] = await Promise.all([text(child.stdout), once(child, "close")]);
  return { status, printed };
}

function holds(condition, context) {
  if (!condition) return true;
  const [, name, operator, value] = /^(\S+) ([!=]=) '(.*)'$/.exec(condition);
  return (context[name] === value) === (operator === "==");
}

function filledIn(variables, context) {
  const fill = (value) => value.replace(/\$\{\{ (\S+) \}\}/g, (_, name) => context[name] ?? assert.fail(name));
  return Object.fromEntries(Object.entries(variables).map(([name, value]) => [name, fill(value)]));
}

/**
 * `context` has the values of expressions, such as `github.ref_name`. A job's token is what it may do to the
 * repository's contents: "read" or "write". Gives each job's outcome, and all that was printed.
 */
export async function runWorkflow(t, workflow, { checkout, context, env }) {
  const artifacts = project(t);
  const copy = (from, to) => cpSync(from, to, { recursive: true });
  const actions = {
    "actions/checkout": (folder) => copy(checkout, folder),
    "actions/setup-node": () => {},
    "actions/upload-artifact": (folder, { name, path }) => copy(join(folder, path), join(artifacts, name)),
    "actions/download-artifact": (folder, { name }) => copy(join(artifacts, name), folder),
  };
  const outcomes = {};
  let printed = "";

  async function runJob({ steps, permissions }) {
    const [folder, own] = [project(t), { ...context, "github.token": permissions.contents }];
    for (const step of steps.filter((step) => holds(step.if, own))) {
      if (step.uses) {
        actions[step.uses.split("@")[0]](folder, step.with);
        continue;
      }
      const result = await bash(step.run, folder, { ...env, ...filledIn({ ...workflow.env, ...step.env }, own) });
      printed += result.printed;
      if (result.status !== 0) return "failed";
    }
    return "passed";
  }

  for (const [name, job] of Object.entries(workflow.jobs)) {
    const isDue = (!job.needs || outcomes[job.needs] === "passed") && holds(job.if, context);
    outcomes[name] = isDue ? await runJob(job) : "skipped";
  }
  return { outcomes, printed };
}
