// An attribute that is a whole number within a range, read as n is, and the field in which the reader changes it.

import "../../words/en/pattern.js";
import type { Problem } from "../../engine/protocol.js";
import { phrase } from "../../words/say.js";
import { type ActionRequest, done, type Offer, type Request } from "./requests.js";
import { blamesText, problemWith } from "./settings.js";
import type { State } from "./state.js";

export class WholeNumber {
  /** What has been typed and not yet accepted, and why not. */
  draft: string | undefined;
  refusal: Problem | undefined;
  readonly #check: ActionRequest;
  #written: string | null | undefined;
  /** The attribute's text when the field last set it. */
  #own: string | undefined;
  #submitted: string | undefined;
  /** How the engine read that text. */
  #reply: Request<number> | undefined;

  constructor(
    private readonly state: State,
    readonly name: "up-to" | "row-width" | "modulus",
    /** Known from the start, since the reader may type before the map is drawn. */
    private limit: number,
  ) {
    this.#check = state.requests.forAction();
  }

  value(standard: number, limit = this.limit): Request<number> {
    const text = this.state.attributes[this.name];
    const isReplaced = this.#written !== undefined && text !== this.#written && text !== this.#own;
    if (isReplaced) this.discard();
    const isNewLimit = limit !== this.limit;
    [this.limit, this.#written] = [limit, text];
    // A refusal names the limit, and the same text may suit the new one.
    if (isNewLimit && this.refusal && this.#reply) {
      this.refusal = this.#objection(this.#reply);
      if (!this.refusal) this.#submitted = undefined;
    }
    if (!text) return done(standard);
    const request = this.state.requests.use("number", { text });
    const problem = this.#objection(request);
    if (!problem) return request;
    const offer: Offer =
      this.name === "up-to" && problem.code === "too-large"
        ? { kind: "range", changes: { "up-to": String(limit) } }
        : { kind: "default", changes: { [this.name]: null } };
    return { state: "failed", problem, offer };
  }

  /** Whether the field holds text that has not been tried yet. */
  get isUntried(): boolean {
    return this.draft !== this.#submitted;
  }

  discard(): void {
    this.draft = this.refusal = this.#own = this.#submitted = undefined;
  }

  readonly type = (text: string): void => {
    this.#check.cancel();
    if (this.refusal) this.refusal = this.#submitted = undefined;
    this.draft = text;
    this.state.refresh();
  };

  /** Takes each value as it is typed, and waits out an empty field. A refusal stays until the next reply, so as not to blink. */
  readonly typeAndUse = (text: string): void => {
    this.draft = text;
    if (text.trim()) this.#use(text);
    else this.type(text);
  };

  readonly submit = (): void => {
    if (this.draft !== undefined) this.#use(this.draft);
  };

  /** Resolves to false if the text is newly refused. */
  async useIfTyped(): Promise<boolean> {
    const { draft } = this;
    return this.isUntried && draft !== undefined ? new Promise((resolve) => this.#use(draft, resolve)) : true;
  }

  #use(text: string, onSettled?: (isAccepted: boolean) => void): void {
    const { requests } = this.state;
    const settle = (request: Request<number>): void => {
      [this.refusal, this.#submitted, this.#reply] = [this.#objection(request), text, request];
      this.state.refresh();
      onSettled?.(!this.refusal);
      if (this.refusal || request.state !== "done") return;
      this.#own = String(request.value);
      requests.provide("number", { text: this.#own }, request.value);
      this.state.set({ [this.name]: this.#own });
      requests.insist();
    };
    this.#check.run(
      "number",
      { text },
      (value) => settle(done(value)),
      (problem) => settle({ state: "failed", problem }),
    );
  }

  #objection(request: Request<number>): Problem | undefined {
    const { limit } = this;
    const range = phrase(`map.range.${this.name}`, { limit });
    if (request.state === "failed") {
      const { code, sentences } = request.problem;
      return blamesText(request.problem) ? problemWith(code, this.name, ...sentences, range) : request.problem;
    }
    if (request.state !== "done" || (request.value >= 1 && request.value <= limit)) return undefined;
    const cause = phrase("map.outOfRange", { value: request.value });
    if (request.value < 1) return problemWith("invalid-input", this.name, cause, range);
    return { ...problemWith("too-large", this.name, cause, range), limit };
  }
}
