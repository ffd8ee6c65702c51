// The reader's actions on the playback cursor. The step is written to the `step` attribute, so links keep it.

import { prefersStillness } from "./playback.js";
import type { ActionRequest } from "./requests.js";
import { readSettings, type Settings } from "./settings.js";
import type { State } from "./state.js";

export function isMeantToStep({ show, autoplay, step }: Settings, has: (panel: string) => boolean): boolean {
  return !show || has("playback") || has("quiz") || (autoplay && !prefersStillness()) || step !== null;
}

export class Stepper {
  readonly #reading: ActionRequest;

  constructor(private readonly state: State) {
    this.#reading = state.requests.forAction();
  }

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
      this.state.wantedInView = "step";
      this.state.set({ step: null });
    }
  };

  readonly previous = (): void => this.seek(this.state.playback.step - 1);

  readonly next = (): void => {
    this.state.showStep();
    this.seek(this.state.playback.step + 1);
  };

  readonly restart = (): void => {
    this.state.playback.restart();
    this.seek(0);
  };

  seek(step: number): void {
    this.state.playback.seek(step);
    this.keep();
  }

  /** Goes to the step that the page has written. One that cannot be read is named by the next redraw. */
  follow(text: string): void {
    const { playback } = this.state;
    const { step, isPending } = readSettings({ step: text });
    this.#reading.cancel();
    if (isPending)
      this.#reading.run(
        "number",
        { text },
        (read) => playback.goTo(read),
        () => playback.goTo(0),
      );
    else playback.goTo(step ?? 0);
  }

  keep(): void {
    this.state.set({ step: String(this.state.playback.wantedStep) });
  }
}
