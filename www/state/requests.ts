// The engine's answers, as views see them. A view names what it needs each time it is drawn;
// what is new gets asked, and what no view names any longer is cancelled and forgotten.

import { ask, Slow } from "../engine/client.js";
import type { Failure, Operation, Operations } from "../engine/protocol.js";
import type { Progress } from "../engine/query.js";

/** Work that nobody clicked for may take this many seconds. */
const PATIENCE_SECONDS = 3;

export type Unanswered =
  | { state: "working"; progress?: Progress }
  | { state: "failed"; failure: Failure }
  | { state: "slow"; seconds: number }
  | { state: "cancelled" };

export type Request<Value> = { state: "done"; value: Value } | (Unanswered & { value?: undefined });

interface Entry {
  request: Request<unknown>;
  isUsed: boolean;
  /** Present while the engine works on it. */
  work?: { controller: AbortController; since: number } | undefined;
}

export function toFailure(error: unknown): Failure {
  const { message, ...fields } = error as Failure;
  return { ...fields, message };
}

export class Requests {
  /** Whether the reader has asked for this question, so that long work need not wait for a click. */
  isWanted = false;
  readonly #entries = new Map<string, Entry>();
  readonly #onChange: () => void;
  #isAwake = false;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  use<Name extends Operation>(operation: Name, question: object): Request<Operations[Name]> {
    const key = JSON.stringify([operation, question]);
    const entry = this.#entries.get(key) ?? { request: { state: "working" }, isUsed: true };
    this.#entries.set(key, entry);
    entry.isUsed = true;
    if (this.#isAwake && entry.request.state === "working" && !entry.work) this.#start(entry, operation, question);
    return entry.request as Request<Operations[Name]>;
  }

  /** Stores an answer that is already at hand. */
  provide<Name extends Operation>(operation: Name, question: object, value: Operations[Name]): void {
    const key = JSON.stringify([operation, question]);
    this.#entries.get(key)?.work?.controller.abort();
    this.#entries.set(key, { request: { state: "done", value }, isUsed: false });
  }

  /** Drops what was not used since the last sweep. */
  sweep(): void {
    for (const [key, entry] of this.#entries) {
      if (!entry.isUsed) {
        entry.work?.controller.abort();
        this.#entries.delete(key);
      }
      entry.isUsed = false;
    }
  }

  /** How long the oldest unfinished request has been at work, if there is one. */
  waitedMilliseconds(): number | undefined {
    const starts = [...this.#entries.values()].flatMap(({ work }) => work?.since ?? []);
    return starts.length > 0 ? performance.now() - Math.min(...starts) : undefined;
  }

  /** Asleep, it asks nothing; what was under way starts again on waking. */
  setAwake(isAwake: boolean): void {
    this.#isAwake = isAwake;
    if (!isAwake) this.#interrupt({ state: "working" });
  }

  readonly cancel = (): void => {
    this.#interrupt({ state: "cancelled" });
    this.#onChange();
  };

  /** Asks again for everything that has no answer, however long it takes. */
  readonly insist = (): void => {
    this.isWanted = true;
    for (const entry of this.#entries.values()) {
      if (entry.request.state !== "done" && !entry.work) entry.request = { state: "working" };
    }
    this.#onChange();
  };

  #interrupt(request: Unanswered): void {
    for (const entry of this.#entries.values()) {
      if (!entry.work) continue;
      entry.work.controller.abort();
      entry.work = undefined;
      entry.request = request;
    }
  }

  #start(entry: Entry, operation: Operation, question: object): void {
    const controller = new AbortController();
    const { signal } = controller;
    const update = (request: Request<unknown>): void => {
      if (signal.aborted) return;
      entry.request = request;
      if (request.state !== "working") entry.work = undefined;
      this.#onChange();
    };
    entry.work = { controller, since: performance.now() };
    const patience = this.isWanted ? Number.POSITIVE_INFINITY : PATIENCE_SECONDS;
    ask(operation, question, {
      signal,
      patience,
      onProgress: (progress) => update({ state: "working", progress }),
    }).then(
      (value) => update({ state: "done", value }),
      (error: unknown) =>
        update(
          error instanceof Slow
            ? { state: "slow", seconds: error.seconds }
            : { state: "failed", failure: toFailure(error) },
        ),
    );
  }
}
