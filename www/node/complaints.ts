// Failures that the user can mend, as opposed to faults of the program.

import { getSystemErrorMap } from "node:util";
import { problemOf } from "../engine/problem.js";
import type { Problem } from "../engine/protocol.js";

/** Its message says all that the user needs, so it is shown without a stack. */
export class Complaint extends Error {}

/** What the engine or the renderer refused, if that is where the error is from. */
export function refusalIn(error: unknown): Problem | undefined {
  const problem = problemOf(error);
  return error instanceof Error && error.message === problem.message ? problem : undefined;
}

/** A system error in words, as in "Cannot read post.md: permission denied." */
export function cannot(action: string, error: unknown): Complaint {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return new Complaint(`Cannot ${action}: ${getSystemErrorMap().get(errno)?.[1] ?? message}.`, { cause: error });
}
