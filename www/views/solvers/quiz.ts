// Stops before each value and asks the reader for it.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Step, Trace } from "../../engine/results.js";
import { digits, outcome } from "../../words.js";
import type { Frame } from "../frame.js";
import { isSearch } from "./replay.js";

export interface Score {
  right: number;
  asked: number;
  /** How the last answer went, and the step that it led to. */
  latest?: { step: number; feedback: string };
}

/** The value that the step after `index` would give away. */
export function questionAfter(trace: Trace, index: number): Extract<Step, { kind: "fill" | "return" }> | undefined {
  const step = trace.steps[index + 1];
  return step?.kind === "fill" || (step?.kind === "return" && isSearch(trace)) ? step : undefined;
}

export function quiz(frame: Frame, trace: Trace, score: Score): TemplateResult {
  const { playback } = frame.session;
  const { step } = playback;
  const question = questionAfter(trace, step);
  const answer = (wins: boolean): void => {
    if (!question) return;
    const isRight = wins === question.wins;
    const feedback = `${isRight ? "Right" : "No"}: ${digits(question.position)} is ${outcome(question.wins)}.`;
    frame.set(score, {
      right: score.right + Number(isRight),
      asked: score.asked + 1,
      latest: { step: step + 1, feedback },
    });
    playback.goTo(step + 1);
  };
  const feedback = score.latest && score.latest.step <= step ? score.latest.feedback : "";
  const button = (label: string, wins: boolean): TemplateResult =>
    html`<button aria-disabled=${!question} @click=${() => answer(wins)}>${label}</button>`;
  return html`<div class="quiz row">
    <p><b>${feedback && frame.say(feedback)}</b>
      ${question ? frame.say(`Is ${digits(question.position)} winning or losing for the player to move?`) : "Step on to the next question."}</p>
    ${button("Winning", true)}${button("Losing", false)}
    ${score.asked > 0 ? html`<span class="quiet">${score.right} of ${score.asked} right</span>` : nothing}
  </div>`;
}
