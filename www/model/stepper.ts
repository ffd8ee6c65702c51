// The cursor in the reader's hands. Where they leave it is the `step` attribute, and so part of a link.

import { prefersStillness } from "./playback.js";
import type { Settings } from "./settings.js";
import type { State } from "./state.js";

export function isMeantToStep({ show, autoplay, step }: Settings, has: (panel: string) => boolean): boolean {
  return !show || has("playback") || has("quiz") || (autoplay && !prefersStillness()) || step !== null;
}

export class Stepper {
  constructor(private readonly state: State) {}

  /** Whether the figure shows one step, rather than the whole line or the finished run. */
  get isStepping(): boolean {
    const { settings, makeup, playback } = this.state;
    return isMeantToStep(settings, makeup.has) || playback.isMoved;
  }

  readonly toggle = (): void => {
    const { playback } = this.state;
    if (playback.isPlaying) this.seek(playback.step);
    else {
      playback.play();
      this.state.set({ step: null });
    }
  };

  readonly previous = (): void => this.seek(this.state.playback.step - 1);

  readonly next = (): void => {
    const { step, isWaiting } = this.state.playback;
    this.seek(isWaiting ? step : step + 1);
  };

  seek(step: number): void {
    this.state.playback.seek(step);
    this.keep();
  }

  keep(): void {
    this.state.set({ step: String(this.state.playback.step) });
  }
}
