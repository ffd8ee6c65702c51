// The reader's guess at where the first player wins. The one that is tested is the `guess` attribute.

import type { Check } from "../engine/results.js";
import type { Duties } from "./model.js";
import type { Question } from "./question.js";
import { andThen, type Request, SECRET } from "./requests.js";
import type { State } from "./state.js";

export class Guess implements Duties {
  /** Whether the reader asked for a test of nothing. */
  isMissing = false;
  /** Stands for the reader's last press of Test, whose reply is brought into view. */
  asking: object | undefined;
  #draft: string | undefined;
  #written: string | null | undefined;

  constructor(
    private readonly state: State,
    private readonly question: Question,
  ) {}

  get text(): string {
    return this.#draft ?? this.#written ?? "";
  }

  /** Whether the field holds something other than the guess that was tested. */
  get isEdited(): boolean {
    return this.text.trim() !== (this.#written ?? "").trim();
  }

  /** Nothing while there is no guess, or while the field holds another. */
  result(extent: Request<number>): Request<Check> | undefined {
    const { guess } = this.state.attributes;
    if (guess !== this.#written && (guess ?? "") !== this.#draft?.trim()) this.forgetTyping();
    this.#written = guess;
    if (!guess || this.isEdited) return undefined;
    return andThen(this.question.description(), ({ game, misere }) =>
      andThen(extent, (upTo) =>
        this.question.isSecret ? SECRET : this.state.requests.use("check", { game, misere, guess, upTo }),
      ),
    );
  }

  readonly type = (text: string): void => {
    [this.#draft, this.isMissing] = [text, false];
    this.state.refresh();
  };

  readonly test = (): void => {
    const guess = this.text.trim();
    [this.isMissing, this.asking] = [!guess, {}];
    this.state.set({ guess: guess || null });
    this.state.requests.insist();
  };

  readonly flip = (): void => {
    this.#draft = `not (${this.#written})`;
    this.test();
  };

  async useTyping(): Promise<boolean> {
    if (this.isEdited) this.test();
    return true;
  }

  forgetTyping(): void {
    [this.#draft, this.isMissing] = [undefined, false];
  }
}
