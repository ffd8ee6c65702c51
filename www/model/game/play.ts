// The reader's own game. Its moves after the opening are the `played` attribute.

import type { Description, GameRecord, ListedMove, Move, Options, Play, Shape, Value } from "../../engine/results.js";
import { once } from "../../once.js";
import type { Point } from "../../point.js";
import { about } from "../figure/asking.js";
import { spell } from "../figure/attributes.js";
import type { CurrentQuestion } from "../figure/current-question.js";
import type { GameOver, Mistake } from "../figure/events.js";
import type { Duties } from "../figure/model.js";
import { type Page, Pages } from "../figure/pages.js";
import { prefersStillness } from "../figure/playback.js";
import { andThen, done, type Judging, judging, type Request, SECRET, type Unanswered } from "../figure/requests.js";
import type { State } from "../figure/state.js";
import { Help } from "./help.js";
import { isOverAt, LARGE_PILE, leavesBlock, MOVE_MILLISECONDS, type Moment } from "./record.js";
import { type Reading, TypedMove } from "./typed-move.js";

const FINGERTIP = 16;
const NO_OPTIONS: Options = { moves: [], count: 0, winning: null, moreWin: false };
const COMPUTER_SIDES = { first: 0, second: 1, none: undefined };
/** The computer waits this many times as long as a move takes to gather, so that the last one has been seen. */
const THINKING = { moving: 1.7, still: 1 };

/** In the place of a pile's number, for the moves that take from both piles on a board. */
export const BOTH = -1;

export interface Turn extends Moment {
  /** Whose move it is; nobody's during a search, or once the game is over. */
  mover: "reader" | "computer" | undefined;
  /** With several piles, those that have a move, and the one that is chosen. */
  piles: number[];
  pile: number | undefined;
  options: Page<ListedMove>;
  /** The moves of every pile, the one that the reader is pointing at, and what their stones form. */
  legal: ListedMove[];
  /** More than `legal` holds, where that is only a spread. Null where they are too many to count. */
  count: Value | null;
  aim: ListedMove | undefined;
  isTouched: boolean;
  /** What the reader has touched towards a move that takes several touches, in the stage's own terms. */
  picked: number[] | undefined;
  shape: Shape;
  /** The winning amount, as a hint, where it was known before the results of the other moves. */
  proof: Move | undefined;
  /** What holds up the next move, in a position that is not decided. */
  search: Unanswered | undefined;
  /** What holds up the hints that are missing. */
  rest: Unanswered | undefined;
}

/** The pile under which a move is listed. Where piles come and go, or a move may have any of them, there is one list. */
function listOf({ move, pile }: ListedMove, { kind }: GameRecord): number | undefined {
  if (kind === "split" || kind === "odd-piles") return undefined;
  return typeof move === "object" && "piles" in move ? BOTH : pile;
}

/** Leaves out a split that mirrors an earlier one, or repeats it in an equal pile. */
const distinct = once((moves: ListedMove[]): ListedMove[] => {
  const seen = new Set<string>();
  return moves.filter(({ move }) => {
    if (typeof move !== "object" || !("left" in move)) return true;
    const key = `${move.take}/${[move.left, move.right].sort()}`;
    return !seen.has(key) && seen.add(key);
  });
});

export class Playing implements Duties {
  readonly help: Help;
  readonly typed: TypedMove;
  /** Whether the reader typed their last move, and so will want the field for the next. */
  isTyping = false;
  /** Whether the game waits for the reader to start it, since it would be over before they had moved. */
  isHeld = false;
  #releasedKey: string | undefined;
  readonly #pages: Pages;
  #pile: number | undefined;
  #turns: GameRecord["turns"] = [];
  #aim: ListedMove | undefined;
  /** Where a finger touched to aim the move. */
  #touch: Point | undefined;
  #picked: number[] | undefined;
  /** The position on show, and the moves that led to it. */
  #shown = { scope: "", key: "", played: "", isOver: false };
  /** The moves that an undo or a jump in the tree is about to show. However few, they are no new game. */
  #jumpedTo: string | undefined;
  #reply: { key: string; move: Move } | undefined;
  #timer: { key: string; id?: ReturnType<typeof setTimeout> } = { key: "" };

  constructor(
    private readonly state: State,
    private readonly question: CurrentQuestion,
  ) {
    state.ownGame = this;
    this.help = new Help(state, question);
    this.#pages = new Pages(state.refresh);
    this.typed = new TypedMove(state, question);
  }

  get hasHints(): boolean {
    return this.state.settings.hints && !this.question.isSecret;
  }

  /** Whether only the first player moves. */
  get isSolo(): boolean {
    return Boolean(this.question.lastGood?.rowGame?.isSolo);
  }

  get canRestart(): boolean {
    return this.#played.length > 0;
  }

  get canUndo(): boolean {
    return this.#lastOwnMove >= 0;
  }

  turn(): Request<Turn> {
    return andThen(this.question.description(), (description): Request<Turn> => {
      const opening = spell([...this.#start, ...this.#played]);
      const [{ requests }, asked] = [this.state, { ...about(description), opening }];
      const request = requests.use("play", asked);
      this.#turns = request.value?.record.turns ?? this.#turns;
      const hold = request.state === "done" && this.#hold(request.value, asked);
      this.isHeld = hold === SECRET;
      if (hold) return hold;
      if (request.state === "done") {
        const { options, record } = request.value;
        const lacksHints = this.hasHints && options.winning === null && !this.#isComputers(record.turns.length);
        const judged = judging(request.value, lacksHints && requests.extra("play", { ...asked, judged: true }));
        return done({
          ...this.#arriveAt(judged),
          proof: (lacksHints && request.value.best) || undefined,
          search: undefined,
        });
      }
      const search = this.#worded(request);
      const soFar = this.#mayShowSoFar(description, search) && requests.use("gameSoFar", asked).value;
      if (!soFar || requests.graceLeft() > 0) return search;
      const value = { record: soFar, options: NO_OPTIONS, best: null, shape: "heap" } as const;
      return done({
        ...this.#arriveAt({ value, rest: undefined }),
        isJudged: false,
        mover: undefined,
        proof: undefined,
        search,
      });
    });
  }

  /** How the reader came to the end of a game that this side won, or that was tied. */
  conduct(side: number | undefined, mistakes: Mistake[]): Pick<GameOver, "readerWon" | "helped" | "mistakes"> {
    const computer = COMPUTER_SIDES[this.state.settings.computer];
    return {
      readerWon: computer === undefined || this.isSolo ? null : side === 1 - computer,
      helped: this.help.wasTaken,
      mistakes: mistakes.filter(({ step }) => step >= this.#start.length),
    };
  }

  /** Sets the computer going if it is to move in a game on screen, and stops it otherwise. */
  schedule(): void {
    const { isVisible, settings } = this.state;
    const reply = isVisible ? this.#reply : undefined;
    this.#reply = undefined;
    const key = reply ? reply.key + settings.speed : "";
    if (key === this.#timer.key) return;
    clearTimeout(this.#timer.id);
    const wait = (MOVE_MILLISECONDS.gather * THINKING[prefersStillness() ? "still" : "moving"]) / settings.speed;
    this.#timer = reply ? { key, id: setTimeout(() => this.move(reply.move), wait) } : { key };
  }

  /** Plays the reader's move. A second click is ignored until the first move is on show. */
  move(move: Move): void {
    if (spell(this.#played) === this.#shown.played) this.#keep([...this.#played, move]);
  }

  pick(move: Move): void {
    [this.isTyping, this.state.wantedInView] = [false, "step"];
    this.move(move);
  }

  moveTyped(reading?: Reading): void {
    const accept = (move: Move): void => {
      [this.isTyping, this.state.wantedInView] = [true, "step"];
      this.move(move);
    };
    this.typed.submit([...this.#start, ...this.#played], this.#pile, accept, reading);
  }

  aimAt(move: ListedMove | undefined, touch?: Point): void {
    if (move === this.#aim && touch === this.#touch) return;
    [this.#aim, this.#touch] = [move, touch];
    this.state.refresh();
  }

  /** A finger cannot hover, so its first touch aims. A second in the same place makes the move that was shown. */
  touch(point: Point, move: ListedMove | undefined, { aim }: Turn): void {
    const last = this.#touch;
    const isAgain = aim && last && (move === aim || Math.hypot(point.x - last.x, point.y - last.y) <= FINGERTIP);
    if (isAgain) this.move(aim.move);
    else this.aimAt(move, point);
  }

  /** Keeps part of a move until the position changes. */
  keepPicked(picked?: number[]): void {
    [this.#picked, this.#aim, this.#touch] = [picked, undefined, undefined];
    this.state.refresh();
  }

  choosePile(pile: number): void {
    [this.#pile, this.typed.refusal] = [pile, undefined];
    this.state.refresh();
  }

  readonly undo = (): void => this.undoFrom(this.#start.length + this.#lastOwnMove);

  /** Whether the move at this step is the reader's, and so theirs to take back. */
  isOwn(step: number): boolean {
    return step >= this.#start.length && !this.#isComputers(step);
  }

  /** Takes back the move at this step, and all after it. */
  undoFrom(step: number): void {
    if (!this.isOwn(step)) return;
    this.help.take("undo");
    this.state.wantedInView = "step";
    this.#jumpTo(this.#played.slice(0, step - this.#start.length));
  }

  /** In the middle of a game, this has the computer make the reader's moves or stop making its own. */
  readonly seatComputer = (computer: string): void => {
    if (this.canRestart && !this.#shown.isOver) this.help.take("hint");
    this.state.set({ computer });
  };

  readonly release = (): void => {
    this.#releasedKey = this.question.key;
    this.state.refresh();
  };

  /** Puts a whole game from the start in the place of this one, opening and all. More than the reader's next move is help. */
  replaceWith(moves: Move[]): void {
    const start = this.#start;
    const sofar = [...start, ...this.#played];
    const goesOn = spell(moves.slice(0, sofar.length)) === spell(sofar);
    const isFair = goesOn && !moves.some((_, step) => step >= sofar.length && this.#isComputers(step));
    if (!isFair && !this.state.settings.help) return;
    if (!isFair) this.help.take(goesOn ? "hint" : "undo");
    const keepsStart = spell(moves.slice(0, start.length)) === spell(start);
    if (!keepsStart) this.state.set({ opening: null, step: null });
    this.#jumpTo(keepsStart ? moves.slice(start.length) : moves);
  }

  readonly restart = (): void => {
    this.help.forgive();
    this.state.wantedInView = "step";
    this.#keep([]);
    this.state.refresh();
  };

  get #start(): Move[] {
    return this.question.lastGood?.opening.slice(0, this.state.settings.step ?? undefined) ?? [];
  }

  get #played(): string[] {
    return this.state.attributes.played?.match(/[^\s,;()[\]]+/g) ?? [];
  }

  get #lastOwnMove(): number {
    const { length } = this.#start;
    return this.#played.findLastIndex((_, index) => !this.#isComputers(length + index));
  }

  /** A hidden answer stays hidden until the reader has done something, even where the game ends without them. */
  #hold({ record, best }: Play, asked: object): Unanswered | undefined {
    if (this.question.isSecret && this.state.makeup.has("question")) return SECRET;
    if (!this.question.isSecret || this.canUndo || this.#releasedKey === this.question.key) return undefined;
    if (best === null) return SECRET;
    if (!this.#isComputers(record.turns.length)) return undefined;
    const next = this.state.requests.use("play", { ...asked, opening: spell([...this.#start, ...this.#played, best]) });
    if (next.state === "working" && !next.progress) return next;
    return next.value?.record.isOver ? SECRET : undefined;
  }

  /** The engine takes all the moves so far as the question's `opening`. */
  #worded(request: Unanswered): Unanswered {
    if (request.state !== "failed" || request.problem.key !== "opening") return request;
    const isUnknown = request.problem.limit !== undefined && this.canUndo;
    const played = isUnknown ? spell(this.#played.slice(0, this.#lastOwnMove)) || null : null;
    const problem = { ...request.problem, key: "played" };
    return { state: "failed", problem, offer: { kind: isUnknown ? "undo" : "restart", changes: { played } } };
  }

  /** A large pile stays on show during the search from it, provided that a panel can say how that is going. */
  #mayShowSoFar({ position }: Description, search: Unanswered): boolean {
    const left = this.#played.reduce((pile, take) => pile - Number(take), Number(position));
    const isSilent = search.state === "working" && !search.progress;
    const isSearched = typeof position === "number" && left > LARGE_PILE && this.canRestart;
    return isSearched && (isSilent || this.state.makeup.has("moves"));
  }

  #isComputers(step: number): boolean {
    // Past the moves that the engine has seen, the players are taken to alternate.
    const known = Math.min(step, this.#turns.length);
    const side = this.isSolo ? 0 : ((this.#turns[known - 1]?.next ?? 0) + step - known) % 2;
    return side === COMPUTER_SIDES[this.state.settings.computer];
  }

  #keep(moves: unknown[]): void {
    this.typed.cancel();
    this.state.set({ played: spell(moves) || null });
  }

  #jumpTo(moves: unknown[]): void {
    this.#jumpedTo = spell(moves);
    this.#keep(moves);
  }

  #arriveAt({ value, rest }: Judging<Play>): Omit<Turn, "proof" | "search"> {
    const { record, best, shape } = value;
    const { moves: options, count } = value.options;
    const { playback } = this.state;
    const step = record.turns.length;
    const [scope, played] = [`play${this.question.key}${spell(this.#start)}`, spell(this.#played)];
    const key = `${scope}/${played}`;
    const isOver = isOverAt(record, step);
    if (key !== this.#shown.key) {
      this.typed.clear();
      this.#aim = this.#picked = undefined;
    }
    // The page, or Back, can start a game too.
    const isAfresh = scope !== this.#shown.scope || (!played && key !== this.#shown.key);
    if (isAfresh && played !== this.#jumpedTo) this.help.forgive();
    this.help.witness(this.hasHints && !isOver);
    [this.#shown, this.#jumpedTo] = [{ scope, key, played, isOver }, undefined];
    // The reader was shown the pile whole before their move.
    const zoomsAt = (next: number): boolean => this.#isComputers(next - 1) && leavesBlock(record, next - 1);
    playback.load({ key: scope, last: step, milliseconds: MOVE_MILLISECONDS, zoomsAt }, { step, autoplay: false });
    if (playback.step !== step) playback.goTo(step);

    if (isOver && this.question.isSecret) this.question.disclose();
    if (best !== null && this.#isComputers(step)) this.#reply = { key, move: best };
    const piles = [...new Set(options.flatMap((option) => listOf(option, record) ?? []))];
    const pile = piles.find((one) => one === this.#pile) ?? piles[0];
    this.#pile = pile;
    // Other stages can aim at a move that is not listed, such as a stone of a long row.
    const aim = record.kind === "amounts" ? options.find((option) => option === this.#aim) : this.#aim;
    return {
      record,
      step,
      phase: playback.phase,
      isJudged: isOver || this.hasHints,
      mover: isOver ? undefined : this.#isComputers(step) ? "computer" : "reader",
      legal: options,
      count,
      aim,
      isTouched: Boolean(aim && this.#touch),
      picked: this.#picked,
      shape,
      rest,
      piles,
      pile,
      options: this.#pages.of(
        key + pile,
        distinct(options).filter((option) => listOf(option, record) === pile),
      ),
    };
  }
}
