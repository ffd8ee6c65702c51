// The form's draft: what has been typed and not yet accepted.

import type { Problem } from "../engine/protocol.js";
import type { Description } from "../engine/results.js";
import { digits } from "../words/numbers.js";
import { type Attributes, isAmong, POSITION_ATTRIBUTES, QUESTION_ATTRIBUTES, questionOf } from "./attributes.js";
import type { Question } from "./question.js";
import type { State } from "./state.js";

/** The pile that joins n when the reader asks for several. */
const SECOND_PILE = 12;

export interface Fields {
  /** As much of the question as could be read. */
  rules: Description | undefined;
  key: "n" | "piles";
  stones: string;
  moves: string;
  isMisere: boolean;
  problem: Problem | undefined;
  /** The question that stays on show under a refused one. */
  kept: Description | undefined;
}

export class Form {
  /** Why the attributes themselves were refused, as in a mistyped link. The form says so, and no other panel does. */
  unreadable: Problem | undefined;
  #draft: { stones?: string; moves?: string } = {};
  #draftKey = "";

  constructor(
    private readonly state: State,
    private readonly question: Question,
  ) {}

  fields(): Fields {
    const { question } = this;
    const request = question.description();
    // A problem without a key is the engine's, and no form can mend it.
    this.unreadable = request.state === "failed" && request.problem.key ? request.problem : undefined;
    if (question.writtenKey !== this.#draftKey) [this.#draftKey, this.#draft] = [question.writtenKey, {}];
    const rules = this.unreadable ? this.#rulesAlone() : question.lastGood;
    const isTyped = rules && !rules.games.some(({ game }) => game === rules.game);
    const problem = question.refusal ?? this.unreadable;
    if (problem) this.state.report(problem);
    return {
      ...this.#stones,
      rules,
      moves: this.#draft.moves ?? (isTyped ? rules.game.replaceAll(",", ", ") : ""),
      isMisere: questionOf(this.state.attributes).misere === true,
      problem,
      kept: this.unreadable ? undefined : rules,
    };
  }

  type(field: "stones" | "moves", text: string): void {
    this.#draft[field] = text;
    this.state.refresh();
  }

  submit(changes: Attributes = {}, afterwards?: () => void): void {
    const { attributes, makeup } = this.state;
    const { key, stones } = this.#stones;
    const keepsGame = this.#draft.stones === undefined && !POSITION_ATTRIBUTES.some((name) => name in changes);
    const culprit = this.unreadable?.key;
    const cleared = {
      ...(keepsGame && { opening: attributes.opening }),
      // What made the link unreadable gives way to what the form shows.
      ...(isAmong(QUESTION_ATTRIBUTES, culprit) && { [culprit]: null }),
      n: null,
      piles: null,
    };
    const onAccepted = (): void => {
      this.#draft = {};
      afterwards?.();
    };
    const thenPlay = makeup.follows === "game" && (makeup.has("stage") || makeup.has("playback"));
    this.question.change({ ...cleared, [key]: stones, ...changes }, { thenPlay, onAccepted });
  }

  /** `shown` stands where nothing has been typed. */
  submitMoves(shown: string): void {
    this.submit({ game: this.#draft.moves ?? shown });
  }

  /** The typed text is read first, since commas mean one thing in a number and another in a list. */
  readonly useSeveralPiles = (several: boolean): void =>
    this.submit({}, () => {
      const { piles, n } = this.state.attributes;
      const [first] = (piles ?? n ?? "").split(",");
      this.question.change(several ? { n: null, piles: `${first},${SECOND_PILE}` } : { n: first, piles: null });
    });

  get #stones(): Pick<Fields, "key" | "stones"> {
    const asked = questionOf(this.state.attributes);
    const key = "piles" in asked ? "piles" : "n";
    const written = String(asked[key]);
    return {
      key,
      stones: this.#draft.stones ?? (key === "n" && /^\d{1,20}$/.test(written) ? digits(written) : written),
    };
  }

  #rulesAlone(): Description | undefined {
    const { requests, attributes } = this.state;
    const { game, misere } = questionOf(attributes);
    const request = requests.use("describe", { game, misere, n: 1 });
    return request.state === "failed" ? requests.use("describe", { misere, n: 1 }).value : request.value;
  }
}
