// The help that a reader takes in their own game, so that a win can be told from an honest one.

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

  /** For each turn on show. Hints count even where the author turned them on. */
  witness(hasHints: boolean): void {
    this.#isTaken ||= hasHints;
  }

  /** For a new game. */
  forgive(): void {
    this.#isTaken = false;
  }
}
