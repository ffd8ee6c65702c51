// The form's draft: each field as the reader typed it. Solve submits the fields without rewriting them.

import type { Problem } from "../../engine/protocol.js";
import type { Description, Entry, Preview, Solver } from "../../engine/results.js";
import { type Attributes, questionOf, spell, switched } from "../figure/attributes.js";
import type { CurrentQuestion } from "../figure/current-question.js";
import type { Duties } from "../figure/model.js";
import type { ActionRequest, Request } from "../figure/requests.js";
import type { State } from "../figure/state.js";
import { pilesOf } from "../game/record.js";

interface Choices {
  /** A game from the picker, until it is in play. */
  picked: Entry | undefined;
  /** Any text here is the game. */
  moves: string;
  /** The text of each pile's field. A field holds one number, so its commas never part piles. */
  piles: string[];
  isMisere: boolean;
  solver: Solver;
}

export interface Fields extends Choices {
  /** As much of the question as could be read. */
  rules: Description | undefined;
  solvers: Solver[];
  /** Typed moves that a picked game has pushed out of their field. */
  movesPutBy: string;
  /** What the typed moves come to, or why they come to nothing yet. */
  preview: { request: Request<Preview>; hasPile: boolean } | undefined;
  problem: Problem | undefined;
  /** The places of the piles that the problem is about. */
  refusedPiles: number[];
  /** The text that was last read as a list of piles, or refused as one. */
  list: string | undefined;
  /** The question that stays on show under a refused one. */
  kept: Description | undefined;
}

/** The fields that each part of a question fills. */
const FILLS = {
  game: ["picked", "moves"],
  position: ["piles"],
  misere: ["isMisere"],
  solver: ["solver"],
} as const;

/** A field has one line, so a line break is shown as a sign, which the engine reads as one. */
export function onOneLine(text: string): string {
  return text.replace(/[\n\r]\s*/g, " ↵ ");
}

/** For a question that the engine has not read. Only a list in the standard spelling is parted without it. */
function fieldsFor(text: string, isList: boolean): string[] {
  return isList && /^\d+(, ?(0|[1-9]\d*))+$/.test(text) ? text.split(/, ?/) : [onOneLine(text)];
}

function filled(piles: string[]): string[] {
  const some = piles.filter((text) => text.trim());
  return some.length > 0 ? some : [""];
}

function positionOf(piles: string[]): { n: string } | { piles: string[] } {
  const [n = "", ...others] = filled(piles);
  return others.length > 0 ? { piles: [n, ...others] } : { n };
}

export class Form implements Duties {
  /** The id of the field that is to get the focus, once it is drawn. */
  wantedFocus: string | undefined;
  #refusal: Problem | undefined;
  #isTypedSinceSolve = false;
  #draft: Partial<Choices> = {};
  #shown: Fields | undefined;
  /** The question in play, and the texts that it was asked with. */
  #standing: Description | undefined;
  #asked: Partial<Choices> = {};
  #list: string | undefined;
  #movesPutBy = "";
  readonly #reading: ActionRequest;

  constructor(
    private readonly state: State,
    private readonly question: CurrentQuestion,
  ) {
    this.#reading = state.requests.forAction();
  }

  fields(): Fields {
    const { question, state } = this;
    const request = question.description();
    if (request.value) this.#follow(request.value);
    const rules = question.unreadable ? question.rulesAlone() : question.lastGood;
    const problem = this.#refusal ?? question.refusal ?? question.unreadable;
    if (problem) state.report(problem);

    const { game, n, piles, misere } = questionOf(state.attributes);
    const isMistyped = question.unreadable?.key === "game" && /[\d<>=(]/.test(String(game));
    const kept = question.unreadable ? undefined : rules;
    const ownMoves = !rules || rules.isNamed ? "" : rules.game.replace(/,(?! )/g, ", ");
    const choices: Choices = {
      picked: undefined,
      moves: isMistyped ? onOneLine(String(game).trim()) : ownMoves,
      piles: piles && kept ? pilesOf(kept.position).map(String) : fieldsFor(String(piles ?? n).trim(), Boolean(piles)),
      isMisere: misere === true,
      solver: rules?.solver ?? "auto",
      ...this.#draft,
    };
    const solvers: Solver[] = ["auto", ...(choices.piles.length > 1 ? [] : (rules?.solvers ?? []))];
    this.#shown = {
      ...choices,
      solver: solvers.includes(choices.solver) ? choices.solver : "auto",
      rules,
      solvers,
      movesPutBy: this.#movesPutBy,
      preview: this.#preview(choices),
      problem,
      refusedPiles: problem?.key === "n" || problem?.key === "piles" ? this.#refusedAmong(choices.piles) : [],
      list: this.#list ?? (question.unreadable?.key === "piles" ? onOneLine(String(piles).trim()) : undefined),
      kept,
    };
    return this.#shown;
  }

  typeMoves(moves: string): void {
    // The preview says what the new text comes to, and the old text's refusal would contradict it.
    if (this.#refusal?.key === "game") this.#refusal = undefined;
    this.#type({ moves });
  }

  typePile(place: number, text: string): void {
    this.#type({ piles: this.#choices.piles.map((own, index) => (index === place ? text : own)) });
  }

  readonly addPile = (): void => {
    const { piles } = this.#choices;
    this.wantedFocus = `pile-${piles.length}`;
    this.#type({ piles: [...piles, ""] });
  };

  keepPiles(isKept: (place: number) => boolean): void {
    this.solve({ piles: this.#choices.piles.filter((_, place) => isKept(place)) });
  }

  /** Puts the piles that one field lists in the place of all the fields. */
  useList(list: string): void {
    this.#ask({ n: null, piles: list }, false, (isAccepted) => {
      if (isAccepted) delete this.#draft.piles;
      this.#list = list;
    });
  }

  /** The game opens at its example, unless the reader has just typed a position of the same kind for it. */
  readonly pick = (picked: Entry): void => {
    const { moves, piles } = this.#choices;
    const example = pilesOf(picked.example).map(String);
    const isTyped = this.#isTypedSinceSolve && this.#isChanged("piles") && piles.length > 1 === example.length > 1;
    if (this.#draft.moves?.trim()) this.#movesPutBy = moves;
    this.solve({ picked, moves: "", isMisere: false, piles: isTyped ? piles : example });
  };

  readonly bringBackMoves = (): void => {
    const moves = this.#movesPutBy;
    this.#movesPutBy = "";
    this.solve({ moves });
  };

  /** An empty field is refused here, where Solve would take the picker's game. */
  readonly useMoves = (): void => this.solve({}, true);

  solve(choice: Partial<Choices> = {}, needsMoves = false, onSettled?: (isAccepted: boolean) => void): void {
    Object.assign(this.#draft, choice);
    const position = positionOf(this.#choices.piles);
    const ask = (changes: Attributes): void => this.#ask(changes, needsMoves, onSettled);
    this.#reading.cancel();
    if ("n" in position) ask({ ...position, piles: null });
    // An attribute is one text, in which a comma could either group digits or part piles.
    else
      this.#reading.run(
        "describe",
        { ...position, game: this.#game(needsMoves), misere: this.#choices.isMisere },
        (read) => ask({ n: null, piles: spell(read.position) }),
        (problem) => this.#refuse(problem, onSettled),
      );
    this.state.refresh();
  }

  /** A refusal of this very text has already said which question stands. */
  async useTyping(): Promise<boolean> {
    const isRefused = this.#refusal && !this.#isTypedSinceSolve;
    if (isRefused || !(this.#isChanged("piles") || this.#isChanged("moves"))) return true;
    return new Promise((resolve) => this.solve({}, false, resolve));
  }

  forgetTyping(): void {
    [this.#draft, this.#asked, this.#refusal, this.#list] = [{}, {}, undefined, undefined];
  }

  leavePosition(): void {
    this.forgetTyping();
  }

  /** With what has been typed since the last redraw. */
  get #choices(): Choices {
    return { ...(this.#shown as Fields), ...this.#draft };
  }

  #type(typed: Partial<Choices>): void {
    Object.assign(this.#draft, typed);
    this.#isTypedSinceSolve = true;
    this.state.refresh();
  }

  #game(needsMoves: boolean): string | null {
    const { moves, picked } = this.#choices;
    if (needsMoves || moves.trim()) return moves;
    return picked?.game ?? this.#shown?.rules?.game ?? this.state.attributes.game ?? null;
  }

  #ask(position: Attributes, needsMoves: boolean, onSettled?: (isAccepted: boolean) => void): void {
    const { makeup, attributes } = this.state;
    // Solve shows best play, but another solver is for the game on show.
    const keepsOpening = "solver" in this.#draft && !this.#isTypedSinceSolve && !this.#refusal;
    const [draft, { isMisere, solver }] = [{ ...this.#draft }, this.#choices];
    this.#isTypedSinceSolve = false;
    const changes = {
      ...position,
      game: this.#game(needsMoves),
      misere: switched(isMisere),
      ...(keepsOpening && { opening: attributes.opening }),
      ...(draft.solver && { solver: position.piles ? null : solver }),
    };
    this.question.change(changes, {
      thenPlay: makeup.follows === "game" && (makeup.has("stage") || makeup.has("playback")),
      onAccepted: (description) => {
        const { piles, moves } = this.#draft;
        // A game's name in the moves has gone to the picker.
        const keepsMoves = moves?.trim() && !(moves === draft.moves && description.isNamed);
        const left = piles && piles === draft.piles ? filled(piles) : piles;
        [this.#standing, this.#refusal, this.#list] = [description, undefined, undefined];
        this.#asked = { ...draft, ...(draft.piles && { piles: filled(draft.piles) }) };
        this.#draft = { ...(left && { piles: left }), ...(keepsMoves && { moves }) };
        onSettled?.(true);
      },
      onRefused: (problem) => this.#refuse(problem, onSettled),
    });
    this.state.refresh();
  }

  #refuse(problem: Problem, onSettled?: (isAccepted: boolean) => void): void {
    [this.#refusal, this.#isTypedSinceSolve] = [problem, false];
    onSettled?.(false);
    this.state.refresh();
  }

  /** Those that are no number. Where each is one, the problem is with them all. */
  #refusedAmong(piles: string[]): number[] {
    const places = piles.map((_, place) => place);
    if (piles.length === 1) return places;
    const isUnreadable = (text = ""): boolean =>
      text.trim() !== "" && this.state.requests.use("number", { text }).state === "failed";
    const unreadable = places.filter((place) => isUnreadable(piles[place]));
    return unreadable.length > 0 ? unreadable : places;
  }

  /** The last one stays until the next has come, so that the line does not blink with each key. */
  #preview({ moves: game, piles }: Choices): Fields["preview"] {
    if (!game.trim()) return undefined;
    const { requests } = this.state;
    const fromPile = requests.use("preview", { game, ...positionOf(piles) });
    // A pile that is mistyped or too large does not change how the rule is read.
    const hasPile = fromPile.state !== "failed" || fromPile.problem.key === "game";
    const request = hasPile ? fromPile : requests.use("preview", { game, n: 1 });
    return request.state === "working" && !request.progress ? this.#shown?.preview : { request, hasPile };
  }

  #isChanged(field: "piles" | "moves"): boolean {
    return field in this.#draft && JSON.stringify(this.#draft[field]) !== JSON.stringify(this.#asked[field]);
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
