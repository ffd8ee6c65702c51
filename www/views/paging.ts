// Long lists, a page at a time.

import { html, nothing } from "lit-html";
import { digits } from "../words.js";
import type { Frame } from "./frame.js";

const PAGE = 400;

/** The page of `items` on show, and the buttons that turn it. It goes back to the first when `scope` changes. */
export function paged<Item>(frame: Frame, scope: string, items: Item[]): { shown: Item[]; pager: unknown } {
  const state = frame.session.remember("page", scope, () => ({ first: 0 }));
  const shown = items.slice(state.first, state.first + PAGE);
  const turn = (label: string, first: number): unknown => {
    const exists = first >= 0 && first < items.length;
    return html`<button aria-disabled=${!exists} @click=${() => exists && frame.set(state, { first })}>${label}</button>`;
  };
  const pager = html`<div class="row">
    ${turn("Smaller", state.first - PAGE)}${turn("Larger", state.first + PAGE)}
    <span class="quiet">${digits(state.first + 1)}–${digits(state.first + shown.length)} of ${digits(items.length)}</span>
  </div>`;
  return { shown, pager: items.length > PAGE ? pager : nothing };
}
