// One element's state: attributes come in, and the reader's changes go out through `commit`.

import { ask } from "../engine/client.js";
import type { Failure } from "../engine/protocol.js";
import type { Description } from "../engine/results.js";
import { Playback, prefersStillness } from "./playback.js";
import { Requests, toFailure } from "./requests.js";
import { type Attributes, POSITION_ATTRIBUTES, QUESTION_ATTRIBUTES, questionOf, spell } from "./settings.js";

export interface Host {
  read(): Attributes;
  write(changes: Attributes): void;
  refresh(): void;
}

/** A question's attributes in their standard spelling, with defaults left out. */
function attributesOf({ game, position, misere, solver, order, opening }: Description): Attributes {
  return {
    game,
    n: typeof position === "number" ? String(position) : null,
    piles: typeof position === "number" ? null : position.join(","),
    misere: misere ? "" : null,
    solver: solver === "auto" ? null : solver,
    order: order === "smallest-first" ? null : order,
    opening: spell(opening) || null,
  };
}

export class Session {
  readonly requests: Requests;
  readonly playback: Playback;
  readonly refresh: () => void;
  /** Why the reader's last change was not made. */
  refusal: Failure | undefined;
  /** The last question that could be read, which keeps the form filled while the next is checked. */
  lastGood: Description | undefined;
  readonly #host: Host;
  readonly #remembered = new Map<string, { scope: string; value: unknown }>();
  #checking: AbortController | undefined;

  constructor(host: Host) {
    this.#host = host;
    this.refresh = host.refresh;
    this.requests = new Requests(host.refresh);
    this.playback = new Playback(host.refresh);
  }

  get attributes(): Attributes {
    return this.#host.read();
  }

  /** Equal for as long as the same game is on the table, however its attributes are spelled. */
  get positionKey(): string {
    return JSON.stringify([this.lastGood?.game, this.lastGood?.position, this.lastGood?.misere]);
  }

  /** Changes as soon as the game's attributes do, before the engine has read them. */
  get writtenKey(): string {
    const { attributes } = this;
    return JSON.stringify(POSITION_ATTRIBUTES.map((name) => attributes[name]));
  }

  /** A view's own state, made afresh when `scope` changes. */
  remember<Value>(name: string, scope: string, create: () => Value): Value {
    if (this.#remembered.get(name)?.scope !== scope) this.#remembered.set(name, { scope, value: create() });
    return this.#remembered.get(name)?.value as Value;
  }

  forget(name: string): void {
    this.#remembered.delete(name);
  }

  /** Sets the reader's last change aside, since the page has asked something newer. */
  supersede(): void {
    this.#checking?.abort();
    this.refusal = undefined;
    this.requests.isWanted = false;
    this.playback.abandon();
  }

  /** Makes a change for the reader. A new question is checked first, so a bad one costs nothing. */
  async commit(changes: Attributes, { thenPlay = false } = {}): Promise<void> {
    if (!QUESTION_ATTRIBUTES.some((name) => name in changes)) return this.#host.write(changes);
    const movesPosition = POSITION_ATTRIBUTES.some((name) => name in changes);
    const wanted = { step: null, ...(movesPosition && { opening: null }), ...changes };
    this.#checking?.abort();
    this.#checking = new AbortController();
    const { signal } = this.#checking;
    try {
      const description = await ask("describe", questionOf({ ...this.attributes, ...wanted }), { signal });
      this.#host.write({ ...wanted, ...attributesOf(description) });
      this.supersede();
      this.forget("draft");
      this.requests.provide("describe", questionOf(this.attributes), description);
      this.requests.insist();
      if (thenPlay && !prefersStillness()) {
        this.playback.goTo(0);
        this.playback.play();
      }
    } catch (error) {
      if (signal.aborted) return;
      const failure = toFailure(error);
      // A solver that was chosen for the old rules should not stand in the way of new ones.
      if (failure.key === "solver" && !("solver" in changes))
        return this.commit({ ...changes, solver: null }, { thenPlay });
      this.refusal = failure;
      this.refresh();
    }
  }
}
