// The engine's answers. Before each redraw the controllers name what the panels need;
// what is new gets asked, and what nobody names any longer is cancelled and forgotten.

import type { Delay, Operation, Problem } from "../../engine/protocol.js";
import type { Progress } from "../../engine/query.js";
import type { Operations, Position } from "../../engine/results.js";
import { type Attributes, attributesAt } from "./attributes.js";
import type { Source } from "./source.js";

/** The seconds of engine work that a figure may start without a click: none at first, a little once idle. */
export const PATIENCE = { asleep: 0, idle: 0.25, onScreen: 3 };

/** Within one game, the old picture stays this long for an answer to arrive, rather than blink. */
const GRACE_MILLISECONDS = 80;
/** Work that ends sooner shows no progress, which would only flash. */
const UNREMARKED_MILLISECONDS = 300;

/** A change of attributes that would avoid a refusal, shown as a button. */
export interface Offer {
  kind: "pile" | "piles" | "row" | "range" | "fastest" | "restart" | "undo" | "best" | "default";
  changes: Attributes;
}

export type Unanswered =
  | { state: "working"; progress?: Progress }
  | { state: "failed"; problem: Problem; offer?: Offer | undefined }
  | ({ state: "slow" } & Delay)
  | { state: "cancelled" }
  | { state: "secret" };

export type Request<Value> = { state: "done"; value: Value } | (Unanswered & { value?: undefined });

export const SECRET = { state: "secret" } as const;

export function done<Value>(value: Value): Request<Value> {
  return { state: "done", value };
}

/** Continues with a request's value once it is done. Any other state is passed on. */
export function andThen<Value, Next>(request: Request<Value>, next: (value: Value) => Request<Next>): Request<Next> {
  return request.state === "done" ? next(request.value) : request;
}

export function offering<Value>(
  request: Request<Value>,
  offer: (problem: Problem) => Offer | undefined,
): Request<Value> {
  return request.state === "failed" ? { ...request, offer: offer(request.problem) } : request;
}

/** An answer that lists moves, and what holds up the results of those that have none yet. */
export interface Judging<Value> {
  value: Value;
  rest: Unanswered | undefined;
}

/** The answer with every move judged, once that has come, and until then the `first` one. */
export function judging<Value>(first: Value, judged: Request<Value> | false): Judging<Value> {
  if (!judged) return { value: first, rest: undefined };
  return judged.state === "done" ? { value: judged.value, rest: undefined } : { value: first, rest: judged };
}

export function offerPosition(position: Position | undefined): Offer | undefined {
  if (position === undefined) return undefined;
  if (Array.isArray(position)) return { kind: "piles", changes: { n: null, piles: position.join(", ") } };
  return { kind: typeof position === "number" ? "pile" : "row", changes: attributesAt(position) };
}

/** A one-off request that an action makes. Running it again cancels the one in progress. */
export class ActionRequest {
  #controller: AbortController | undefined;

  constructor(private readonly source: Source) {}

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
    const key = this.source.keyOf(operation, question);
    void this.source.ask<Operations[Name]>(operation, question, { signal }, key).then((outcome) => {
      if (signal.aborted) return;
      if (outcome.state === "done") accept(outcome.value);
      if (outcome.state === "failed") refuse(outcome.problem);
    });
  }
}

interface Entry {
  request: Request<unknown>;
  isUsed: boolean;
  /** Whether it is optional: the figure is complete without it. */
  isExtra?: boolean;
  /** The seconds that it was last allowed. */
  patience?: number;
  /** Present while the engine works on it. */
  work?: { controller: AbortController; since: number } | undefined;
}

export class Requests {
  /** Whether the reader has asked for this question, so that long work need not wait for a click. */
  isWanted = false;
  /** The same for the extras, which asking the question does not imply. */
  wantsExtras = false;
  readonly #entries = new Map<string, Entry>();
  readonly #actionRequests: ActionRequest[] = [];
  readonly #onChange: () => void;
  #patience = PATIENCE.asleep;

  constructor(
    readonly source: Source,
    onChange: () => void,
  ) {
    this.#onChange = onChange;
  }

  /** `identity` stands for a question that is too long to spell out on each redraw. */
  use<Name extends Operation>(operation: Name, question: object, identity = question): Request<Operations[Name]> {
    return this.#request(operation, question, identity, this.isWanted, false);
  }

  /** Asks for an optional answer, which nothing on screen waits for. */
  extra<Name extends Operation>(operation: Name, question: object, isWanted = false): Request<Operations[Name]> {
    return this.#request(operation, question, question, isWanted || this.wantsExtras, true);
  }

  /** Stores an answer that is already at hand. */
  provide<Name extends Operation>(operation: Name, question: object, value: Operations[Name]): void {
    const key = this.source.keyOf(operation, question);
    this.#entries.get(key)?.work?.controller.abort();
    this.#entries.set(key, { request: done(value), isUsed: false });
  }

  forAction(): ActionRequest {
    const request = new ActionRequest(this.source);
    this.#actionRequests.push(request);
    return request;
  }

  cancelActionRequests(): void {
    for (const request of this.#actionRequests) request.cancel();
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

  /** The milliseconds of grace that the oldest unfinished request has left, or 0 if there is none. */
  graceLeft(): number {
    const starts = [...this.#entries.values()].flatMap(({ work, isExtra }) => (work && !isExtra ? work.since : []));
    return starts.length > 0
      ? Math.max(0, Math.max(Math.min(...starts), this.source.loadedAt) + GRACE_MILLISECONDS - performance.now())
      : 0;
  }

  /** The answers that are wanted and still on their way. */
  unfinished(): Extract<Unanswered, { state: "working" }>[] {
    return [...this.#entries.values()].flatMap(({ request, isExtra }) =>
      request.state === "working" && (!isExtra || this.wantsExtras) ? request : [],
    );
  }

  /** Whether nothing is on its way, not even an extra. */
  get isIdle(): boolean {
    return [...this.#entries.values()].every(({ work }) => !work);
  }

  /** Sets the seconds of work allowed. If that is fewer than before, running requests restart with the new limit. */
  setPatience(seconds: number): void {
    if (seconds < this.#patience) this.#interrupt({ state: "working" });
    this.#patience = seconds;
  }

  readonly cancel = (): void => {
    this.#interrupt({ state: "cancelled" });
    this.#onChange();
  };

  /** Asks again for everything that the figure needs and has no answer to, however long it takes. */
  readonly insist = (): void => {
    this.isWanted = true;
    this.#reopen(false);
  };

  readonly insistOnExtras = (): void => {
    this.wantsExtras = true;
    this.#reopen(true);
  };

  #reopen(extrasToo: boolean): void {
    for (const entry of this.#entries.values()) {
      if (entry.request.state !== "done" && !entry.work && (extrasToo || !entry.isExtra))
        entry.request = { state: "working" };
    }
    this.#onChange();
  }

  #request<Value>(
    operation: Operation,
    question: object,
    identity: object,
    isWanted: boolean,
    isExtra: boolean,
  ): Request<Value> {
    const key = this.source.keyOf(operation, identity);
    const entry = this.#entries.get(key) ?? { request: { state: "working" }, isUsed: true, isExtra };
    const patience = isWanted && this.#patience === PATIENCE.onScreen ? Number.POSITIVE_INFINITY : this.#patience;
    this.#entries.set(key, entry);
    entry.isUsed = true;
    if (entry.request.state === "slow" && patience > (entry.patience ?? 0)) entry.request = { state: "working" };
    if (patience > 0 && entry.request.state === "working" && !entry.work)
      this.#start(entry, operation, question, key, patience);
    return entry.request as Request<Value>;
  }

  #interrupt(request: Unanswered): void {
    for (const entry of this.#entries.values()) {
      if (!entry.work) continue;
      entry.work.controller.abort();
      entry.work = undefined;
      entry.request = request;
    }
  }

  #start(entry: Entry, operation: Operation, question: object, key: string, patience: number): void {
    const controller = new AbortController();
    const { signal } = controller;
    const update = (request: Request<unknown>): void => {
      if (signal.aborted) return;
      entry.request = request;
      if (request.state !== "working") entry.work = undefined;
      this.#onChange();
    };
    const since = performance.now();
    [entry.work, entry.patience] = [{ controller, since }, patience];
    const onProgress = (progress: Progress): void => {
      if (performance.now() - since > UNREMARKED_MILLISECONDS) update({ state: "working", progress });
    };
    void this.source.ask(operation, question, { signal, patience, onProgress }, key).then(update);
  }
}
