// Failures as callers catch them, and as figures put them into words.

import { engine } from "../words/en/engine.js";
import type { Problem } from "./protocol.js";

/** Kept beside the error, so that the kinds of sentences are no part of the public interface. */
const problems = new WeakMap<object, Problem>();

export function engineProblem(code: Problem["code"], kind: keyof typeof engine): Problem {
  return { code, message: engine[kind], sentences: [{ kind, values: {} }] };
}

export const OLD_BROWSER = engineProblem("unsupported", "engine.oldBrowser");
export const BLOCKED = engineProblem("unsupported", "engine.blocked");
export const NOT_LOADED = engineProblem("engine-failed", "engine.notLoaded");

export function toError(problem: Problem): Error {
  const { message, sentences: _, ...fields } = problem;
  const error = Object.assign(new Error(message), fields);
  problems.set(error, problem);
  return error;
}

export function problemOf(error: unknown): Problem {
  return problems.get(error as object) ?? engineProblem("engine-failed", "engine.stopped");
}
