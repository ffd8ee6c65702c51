// The positions of a game as one run of text, which copies as "7 → 3 → 2 → 1 → 0".

import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import type { Position } from "../engine/results.js";
import { positionText } from "../words.js";
import type { Frame } from "./frame.js";

/** Done by hand, since redrawing 10,000 positions for each step would be slow. */
function markCurrent(root: ShadowRoot, step: number): void {
  const box = root.querySelector(".line");
  const [old, current] = [box?.querySelector("[aria-current]"), box?.children[step]];
  if (!box || !(current instanceof HTMLElement) || old === current) return;
  old?.removeAttribute("aria-current");
  current.setAttribute("aria-current", "step");
  // Not scrollIntoView, which would scroll the host page too.
  box.scrollTop = current.offsetTop - (current.offsetTop % Number.parseFloat(getComputedStyle(box).lineHeight));
}

export function line(
  frame: Frame,
  positions: Position[],
  step: number,
  choose?: (step: number) => void,
): TemplateResult {
  frame.effects.push((root) => markCurrent(root, step));
  const onClick = ({ target, currentTarget }: Event): void => {
    const index = [...(currentTarget as Element).children].indexOf(target as Element);
    if (index >= 0) choose?.(index);
  };
  const spans = (): unknown =>
    positions.map((position, index) => html`${index > 0 ? " → " : nothing}<span>${positionText(position)}</span>`);
  return html`<p class="line ${choose ? "clickable" : ""}" part="line" role="group" aria-label="Line of play" tabindex="0" @click=${onClick}>${guard([positions], spans)}</p>`;
}
