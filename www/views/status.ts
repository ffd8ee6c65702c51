// What stands in for an answer that is on its way, refused or waiting for a click.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Failure } from "../engine/protocol.js";
import type { Progress } from "../engine/query.js";
import type { Unanswered } from "../state/requests.js";
import { digits, wait } from "../words.js";
import { problem } from "./controls.js";
import type { Frame } from "./frame.js";

function working(frame: Frame, { fraction, secondsLeft }: Progress): TemplateResult {
  const estimate = secondsLeft === null ? "" : `, about ${wait(secondsLeft)} left`;
  frame.say("Working.");
  return html`<div class="status" part="progress">
    <progress aria-label="Progress" .value=${fraction}></progress>
    <p>Working: ${Math.floor(fraction * 100)}%${estimate}</p>
    <button @click=${frame.session.requests.cancel}>Cancel</button>
  </div>`;
}

export function refusal(frame: Frame, failure: Failure, offer?: unknown): TemplateResult {
  frame.emit("takeaway-error", failure.message, failure);
  const retry = html`<button @click=${frame.session.requests.insist}>Try again</button>`;
  return html`<div class="status" part="error">
    ${problem(failure.message)}${failure.code === "engine-failed" ? retry : offer}
  </div>`;
}

/** A button that moves to the largest n that a view can show. */
export function offerLimit(frame: Frame, limit: number | undefined): unknown {
  if (limit === undefined) return nothing;
  const accept = (): unknown => frame.session.commit({ n: String(limit), piles: null });
  return html`<button @click=${accept}>Show n = ${digits(limit)}</button>`;
}

export function status(frame: Frame, request: Unanswered, offer?: unknown): unknown {
  if (request.state === "working") return request.progress ? working(frame, request.progress) : nothing;
  if (request.state === "failed") return refusal(frame, request.failure, offer);
  const isSlow = request.state === "slow";
  return html`<div class="status">
    <p>${frame.say(isSlow ? `This takes about ${wait(request.seconds)} of work.` : "Cancelled.")}</p>
    <button class="primary" data-heir @click=${frame.session.requests.insist}>${isSlow ? "Start" : "Carry on"}</button>
  </div>`;
}
