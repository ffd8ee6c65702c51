// The reader's guess at where the first player loses, or wins. The one that is tested is the `guess` attribute.

import type { Check } from "../../engine/results.js";
import type { CurrentQuestion } from "../figure/current-question.js";
import type { Duties } from "../figure/model.js";
import { andThen, type Request, SECRET } from "../figure/requests.js";
import type { State } from "../figure/state.js";

export const SIDES = ["loses", "wins"] as const;
export type Side = (typeof SIDES)[number];

/** The first player does `side` exactly where the formula in `text` holds. */
interface Claim {
  side: Side;
  text: string;
}

/** The words with which a guess can name its side. `src/formula/mod.rs` reads the same. */
const OPENING = /^\s*(?:the (?:player to move|first player) )?(wins|loses) (?:exactly )?when /i;

export function namesSide(guess: string): boolean {
  return OPENING.test(guess);
}

/** A text that names no side is about `side`. */
function claimOf(text: string, side: Side): Claim {
  const [opening = "", named = side] = OPENING.exec(text) ?? [];
  return { side: named.toLowerCase() as Side, text: text.slice(opening.length) };
}

/** Whatever its case, spacing and closing marks. */
function lettersOf(text: string): string {
  return text
    .toLowerCase()
    .replace(/\s+/g, " ")
    .replace(/[\s.…。,]+$/, "")
    .trim();
}

function attributeOf({ side, text }: Claim): string {
  return side === "loses" && text.trim() ? `loses when ${text.trim()}` : text.trim();
}

export class Guess implements Duties {
  /** Whether the reader asked for a test of nothing. */
  isMissing = false;
  /** Identifies the reader's last press of Test, so that its result is scrolled into view once. */
  asking: object | undefined;
  /** The pattern on show, whose own words are a guess in any language. */
  pattern: { wordings: string[]; guess: string | null } | undefined;
  #draft: Claim | undefined;
  #written: string | null | undefined;

  constructor(
    private readonly state: State,
    private readonly question: CurrentQuestion,
  ) {}

  get claim(): Claim {
    return this.#draft ?? this.#tested;
  }

  /** Whether the fields hold something other than the guess that was tested. */
  get isEdited(): boolean {
    return attributeOf(this.claim) !== attributeOf(this.#tested);
  }

  /** Nothing while there is no guess, or while the fields hold another. */
  result(extent: Request<number>): Request<Check> | undefined {
    const { guess } = this.state.attributes;
    if (guess !== this.#written && (guess ?? "") !== attributeOf(this.claim)) this.forgetTyping();
    this.#written = guess;
    if (!guess || this.isEdited) return undefined;
    return andThen(this.question.description(), ({ game, misere }) =>
      andThen(extent, (upTo) =>
        this.question.isSecret ? SECRET : this.state.requests.use("check", { game, misere, guess, upTo }),
      ),
    );
  }

  readonly type = (text: string): void => {
    [this.#draft, this.isMissing] = [{ ...this.claim, text }, false];
    this.state.refresh();
  };

  readonly test = (): void => {
    const { text, side } = this.claim;
    const quoted = this.pattern?.wordings.some((one) => lettersOf(one) === lettersOf(text)) && this.pattern.guess;
    this.#draft = quoted ? claimOf(quoted, "wins") : claimOf(text, side);
    const guess = attributeOf(this.#draft);
    [this.isMissing, this.asking] = [!guess, {}];
    this.state.set({ guess: guess || null });
    this.state.requests.insist();
  };

  /** Tests a guess that is written as the attribute is. */
  adopt(guess: string): void {
    this.#draft = claimOf(guess, "wins");
    this.test();
  }

  /** Turns the guess to the other side, and tests it if there is one. */
  readonly flip = (): void => {
    const { text, side } = this.claim;
    this.#draft = { text, side: side === "wins" ? "loses" : "wins" };
    if (text.trim()) this.test();
    else this.state.refresh();
  };

  async useTyping(): Promise<boolean> {
    if (this.isEdited) this.test();
    return true;
  }

  forgetTyping(): void {
    [this.#draft, this.isMissing] = [undefined, false];
  }

  /** A new guess starts on the side that the map marks and the pattern speaks of. */
  get #tested(): Claim {
    return claimOf(this.#written ?? "", this.#written ? "wins" : "loses");
  }
}
