// Small controls that several views share.

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";

export type Option<Value extends string> = readonly [value: Value, label: string];

export function textOf(event: Event): string {
  return (event.target as HTMLInputElement).value;
}

/** In a sandboxed frame a form never submits, so Enter is handled directly. */
function onEnter(action: () => void): (event: KeyboardEvent) => void {
  return (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    action();
  };
}

export function select<Value extends string>(
  label: string,
  options: readonly Option<Value>[],
  chosen: string,
  choose: (value: Value) => void,
  className = "inline",
): TemplateResult {
  const id = `choose-${label.toLowerCase().replaceAll(" ", "-")}`;
  return html`<div class=${className}>
    <label for=${id}>${label}</label>
    <select id=${id} @change=${(event: Event) => choose(textOf(event) as Value)}>
      ${options.map(([value, text]) => html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`)}
    </select>
  </div>`;
}

export function checkbox(label: string, isChecked: boolean, change: (isChecked: boolean) => void): TemplateResult {
  return html`<label class="check">
    <input type="checkbox" .checked=${live(isChecked)} @change=${() => change(!isChecked)} />${label}
  </label>`;
}

export function chips<Value extends string>(
  label: string,
  options: readonly Option<Value>[],
  chosen: string,
  choose: (value: Value) => void,
): TemplateResult {
  return html`<div class="chips" role="group" aria-label=${label}>
    ${options.map(([value, text]) => html`<button aria-pressed=${value === chosen} @click=${() => choose(value)}>${text}</button>`)}
  </div>`;
}

export interface TextField {
  id: string;
  label: string;
  text: string;
  type(text: string): void;
  enter(): void;
  isRefused?: boolean;
  isNumeric?: boolean;
  example?: string;
}

/** A refused field points at the message whose id is its own with "-problem" added. */
export function textField({ id, label, text, type, enter, isRefused, isNumeric, example }: TextField): TemplateResult {
  return html`<div class="field ${id}">
    <label for=${id}>${label}</label>
    <input id=${id} type="text" autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint="go"
      inputmode=${isNumeric ? "numeric" : "text"} placeholder=${example ?? nothing}
      aria-invalid=${isRefused ? "true" : nothing} aria-describedby=${isRefused ? `${id}-problem` : nothing}
      .value=${live(text)} @input=${(event: Event) => type(textOf(event))} @keydown=${onEnter(enter)} />
  </div>`;
}

export function problem(message: string | undefined, id?: string): TemplateResult | typeof nothing {
  return message ? html`<p class="problem" role="alert" id=${id ? `${id}-problem` : nothing}>${message}</p>` : nothing;
}

/** Colour, shape and word together, the same in every view. */
export function badge(wins: boolean, text: string): TemplateResult {
  return html`<span class="badge ${wins ? "wins" : "loses"}">${text}</span>`;
}

export function player(name: string, side: number): TemplateResult {
  return html`<bdi class=${side % 2 === 0 ? "first" : "second"}>${name}</bdi>`;
}
