// Check my program: the first n that a reader's own answers get wrong.

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Description, Grade } from "../../engine/results.js";
import { counted, digits, playerAt } from "../../words.js";
import { textOf } from "../controls.js";
import type { Frame } from "../frame.js";
import { status } from "../status.js";

interface Paper {
  text: string;
  handedIn?: { answers: string; from?: number } | undefined;
}

function result(frame: Frame, paper: Paper, { count, from, wrongCount, firstWrong }: Grade): TemplateResult {
  const said = (sentence: string, actions?: unknown): TemplateResult =>
    html`<div class="row"><p>${frame.say(sentence)}</p>${actions}</div>`;
  if (from === null) {
    const start = (n: number): TemplateResult =>
      html`<button @click=${() => frame.set(paper, { handedIn: paper.handedIn && { ...paper.handedIn, from: n } })}>n = ${n}</button>`;
    return said("Which n is your first answer for?", [start(0), start(1)]);
  }
  const span = `n = ${digits(from)} to ${digits(from + count - 1)}`;
  if (!firstWrong) return said(`No mistakes in ${counted(count, "answer")}, for ${span}.`);
  const [n, wins] = firstWrong;
  const explain = (): unknown =>
    frame.session.commit({ view: "watch", n: String(n), solver: null }, { thenPlay: true });
  const truth = `${playerAt(frame.settings.players, wins ? 0 : 1)} wins, so it should be ${wins}`;
  return said(
    `The first wrong answer is at n = ${digits(n)}: ${truth}. Wrong in all: ${digits(wrongCount)} of ${digits(count)}, for ${span}.`,
    html`<button class="primary" @click=${explain}>See why</button>`,
  );
}

export function checkMyProgram(frame: Frame, { game, misere }: Description): TemplateResult {
  const paper = frame.session.remember<Paper>("paper", "", () => ({ text: "" }));
  const request = paper.handedIn && frame.use("grade", { game, misere, ...paper.handedIn });
  return html`<div class="section" part="check">
    <p class="heading">Check my program</p>
    <div class="field">
      <label for="answers">Paste its answers for n = 1, 2, 3, …</label>
      <textarea id="answers" rows="3" spellcheck="false" placeholder="true false true …, WLW…, 1 0 1 …, or a printed array"
        .value=${live(paper.text)} @input=${(event: Event) => frame.set(paper, { text: textOf(event), handedIn: undefined })}></textarea>
    </div>
    <p><button @click=${() => frame.set(paper, { handedIn: { answers: paper.text } })}>Check</button></p>
    ${!request ? nothing : request.state === "done" ? result(frame, paper, request.value) : status(frame, request)}
  </div>`;
}
