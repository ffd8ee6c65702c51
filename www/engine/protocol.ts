// What passes between the client and the runner, whether or not a worker separates them.

import type { Part } from "./parts.js";
import type { Progress } from "./query.js";
import type * as Result from "./results.js";

export type Operation = keyof Result.Operations;

/** The crate's refusals, and the one failure that it cannot report itself. */
export type Failure = Omit<Result.Refusal, "code" | "sentences"> & { code: Result.ErrorCode | "engine-failed" };

/** A failure with its sentences as data, which only the figures see. */
export type Problem = Failure & Pick<Result.Refusal, "sentences">;

/** Work that was set aside for taking too long. A search has had its share of time, and `seconds` is the most it needs. */
export interface Delay {
  seconds: number;
  searched: number | undefined;
}

export type Outcome = { Ok: unknown } | { Err: Problem } | { Slow: Delay };

export interface Start {
  id: number;
  operation: Operation;
  question: unknown;
  /** Work expected to take more seconds than this is reported instead of done. A search gets this long. */
  patience: number;
}

export type Command = Start | { cancel: number };

export type Report =
  | { id: number; progress: Progress; memoryBytes: number }
  | { id: number; part: Part }
  | { id: number; outcome: Outcome; memoryBytes: number }
  /** This job trapped, so the instance is no longer to be trusted. */
  | { id: number; trapped: true }
  /** A sign of life, so that a slow device keeps its worker. */
  | { unpacking: true }
  | { unavailable: Problem };
