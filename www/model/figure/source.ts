// Where a figure's answers come from: its tag, or else the engine, which may have to be downloaded first.

import { type AskOptions, ask, isEngineLoaded, Slow, startEngine } from "../../engine/client.js";
import { problemOf } from "../../engine/problem.js";
import type { Delay, Operation, Problem } from "../../engine/protocol.js";
import { Reading } from "../../words/reading.js";
import type { Answers, Reply } from "./answers.js";

/** Waits for files. Where they fail to load, an element offers the reader another attempt, and goes on waiting. */
export type Download = <Value>(attempt: () => Promise<Value>, signal?: AbortSignal) => Promise<Value>;

export type Outcome<Value> =
  { state: "done"; value: Value } | { state: "failed"; problem: Problem } | ({ state: "slow" } & Delay);

/** A list of piles this long is slow to spell out on each redraw, so a few keys with one are kept. */
const [LONG, KEPT] = [2000, 20];

export class Source {
  readonly reading = new Reading();
  /** When the engine finished loading. No request's work began before this time. */
  loadedAt = 0;
  readonly #longKeys = new Map<string, { piles: unknown; key: string }>();

  constructor(
    private readonly answers: Answers,
    private readonly download: Download,
  ) {}

  /** Equal for questions that the engine cannot tell apart. */
  keyOf(operation: Operation, question: object): string {
    const { piles, ...rest } = question as { piles?: string | unknown[] };
    const spelt = (): string => JSON.stringify([operation, this.reading.forEngine(question)]);
    if (!piles || piles.length < LONG) return spelt();
    const name = JSON.stringify([operation, rest]);
    if (this.#longKeys.size > KEPT) this.#longKeys.clear();
    if (this.#longKeys.get(name)?.piles !== piles) this.#longKeys.set(name, { piles, key: spelt() });
    return this.#longKeys.get(name)?.key as string;
  }

  /** It never rejects. After an abort, its outcome means nothing. */
  async ask<Value>(operation: Operation, question: object, options: AskOptions, key: string): Promise<Outcome<Value>> {
    const reply = this.answers.get(key) ?? (await this.#askEngine(operation, question, options));
    if (reply instanceof Slow) return { state: "slow", ...reply.delay };
    if (!options.signal?.aborted) this.answers.set?.(key, reply);
    if ("value" in reply) return { state: "done", value: reply.value as Value };
    return { state: "failed", problem: this.reading.asWritten(reply.problem, question) };
  }

  async #askEngine(operation: Operation, question: object, options: AskOptions): Promise<Reply | Slow> {
    const respelt = this.reading.forEngine(question);
    try {
      if (!isEngineLoaded()) {
        await this.download(startEngine, options.signal);
        this.loadedAt = performance.now();
      }
      return { value: await ask(operation, respelt, options) };
    } catch (error) {
      return error instanceof Slow ? error : { problem: problemOf(error) };
    }
  }
}
