// The form's draft: each field as the reader typed it. Solve submits the fields without rewriting them.

import type { Problem } from "../../engine/protocol.js";
import type { Description, Entry, Solver } from "../../engine/results.js";
import { isRow } from "../../engine/rows.js";
import { type Attributes, keysAt, questionOf, switched } from "../figure/attributes.js";
import { type CurrentQuestion, exampleIn, lacksRow } from "../figure/current-question.js";
import type { Duties } from "../figure/model.js";
import type { ActionRequest } from "../figure/requests.js";
import type { State } from "../figure/state.js";
import { pilesOf } from "../game/record.js";
import { type Choices, choicesFor, type Fields } from "./fields.js";
import { BOARD, filled, isLongList, onOneLine, positionOf, withoutCount } from "./pile-texts.js";
import { attributesFor, fieldsOf, type RowField, type RowTexts, textsAt, writtenFields } from "./row-texts.js";

/** The fields that each part of a question fills. */
const FILLS = {
  game: ["picked", "moves"],
  position: ["piles", "rows"],
  misere: ["isMisere"],
  solver: ["solver"],
} as const;

const NO_POSITION: Attributes = { n: null, piles: null, row: null, "second-row": null };
const SEEDS = 2 ** 32;
/** A judge's example, which fills two fields from one text. */
const FOR_TWO_FIELDS = /\][^[]*\[|desiredTotal/;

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
    const { unreadable } = question;
    const rules = unreadable ? question.rulesAlone() : question.lastGood;
    const problem = this.#refusal ?? question.refusal ?? unreadable;
    if (problem) state.report(problem);

    const { attributes } = state;
    const choices = { ...choicesFor(attributes, rules, unreadable), ...this.#draft };
    if (rules?.kind === "board" && choices.piles.length === 1) choices.piles = [...choices.piles, ""];
    const solvers: Solver[] = ["auto", ...(choices.piles.length > 1 ? [] : (rules?.solvers ?? []))];
    const shape = choices.picked?.example ?? rules?.position;
    this.#shown = {
      ...choices,
      solver: solvers.includes(choices.solver) ? choices.solver : "auto",
      rules,
      solvers,
      rowFields: shape === undefined ? writtenFields(attributes) : fieldsOf(shape),
      movesPutBy: this.#movesPutBy,
      preview: this.#preview(choices),
      problem,
      refusedPiles: problem?.key === "n" || problem?.key === "piles" ? this.#refusedAmong(choices.piles) : [],
      list:
        this.#list ??
        (unreadable?.key === "piles" ? onOneLine(String(questionOf(attributes).piles).trim()) : undefined),
      kept: unreadable ? undefined : rules,
    };
    return this.#shown;
  }

  typeMoves(moves: string): void {
    // The preview says what the new text comes to, and the old text's refusal would contradict it.
    if (this.#refusal?.key === "game") this.#refusal = undefined;
    this.#type({ moves });
  }

  typePile(place: number, text: string): void {
    const isAll = this.#isAllPiles(text);
    if (isAll) this.wantedFocus = "pile-0";
    this.#type({
      piles: isAll ? [withoutCount(text)] : this.#choices.piles.map((own, index) => (index === place ? text : own)),
    });
  }

  typeRow(field: RowField, text: string): void {
    this.#type({ rows: { ...this.#choices.rows, [field]: text } });
  }

  /** Solves a row on which the greedy idea fails. */
  readonly drawRow = (): void =>
    this.#reading.run(
      "random",
      { game: this.#game(false), seed: Math.floor(Math.random() * SEEDS) },
      (row) => isRow(row) && this.solve({ rows: textsAt(row) }),
      (problem) => this.#refuse(problem),
    );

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
    this.#ask({ piles: list }, false, (isAccepted) => {
      if (isAccepted) delete this.#draft.piles;
      this.#list = list;
    });
  }

  /** The game opens at its example, unless the reader has just typed a position of the same kind for it. */
  readonly pick = (picked: Entry): void => {
    const { moves, piles } = this.#choices;
    const choice = { picked, moves: "", isMisere: false };
    if (this.#draft.moves?.trim()) this.#movesPutBy = moves;
    const example = pilesOf(picked.example).map(String);
    const isTyped = this.#isTypedSinceSolve && this.#isChanged("piles") && piles.length > 1 === example.length > 1;
    if (isRow(picked.example)) this.#pickOnRow(choice, textsAt(picked.example));
    else this.solve({ ...choice, piles: isTyped ? piles : example });
  };

  readonly bringBackMoves = (): void => {
    const moves = this.#movesPutBy;
    this.#movesPutBy = "";
    this.solve({ moves }, true);
  };

  /** An empty field is refused here, where Solve would take the picker's game. */
  readonly useMoves = (): void => this.solve({}, true);

  solve(choice: Partial<Choices> = {}, needsMoves = false, onSettled?: (isAccepted: boolean) => void): void {
    Object.assign(this.#draft, choice);
    const position = positionOf(this.#choices.piles, this.#shown?.rules?.kind === "stairs");
    const ask = (changes: Attributes): void => this.#ask(changes, needsMoves, onSettled);
    this.#reading.cancel();
    const rowFields = this.#rowFields(needsMoves);
    if (rowFields.length > 0) ask(attributesFor(rowFields, this.#choices.rows));
    else if ("n" in position) ask(position);
    // An attribute is one text, in which a comma could either group digits or part piles.
    else
      this.#reading.run(
        "describe",
        { ...position, game: this.#game(needsMoves), misere: this.#choices.isMisere },
        (read) => ask({ piles: String(read.position) }),
        (problem) => this.#refuse(problem, onSettled),
      );
    this.state.refresh();
  }

  /** A refusal of this very text has already said which question stands. */
  async useTyping(): Promise<boolean> {
    const isRefused = this.#refusal && !this.#isTypedSinceSolve;
    if (isRefused || !(["piles", "rows", "moves"] as const).some((field) => this.#isChanged(field))) return true;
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

  /** Whether one field's text stands for all the piles. */
  #isAllPiles(text = ""): boolean {
    return isLongList(text) || (this.#shown?.rules?.hasBoard === true && BOARD.test(text));
  }

  #type(typed: Partial<Choices>): void {
    Object.assign(this.#draft, typed);
    this.#isTypedSinceSolve = true;
    this.state.refresh();
  }

  /** The reader's own row stays if the game takes it. One that is not solved yet stays in any case, as it would be lost. */
  #pickOnRow(choice: Partial<Choices>, example: RowTexts): void {
    const [{ rows }, before] = [this.#choices, this.#shown?.rules?.entry?.example];
    const openExample = (isAccepted?: boolean): void => {
      if (isAccepted) return;
      this.#refusal = undefined;
      this.solve({ ...choice, rows: example });
    };
    if (!rows.row?.trim() || (isRow(before) && rows.row === textsAt(before).row)) openExample();
    else this.solve(choice, false, this.#isChanged("rows") ? undefined : openExample);
  }

  /** Picks the game on a row whose name has been typed as a rule. */
  #pickNamed(game: string): void {
    const refuse = (problem: Problem): void => this.#refuse(problem);
    const pick = ({ entry }: Description): void => {
      delete this.#draft.moves;
      if (entry) this.pick(entry);
    };
    this.#reading.run(
      "random",
      { game, seed: 0 },
      (row) => this.#reading.run("describe", { game, ...keysAt(row) }, pick, refuse),
      refuse,
    );
  }

  /** A typed rule is for piles, so it takes the place of a game on a row only when the reader asks for it. */
  #rowFields(needsMoves: boolean): RowField[] {
    const { picked } = this.#choices;
    return needsMoves ? [] : picked ? fieldsOf(picked.example) : (this.#shown?.rowFields ?? []);
  }

  #game(needsMoves: boolean): string | null {
    const { moves, picked } = this.#choices;
    if (needsMoves || (moves.trim() && this.#rowFields(false).length === 0)) return moves;
    return picked?.game ?? this.#shown?.rules?.game ?? this.state.attributes.game ?? null;
  }

  #ask(position: Attributes, needsMoves: boolean, onSettled?: (isAccepted: boolean) => void): void {
    const { makeup, attributes } = this.state;
    // Solve shows best play, but another solver is for the game on show.
    const keepsOpening = "solver" in this.#draft && !this.#isTypedSinceSolve && !this.#refusal;
    const [draft, { isMisere, solver }] = [{ ...this.#draft }, this.#choices];
    this.#isTypedSinceSolve = false;
    const game = this.#game(needsMoves);
    const changes = {
      ...NO_POSITION,
      ...position,
      game,
      misere: switched(isMisere),
      ...(keepsOpening && { opening: attributes.opening }),
      ...(draft.solver && { solver: position.piles ? null : solver }),
      // Each game on a row has solvers of its own.
      ...((position.row || makeup.family === "row") && game !== this.#standing?.game && { solver: null }),
    };
    this.question.change(changes, {
      thenPlay: makeup.follows === "game" && (makeup.has("stage") || makeup.has("playback")),
      onAccepted: (description) => {
        const { piles, rows, moves } = this.#draft;
        // A game's name in the moves has gone to the picker.
        const keepsMoves = moves?.trim() && !(moves === draft.moves && description.isNamed);
        const left = piles && piles === draft.piles ? filled(piles) : piles;
        [this.#standing, this.#refusal, this.#list] = [description, undefined, undefined];
        this.#asked = { ...draft, ...(draft.piles && { piles: filled(draft.piles) }) };
        const position = description.rowGame
          ? rows && !FOR_TWO_FIELDS.test(rows.row ?? "") && { rows }
          : left && !this.#isAllPiles(left[0]) && { piles: left };
        this.#draft = { ...position, ...(keepsMoves && { moves }) };
        onSettled?.(true);
      },
      onRefused: (problem) => this.#refuse(problem, onSettled),
    });
    this.state.refresh();
  }

  #refuse(problem: Problem, onSettled?: (isAccepted: boolean) => void): void {
    const [example, { picked, moves = "" }] = [exampleIn(problem), this.#draft];
    // A game that has just been chosen opens at its example, if it is not played with this many piles.
    if (example && (picked || moves.trim())) {
      this.solve({ piles: example.split(", ") }, !picked, onSettled);
      return;
    }
    if (lacksRow(problem)) this.#pickNamed(this.#choices.moves);
    else [this.#refusal, this.#isTypedSinceSolve] = [problem, false];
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
    const fromPile = !isLongList(piles[0]) && requests.use("preview", { game, ...positionOf(piles) });
    // A pile that is mistyped or too large does not change how the rule is read.
    const hasPile = fromPile && (fromPile.state !== "failed" || fromPile.problem.key === "game");
    const request = fromPile && hasPile ? fromPile : requests.use("preview", { game, n: 1 });
    return request.state === "working" && !request.progress ? this.#shown?.preview : { request, hasPile };
  }

  #isChanged(field: "piles" | "rows" | "moves"): boolean {
    return field in this.#draft && JSON.stringify(this.#draft[field]) !== JSON.stringify(this.#asked[field]);
  }

  /** What the reader changes elsewhere, as by a click on the map, takes over its own fields and leaves the rest. */
  #follow(description: Description): void {
    if (description === this.#standing) return;
    for (const part of Object.keys(FILLS) as (keyof typeof FILLS)[]) {
      if (!this.#standing || JSON.stringify(description[part]) === JSON.stringify(this.#standing[part])) continue;
      for (const field of FILLS[part]) for (const kept of [this.#draft, this.#asked]) delete kept[field];
      if (part !== "solver" && this.#refusal?.key !== "game") this.#refusal = undefined;
    }
    this.#standing = description;
  }
}
