// The position that the reader points at in a call tree, and the call that they have zoomed in on.

import type { Call } from "./calls.js";

export class CallSelection {
  /** The position whose calls stand out in the overview. */
  pointed: number | undefined;
  /** The call that is seen from close up. `current` is whichever the run has come to. */
  focus: Call | "current" | undefined;

  constructor(private readonly onChange: () => void) {}

  point(position: number | undefined): void {
    if (position === this.pointed) return;
    this.pointed = position;
    this.onChange();
  }

  zoomTo(focus: CallSelection["focus"]): void {
    [this.focus, this.pointed] = [focus, undefined];
    this.onChange();
  }
}
