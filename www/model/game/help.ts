// Records whether the reader took help in their own game, so that events can report an unaided win.

import { switched } from "../figure/attributes.js";
import type { CurrentQuestion } from "../figure/current-question.js";
import type { State } from "../figure/state.js";

export class Help {
  #isTaken = false;

  constructor(
    private readonly state: State,
    private readonly question: CurrentQuestion,
  ) {}

  get wasTaken(): boolean {
    return this.#isTaken || this.question.wasShown;
  }

  take(kind: "hint" | "undo"): void {
    this.#isTaken = true;
    this.state.host.emit("takeaway-help", { kind });
  }

  readonly showHints = (isWanted: boolean): void => {
    if (isWanted) this.state.host.emit("takeaway-help", { kind: "hint" });
    this.state.set({ hints: switched(isWanted) });
  };

  /** Call for each turn on show. Hints count as help even where the author turned them on. */
  witness(hasHints: boolean): void {
    this.#isTaken ||= hasHints;
  }

  /** Clears the record for a new game. */
  forgive(): void {
    this.#isTaken = false;
  }
}
