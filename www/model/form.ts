// The form's draft: each field as the reader left it. Solve asks for exactly that, and rewrites none of it.

import type { Problem } from "../engine/protocol.js";
import type { Description, Preview, Solver } from "../engine/results.js";
import { questionOf, spell, switched } from "./attributes.js";
import type { Duties } from "./model.js";
import type { Question } from "./question.js";
import type { Errand, Request } from "./requests.js";
import type { State } from "./state.js";

/** The menu's entry for moves that are typed and not in play. */
export const OWN_MOVES = "own";
export const EXAMPLES = ["x <= n/2", "x in digits(n)", "n % x == 0 and x < n"];

interface Choices {
  game: string | undefined;
  /** Any text here is the game. */
  moves: string;
  stones: string;
  isSeveral: boolean;
  isMisere: boolean;
  solver: Solver;
}

export interface Fields extends Choices {
  /** As much of the question as could be read. */
  rules: Description | undefined;
  solvers: Solver[];
  /** Typed moves that another choice has pushed out of their field. */
  movesPutBy: string;
  /** What the typed moves come to, or why they come to nothing yet. */
  preview: { request: Request<Preview>; hasPile: boolean } | undefined;
  problem: Problem | undefined;
  /** The question that stays on show under a refused one. */
  kept: Description | undefined;
}

/** The fields that each part of a question fills. */
const FILLS = {
  game: ["game", "moves"],
  position: ["stones", "isSeveral"],
  misere: ["isMisere"],
  solver: ["solver"],
} as const;
const POSITION_FIELDS = [...FILLS.game, ...FILLS.position, ...FILLS.misere];

/** A field has one line, so a line break is shown as a sign, which the engine reads as one. */
export function onOneLine(text: string): string {
  return text.replace(/[\n\r]\s*/g, " ↵ ");
}

export function looksLikeList(text: string): boolean {
  return /\d[,;↵\t ]+[1-9]/.test(text);
}

/** Grouped digits that may well be meant as piles: parted by a space, or in a game that is seldom played with one. */
export function mayBePiles(text: string, { favoursPiles, position }: Description): boolean {
  return typeof position === "number" && (favoursPiles ? looksLikeList(text) : /\d [1-9]\d\d/.test(text));
}

export class Form implements Duties {
  #refusal: Problem | undefined;
  #isTypedSinceSolve = false;
  #draft: Partial<Choices> = {};
  #shown: Fields | undefined;
  /** The question in play, and the texts that it was asked with. */
  #standing: Description | undefined;
  #asked: Partial<Choices> = {};
  /** What a choice has pushed out of its field, for when the reader goes back on it. */
  #putBy = { moves: "", otherPiles: [12] };
  /** The text of the stones' field that a switch between one pile and several made, and its piles. */
  #made: [text: string, piles: number[]] | undefined;
  readonly #reading: Errand;

  constructor(
    private readonly state: State,
    private readonly question: Question,
  ) {
    this.#reading = state.requests.errand();
  }

  fields(): Fields {
    const { question, state } = this;
    const request = question.description();
    if (request.value) this.#follow(request.value);
    const rules = question.unreadable ? question.rulesAlone() : question.lastGood;
    const problem = this.#refusal ?? question.refusal ?? question.unreadable;
    if (problem) state.report(problem);

    const { game, n, piles, misere } = questionOf(state.attributes);
    const spaced = (list: unknown): string => String(list).replace(/,(?! )/g, ", ");
    const isMistyped = question.unreadable?.key === "game" && /[\d<>=(]/.test(String(game));
    const isNamed = !rules || rules.games.some((named) => named.game === rules.game);
    const choices: Choices = {
      game: rules?.game,
      moves: isMistyped ? onOneLine(String(game).trim()) : isNamed ? "" : spaced(rules.game),
      stones: piles === spell(rules?.position) ? spaced(piles) : onOneLine(String(piles ?? n).trim()),
      isSeveral: piles !== undefined,
      isMisere: misere === true,
      solver: rules?.solver ?? "auto",
      ...this.#draft,
    };
    const isOwn = choices.moves.trim() !== "" && (isMistyped || this.#isChanged("moves"));
    const solvers: Solver[] = ["auto", ...(choices.isSeveral ? [] : (rules?.solvers ?? []))];
    this.#shown = {
      ...choices,
      game: isOwn ? OWN_MOVES : choices.game,
      solver: solvers.includes(choices.solver) ? choices.solver : "auto",
      rules,
      solvers,
      movesPutBy: this.#putBy.moves,
      preview: this.#preview(choices),
      problem,
      kept: question.unreadable ? undefined : rules,
    };
    return this.#shown;
  }

  type(field: "stones" | "moves", text: string): void {
    this.#draft[field] = text;
    this.#isTypedSinceSolve = true;
    // The preview says what the new text comes to, and the old text's refusal would contradict it.
    if (field === "moves" && this.#refusal?.key === "game") this.#refusal = undefined;
    this.state.refresh();
  }

  readonly chooseGame = (game: string): void => {
    const { moves } = this.#putBy;
    if (game === OWN_MOVES) this.#putBy.moves = "";
    this.#replaceMoves(game === OWN_MOVES ? { moves } : { game, moves: "" });
  };

  readonly chooseExample = (moves: string): void => this.#replaceMoves({ moves });

  /** An empty field is refused here, where Solve would take the menu's game. */
  readonly useMoves = (): void => this.solve({}, true);

  /** One pile gains a second, and several keep their first. Text that is neither is asked as it stands. */
  readonly useSeveralPiles = (isSeveral: boolean): void => {
    const { stones } = this.#choices;
    const convert = ([first = 0, ...others]: number[]): void => {
      if (others.length > 0) this.#putBy.otherPiles = others;
      const piles = isSeveral ? [first, ...this.#putBy.otherPiles] : [first];
      this.#made = [piles.join(", "), piles];
      this.solve({ stones: this.#made[0] });
    };
    const standing = this.question.unreadable || this.#isChanged("stones") ? undefined : this.#standing;
    const inPlay = standing && !mayBePiles(stones, standing) ? standing.position : undefined;
    const known = this.#made?.[0] === stones ? this.#made[1] : inPlay;
    this.#draft.isSeveral = isSeveral;
    this.state.refresh();
    if (known !== undefined) convert([known].flat());
    else if (looksLikeList(stones)) this.solve();
    else
      this.#reading.run(
        "number",
        { text: stones },
        (n) => convert([n]),
        () => this.solve(),
      );
  };

  solve(choice: Partial<Choices> = {}, needsMoves = false, onSettled?: (isAccepted: boolean) => void): void {
    const { attributes, makeup } = this.state;
    Object.assign(this.#draft, choice);
    this.#isTypedSinceSolve = false;
    const draft = { ...this.#draft };
    const { game, moves, stones, isSeveral, isMisere, solver } = this.#choices;
    const isSame = !this.question.unreadable && !POSITION_FIELDS.some((field) => this.#isChanged(field));
    const changes = {
      game: needsMoves || moves.trim() ? moves : (game ?? attributes.game),
      n: isSeveral ? null : stones,
      piles: isSeveral ? stones : null,
      misere: switched(isMisere),
      ...(draft.solver && { solver: isSeveral ? null : solver }),
      ...(isSame && { opening: attributes.opening }),
    };
    this.question.change(changes, {
      thenPlay: makeup.follows === "game" && (makeup.has("stage") || makeup.has("playback")),
      onAccepted: (description) => {
        const { stones, moves } = this.#draft;
        // A game's name in the moves has gone to the menu.
        const isNamed = moves === draft.moves && description.games.some(({ game }) => game === description.game);
        [this.#standing, this.#asked, this.#refusal] = [description, draft, undefined];
        this.#draft = { ...(stones !== undefined && { stones }), ...(moves?.trim() && !isNamed && { moves }) };
        onSettled?.(true);
      },
      onRefused: (problem) => {
        this.#refusal = problem;
        onSettled?.(false);
      },
    });
    this.state.refresh();
  }

  /** A refusal of this very text has already said which question stands. */
  async useTyping(): Promise<boolean> {
    const isRefused = this.#refusal && !this.#isTypedSinceSolve;
    if (isRefused || !(this.#isChanged("stones") || this.#isChanged("moves"))) return true;
    return new Promise((resolve) => this.solve({}, false, resolve));
  }

  forgetTyping(): void {
    [this.#draft, this.#asked, this.#refusal] = [{}, {}, undefined];
  }

  leavePosition(): void {
    this.forgetTyping();
  }

  /** With what has been typed since the last redraw. */
  get #choices(): Choices {
    const shown = this.#shown as Fields;
    return { ...shown, game: shown.rules?.game, ...this.#draft };
  }

  #replaceMoves(choice: Partial<Choices>): void {
    const typed = this.#choices.moves.trim();
    if (typed && !EXAMPLES.includes(typed)) this.#putBy.moves = typed;
    this.solve(choice);
  }

  /** The last one stays until the next has come, so that the line does not blink with each key. */
  #preview({ moves: game, stones, isSeveral }: Choices): Fields["preview"] {
    if (!game.trim()) return undefined;
    const { requests } = this.state;
    const fromPile = requests.use("preview", { game, [isSeveral ? "piles" : "n"]: stones });
    // A pile that is mistyped or too large does not change how the rule is read.
    const hasPile = fromPile.state !== "failed" || fromPile.problem.key === "game";
    const request = hasPile ? fromPile : requests.use("preview", { game, n: 1 });
    return request.state === "working" && !request.progress ? this.#shown?.preview : { request, hasPile };
  }

  #isChanged(field: keyof Choices): boolean {
    const isText = field === "stones" || field === "moves";
    return field in this.#draft && (!isText || this.#draft[field] !== this.#asked[field]);
  }

  /** What the reader changes elsewhere, as by a click on the map, takes over its own fields and leaves the rest. */
  #follow(description: Description): void {
    for (const part of Object.keys(FILLS) as (keyof typeof FILLS)[]) {
      if (!this.#standing || JSON.stringify(description[part]) === JSON.stringify(this.#standing[part])) continue;
      for (const field of FILLS[part]) for (const kept of [this.#draft, this.#asked]) delete kept[field];
      if (part !== "solver" && this.#refusal?.key !== "game") this.#refusal = undefined;
    }
    this.#standing = description;
  }
}
