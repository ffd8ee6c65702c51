// The map of positions: one cell each, read by pointer or keyboard.

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { counted, digits, outcome } from "../../words.js";
import { badge, textOf } from "../controls.js";
import type { Frame } from "../frame.js";
import { countBelow, isLosing, type Pattern } from "./data.js";
import { cornerOf, geometryOf, MAP_HEIGHT, offsetAt, paint } from "./paint.js";

const LISTED_POSITIONS = 200;
const SHADES = {
  losing: "",
  nim: "; a stronger shade is a larger nim-value",
  length: "; a stronger shade is a longer game",
};

/** What each canvas shows, so that moving the cursor does not paint it again. */
const painted = new WeakMap<HTMLCanvasElement, unknown[]>();

function reading(pattern: Pattern, position: number): string {
  const value = pattern.values?.[position];
  const detail =
    value === undefined
      ? ""
      : pattern.of === "nim"
        ? `, with nim-value ${digits(value)}`
        : `, and the game lasts ${counted(value, "move")}`;
  return `${digits(position)} is ${outcome(!isLosing(pattern, position))} for the player to move${detail}.`;
}

export function map(frame: Frame, pattern: Pattern, n: number, row: number): TemplateResult {
  const { session, width, isDark } = frame;
  const { first, last, losing, values } = pattern;
  const geometry = geometryOf(row, last, width);
  const { strip, page, cell } = geometry;
  const state = session.remember("map", session.positionKey, () => ({
    cursor: n,
    start: session.remember("map-start", "", () => ({ at: 0 })),
  }));
  const cursor = Math.max(first, Math.min(state.cursor, last));
  const lastStart = Math.max(0, (Math.floor(last / strip) + 1) * strip - page);
  // The window moves only as far as keeps the cursor in it.
  const cursorStrip = cursor - (cursor % strip);
  const start = Math.min(
    Math.max(state.start.at - (state.start.at % strip), cursorStrip + strip - page),
    cursorStrip,
    lastStart,
  );
  state.start.at = start;

  frame.effects.push((root) => {
    const canvas = root.querySelector("canvas");
    const inputs = [losing, values, row, start, width, isDark];
    if (!canvas || painted.get(canvas)?.every((input, index) => input === inputs[index])) return;
    painted.set(canvas, inputs);
    paint(canvas, pattern, geometry, start);
  });

  const solve = (position: number): unknown => session.commit({ n: String(position) });
  const under = (event: MouseEvent, action: (position: number) => unknown): void => {
    const position = start + (offsetAt(geometry, { x: event.offsetX, y: event.offsetY }) ?? Number.NaN);
    if (position >= first && position <= last) action(position);
  };
  const point = (position: number): void => frame.set(state, { cursor: position });
  const jumps: Record<string, number> = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -row,
    ArrowDown: row,
    PageUp: -page,
    PageDown: page,
    Home: -last,
    End: last,
  };
  const onKey = (event: KeyboardEvent): void => {
    const jump = jumps[event.key];
    if (jump) point(cursor + jump);
    else if (event.key === "Enter" || event.key === " ") solve(cursor);
    else return;
    event.preventDefault();
  };
  const scroll = (event: Event): void => {
    state.start.at = Number(textOf(event));
    point(state.start.at);
  };

  const end = Math.min(start + page - 1, last);
  const span = `${digits(Math.max(first, start))} to ${digits(end)}`;
  const shown = losing.subarray(countBelow(losing, start), countBelow(losing, end + 1));
  const listed = Array.from(shown.subarray(0, LISTED_POSITIONS), String).join(", ");
  const { x, y } = cornerOf(geometry, cursor - start);
  return html`<div class="map" part="map">
      <canvas tabindex="0" role="application" aria-label="Map of positions ${span}. The arrow keys read a cell, and Enter solves it."
        .style=${`width:${width}px;height:${MAP_HEIGHT}px`} @keydown=${onKey}
        @pointermove=${(event: MouseEvent) => under(event, point)} @click=${(event: MouseEvent) => under(event, solve)}></canvas>
      <div class="cursor" .style=${`left:${x}px;top:${y}px;width:${cell}px;height:${cell}px`}></div>
    </div>
    ${lastStart > 0 ? html`<input type="range" aria-label="Part of the map" aria-valuetext=${span} max=${lastStart} step=${strip} .value=${live(String(start))} @input=${scroll} />` : nothing}
    <p class="reading" part="caption">${frame.say(reading(pattern, cursor))}</p>
    <p class="legend quiet">${badge(true, "winning")}${badge(false, "losing")}<span>Choose a cell to solve it${SHADES[pattern.of]}.</span></p>
    <details>
      <summary>The map as text</summary>
      <p class="quiet">From ${span} there are ${counted(shown.length, "losing position")}: ${listed}${shown.length > LISTED_POSITIONS ? ", …" : "."}</p>
    </details>`;
}
