// The engine's answers. Before each redraw the controllers name what the panels need;
// what is new gets asked, and what nobody names any longer is cancelled and forgotten.

import { ask, Slow } from "../engine/client.js";
import { problemOf } from "../engine/problem.js";
import type { Operation, Operations, Problem } from "../engine/protocol.js";
import type { Progress } from "../engine/query.js";
import type { Attributes } from "./attributes.js";

/** The seconds of work that a figure may start by itself: none at first, a little once the page is idle. */
export const PATIENCE = { asleep: 0, idle: 0.25, onScreen: 3 };

/** One click that gets past a refusal. */
export interface Offer {
  kind: "pile" | "range" | "fastest" | "restart" | "default";
  changes: Attributes;
}

export type Unanswered =
  | { state: "working"; progress?: Progress }
  | { state: "failed"; problem: Problem; offer?: Offer | undefined }
  | { state: "slow"; seconds: number }
  | { state: "cancelled" }
  | { state: "secret" };

export type Request<Value> = { state: "done"; value: Value } | (Unanswered & { value?: undefined });

export const SECRET = { state: "secret" } as const;

export function done<Value>(value: Value): Request<Value> {
  return { state: "done", value };
}

/** What follows from an answer, once there is one. */
export function andThen<Value, Next>(request: Request<Value>, next: (value: Value) => Request<Next>): Request<Next> {
  return request.state === "done" ? next(request.value) : request;
}

export function offering<Value>(
  request: Request<Value>,
  offer: (problem: Problem) => Offer | undefined,
): Request<Value> {
  return request.state === "failed" ? { ...request, offer: offer(request.problem) } : request;
}

export function offerPile(n: number | undefined): Offer | undefined {
  return n === undefined ? undefined : { kind: "pile", changes: { n: String(n), piles: null } };
}

/** A question that an action asks once. The next one cancels it. */
export class Errand {
  #controller: AbortController | undefined;

  cancel(): void {
    this.#controller?.abort();
  }

  run<Name extends Operation>(
    operation: Name,
    question: object,
    accept: (value: Operations[Name]) => void,
    refuse: (problem: Problem) => void,
  ): void {
    this.cancel();
    this.#controller = new AbortController();
    const { signal } = this.#controller;
    ask(operation, question, { signal }).then(
      (value) => signal.aborted || accept(value),
      (error: unknown) => signal.aborted || refuse(problemOf(error)),
    );
  }
}

interface Entry {
  request: Request<unknown>;
  isUsed: boolean;
  /** Present while the engine works on it. */
  work?: { controller: AbortController; since: number } | undefined;
}

export class Requests {
  /** Whether the reader has asked for this question, so that long work need not wait for a click. */
  isWanted = false;
  readonly #entries = new Map<string, Entry>();
  readonly #errands: Errand[] = [];
  readonly #onChange: () => void;
  #patience = PATIENCE.asleep;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  /** `identity` stands for a question that is too long to spell out on each redraw. */
  use<Name extends Operation>(operation: Name, question: object, identity = question): Request<Operations[Name]> {
    const key = JSON.stringify([operation, identity]);
    const entry = this.#entries.get(key) ?? { request: { state: "working" }, isUsed: true };
    this.#entries.set(key, entry);
    entry.isUsed = true;
    if (entry.request.state === "slow" && entry.request.seconds <= this.#allowed) entry.request = { state: "working" };
    if (this.#allowed > 0 && entry.request.state === "working" && !entry.work) this.#start(entry, operation, question);
    return entry.request as Request<Operations[Name]>;
  }

  /** Stores an answer that is already at hand. */
  provide<Name extends Operation>(operation: Name, question: object, value: Operations[Name]): void {
    const key = JSON.stringify([operation, question]);
    this.#entries.get(key)?.work?.controller.abort();
    this.#entries.set(key, { request: done(value), isUsed: false });
  }

  errand(): Errand {
    const errand = new Errand();
    this.#errands.push(errand);
    return errand;
  }

  cancelErrands(): void {
    for (const errand of this.#errands) errand.cancel();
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

  /** With less patience than before, what is under way is asked again on the new terms. */
  setPatience(seconds: number): void {
    if (seconds < this.#patience) this.#interrupt({ state: "working" });
    this.#patience = seconds;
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

  get #allowed(): number {
    return this.isWanted && this.#patience === PATIENCE.onScreen ? Number.POSITIVE_INFINITY : this.#patience;
  }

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
    ask(operation, question, {
      signal,
      patience: this.#allowed,
      onProgress: (progress) => update({ state: "working", progress }),
    }).then(
      (value) => update(done(value)),
      (error: unknown) =>
        update(
          error instanceof Slow
            ? { state: "slow", seconds: error.seconds }
            : { state: "failed", problem: problemOf(error) },
        ),
    );
  }
}
