// Play, pause, step, scrub and speed.

import "../../styles/playback.css";
import "../../words/en/playback.js";
import type { VNode } from "preact";
import type { Model } from "../../model/figure/model.js";
import { Button, type Option, Select, textOf } from "../../ui/controls.js";
import { digits } from "../../words/numbers.js";
import { say } from "../../words/say.js";

const SPEEDS = [0.5, 1, 2, 4, 16];
export const ROW = 36;
const ICONS = {
  restart: "M3 3h2v10H3zM13 3v10L6 8z",
  previous: "M10 2.6 11.4 4l-4 4 4 4-1.4 1.4L4.6 8z",
  play: "M4.5 2.5v11L13.5 8z",
  pause: "M4 3h3v10H4zM9 3h3v10H9z",
  next: "M6 2.6 4.6 4l4 4-4 4L6 13.4 11.4 8z",
};

function icon(kind: keyof typeof ICONS, action: (() => void) | false, look = ""): VNode {
  const name = say(`playback.${kind}`);
  return (
    <Button class={`icon ${look}`} aria-label={name} title={name} action={action}>
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d={ICONS[kind]} />
      </svg>
    </Button>
  );
}

/** The usual speeds, and the present one. */
export function speedOptions(present: number): Option<string>[] {
  const speeds = [...new Set([...SPEEDS, present])].sort((one, other) => one - other);
  return speeds.map((speed) => [String(speed), `${digits(speed)}×`]);
}

export function transport({ playback, stepper, settings, set }: Model): VNode {
  const { step, last, isPlaying, isWaiting } = playback;
  const keys: Record<string, () => void> = {
    ArrowLeft: stepper.previous,
    ArrowRight: stepper.next,
    Home: stepper.restart,
    End: () => stepper.seek(last),
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const target = event.target as Element;
    const action = event.key === " " && target.matches("input") ? stepper.toggle : keys[event.key];
    if (!action || target.matches("select") || event.altKey || event.metaKey) return;
    event.preventDefault();
    action();
  };
  return (
    <div class="transport" role="group" aria-label={say("playback.label")} onKeyDown={onKeyDown}>
      {icon("restart", step > 0 && stepper.restart)}
      {icon("previous", step > 0 && stepper.previous)}
      {icon(isPlaying ? "pause" : "play", last > 0 && stepper.toggle, "primary")}
      {icon("next", step < last && !isWaiting && stepper.next)}
      <input
        type="range"
        aria-label={say("playback.step")}
        aria-valuetext={say("playback.place", { step, last })}
        max={last}
        value={step}
        onInput={(event) => {
          playback.seek(Number(textOf(event)));
          // A quiz stops the cursor short of where it was dragged.
          event.currentTarget.value = String(playback.wantedStep);
        }}
        onChange={() => stepper.keep()}
      />
      <span class="count" aria-hidden="true" style={{ minWidth: `${2 * digits(last).length + 2}ch` }}>
        {digits(step)} / {digits(last)}
      </span>
      <Select
        id="speed"
        label={say("playback.speed")}
        options={speedOptions(settings.speed)}
        chosen={String(settings.speed)}
        choose={(speed) => set({ speed })}
      />
    </div>
  );
}
