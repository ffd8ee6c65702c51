// The whole figure: form, verdict, tabs and the chosen view.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Description } from "../engine/results.js";
import { type Attribute, CHOICES, questionOf, type Settings } from "../state/settings.js";
import { capitalise } from "../words.js";
import { form } from "./form.js";
import type { Frame } from "./frame.js";
import { patternView } from "./pattern/view.js";
import { playView } from "./play.js";
import { solversView } from "./solvers/view.js";
import { refusal, status } from "./status.js";
import { askVerdict, verdict } from "./verdict.js";
import { watchView } from "./watch.js";

const TAB_KEYS: Record<string, (index: number) => number> = {
  ArrowLeft: (index) => index - 1,
  ArrowRight: (index) => index + 1,
  Home: () => 0,
  End: () => -1,
};

function tabs({ session, settings }: Frame): TemplateResult {
  // An opening that was picked to be watched would otherwise be forced on whoever plays.
  const dropped = session.lastGood?.opening.length ? { opening: null } : {};
  const open = (view: Settings["view"]): unknown =>
    view === settings.view || session.commit({ view, step: null, ...dropped });
  const onKey = (event: KeyboardEvent): void => {
    const index = TAB_KEYS[event.key]?.(CHOICES.view.indexOf(settings.view));
    if (index === undefined) return;
    event.preventDefault();
    const tab = [...(event.currentTarget as Element).querySelectorAll("button")].at(index % CHOICES.view.length);
    tab?.focus();
    tab?.click();
  };
  const tab = (view: Settings["view"]): TemplateResult =>
    html`<button role="tab" id="tab-${view}" aria-selected=${view === settings.view} aria-controls="view"
      tabindex=${view === settings.view ? 0 : -1} @click=${() => open(view)}>${capitalise(view)}</button>`;
  return html`<div class="tabs" part="tabs" role="tablist" aria-label="View" @keydown=${onKey}>${CHOICES.view.map(tab)}</div>`;
}

function answer(frame: Frame, description: Description): TemplateResult {
  const { view, controls } = frame.settings;
  const request = askVerdict(frame, description);
  const views = {
    watch: () => request.value && watchView(frame, description, request.value),
    play: () => request.value && playView(frame, description),
    solvers: () => solversView(frame, description),
    pattern: () => patternView(frame, description),
  };
  const wouldTell = frame.isSecret && (view === "solvers" || view === "pattern");
  const hasTabs = controls === "full";
  return html`${verdict(frame, description, request)}${hasTabs ? tabs(frame) : nothing}
    <div id="view" class="view" role=${hasTabs ? "tabpanel" : nothing} aria-labelledby=${hasTabs ? `tab-${view}` : nothing}>
      ${wouldTell ? html`<p class="quiet">This view would give the answer away.</p>` : views[view]()}
    </div>`;
}

function content(frame: Frame): TemplateResult {
  const { session, settings } = frame;
  if (settings.problem) {
    const reset = (): unknown => session.commit({ [settings.problem?.key as Attribute]: null });
    return refusal(frame, settings.problem, html`<button @click=${reset}>Use the default</button>`);
  }
  const request = frame.use("describe", questionOf(session.attributes));
  session.lastGood = request.value ?? session.lastGood;
  const failure = request.state === "failed" ? request.failure : undefined;
  // A failure without a key is the engine's, and no form can mend it.
  const mendable = failure?.key && settings.controls === "full" ? failure : undefined;
  const top =
    settings.controls === "full"
      ? form(frame, mendable)
      : html`<p class="rule" part="rule">${session.lastGood?.rule}</p>`;
  const fallback = failure && !failure.key ? html`<slot></slot>` : nothing;
  const body = request.state === "done" ? answer(frame, request.value) : mendable ? nothing : status(frame, request);
  return html`${failure && !mendable ? nothing : top}
    <div class="body ${request.state === "working" ? "reserved" : ""}" tabindex="-1">${body}${fallback}</div>`;
}

export function shell(frame: Frame): TemplateResult {
  return html`<div class="frame ${frame.isDark ? "dark" : "light"}" part="frame" lang="en" dir="ltr">${content(frame)}</div>`;
}
