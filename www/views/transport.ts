// Play, pause, step, scrub and speed.

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { digits } from "../words.js";
import { type Option, select, textOf } from "./controls.js";
import type { Frame } from "./frame.js";

const SPEEDS = [0.5, 1, 2, 4, 16];
const ICONS = {
  "Back to the start": "M3 3h2v10H3zM13 3v10L6 8z",
  "Previous step": "M10 2.6 11.4 4l-4 4 4 4-1.4 1.4L4.6 8z",
  Play: "M4.5 2.5v11L13.5 8z",
  Pause: "M4 3h3v10H4zM9 3h3v10H9z",
  "Next step": "M6 2.6 4.6 4l4 4-4 4L6 13.4 11.4 8z",
};

function iconButton(name: keyof typeof ICONS, isUsable: boolean, action: () => void, className = ""): TemplateResult {
  // Not `disabled`, which would throw the keyboard's focus away at either end.
  return html`<button class="icon ${className}" aria-label=${name} title=${name} aria-disabled=${!isUsable} @click=${() => isUsable && action()}>
    <svg viewBox="0 0 16 16" aria-hidden="true"><path d=${ICONS[name]} /></svg>
  </button>`;
}

export function transport({ session, settings }: Frame): unknown {
  if (settings.controls === "none") return nothing;
  const { playback } = session;
  const { step, last, isPlaying, isWaiting } = playback;
  const speeds = [...new Set([...SPEEDS, settings.speed])].sort((one, other) => one - other);
  const keys: Record<string, () => void> = {
    ArrowLeft: playback.previous,
    ArrowRight: playback.next,
    Home: () => playback.seek(0),
    End: () => playback.seek(last),
  };
  const onKey = (event: KeyboardEvent): void => {
    const target = event.target as Element;
    const action = event.key === " " && target.matches("input") ? playback.toggle : keys[event.key];
    if (!action || target.matches("select") || event.altKey || event.metaKey) return;
    event.preventDefault();
    action();
  };
  return html`<div class="transport" part="playback" role="group" aria-label="Playback" @keydown=${onKey}>
    ${iconButton("Back to the start", step > 0, playback.restart)}
    ${iconButton("Previous step", step > 0, playback.previous)}
    ${iconButton(isPlaying ? "Pause" : "Play", last > 0, playback.toggle, "primary")}
    ${iconButton("Next step", step < last && !isWaiting, playback.next)}
    <div class="scrub">
      <input type="range" aria-label="Step" aria-valuetext="${digits(step)} of ${digits(last)}" max=${last}
        .value=${live(String(step))} @input=${(event: Event) => playback.seek(Number(textOf(event)))} />
      <span class="quiet" aria-hidden="true" .style=${`min-width:${2 * digits(last).length + 2}ch`}>${digits(step)} / ${digits(last)}</span>
    </div>
    ${select(
      "Speed",
      speeds.map((speed): Option<string> => [String(speed), `${speed}×`]),
      String(settings.speed),
      (speed) => session.commit({ speed }),
      "speed",
    )}
  </div>`;
}
