// The game with best play: who wins, the line, and the other first moves.

import type {
  Description,
  GameKind,
  ListedMove,
  Move,
  Position,
  Solution,
  Value,
  Watch,
} from "../../engine/results.js";
import { withPlainLine } from "../../engine/rows.js";
import { once } from "../../once.js";
import { about } from "../figure/asking.js";
import { spell } from "../figure/attributes.js";
import type { CurrentQuestion } from "../figure/current-question.js";
import { type Page, Pages } from "../figure/pages.js";
import { andThen, done, judging, offering, type Request, SECRET, type Unanswered } from "../figure/requests.js";
import type { State } from "../figure/state.js";
import { leavesBlock, MOVE_MILLISECONDS, type Moment, unplayed, winnerAt } from "./record.js";

export interface FirstMoves {
  start: Position;
  kind: GameKind;
  /** The one that the line on show begins with. */
  chosen: ListedMove | undefined;
  /** Whether that one wins, which its line may show before the list does. */
  chosenWins: boolean | null;
  /** Where points are scored, the margin of the best moves. */
  bestMargin: number | null;
  isSolo: boolean;
  page: Page<ListedMove>;
  /** Where the moves are too many, fewer are listed than there are. */
  listed: number;
  /** None where they are too many to count. */
  count: Value | null;
  winning: number | null;
  /** Whether more may win than that. */
  moreWin: boolean;
  /** What holds up the moves that are not judged yet. */
  rest: Unanswered | undefined;
}

/** Best play, with the winning first moves once they are all known. */
export interface Best extends Watch {
  allWinning: Move[] | undefined;
}

/** Made once, since a long line of rows takes a while to spell out. */
const solutionOf = once(
  ({ decision, record, winningMoves, moreWin }: Watch): Solution =>
    withPlainLine({
      ...decision,
      line: record.line,
      winningMoves: winningMoves as Move[],
      winningMovesAreComplete: !moreWin,
    }),
);

export class Watching {
  readonly #pages: Pages;
  /** The position whose losing moves, or lesser ones, are left out. */
  #filteredKey: string | undefined;

  constructor(
    private readonly state: State,
    private readonly question: CurrentQuestion,
  ) {
    this.#pages = new Pages(state.refresh);
  }

  get isFiltered(): boolean {
    return this.#filteredKey === this.question.key;
  }

  /** Best play from the start. Beside a solver's run, `solver` is for that, and the answer must show whatever it can reach. */
  best(): Request<Best> {
    const { requests, settings, makeup } = this.state;
    return andThen(this.question.description(), (description) => {
      const { solver, order } = description;
      const isOurs = settings.view !== "play" && (settings.show ? makeup.follows !== "run" : settings.view === "watch");
      const method = isOurs && solver !== "auto" ? { solver, order } : undefined;
      const asked = about(description, method);
      const request = offering(
        requests.use("watch", asked),
        () => method && { kind: "fastest", changes: { solver: null } },
      );
      return andThen(request, (watch) => {
        const solution = this.#solved(watch, asked);
        return done({
          ...watch,
          allWinning: solution?.winningMoves,
          moreWin: solution?.winningMovesAreComplete === false,
        });
      });
    });
  }

  /** The opening, and best play after it. */
  line(): Request<Watch> {
    return andThen(this.best(), (best) => {
      const description = this.question.lastGood as Description;
      const { opening } = description;
      if (this.question.isSecret) return SECRET;
      if (opening.length === 0) return done(best);
      const request = this.state.requests.use("watch", { ...about(description), opening });
      return offering(request, () => ({ kind: "best", changes: { opening: null } }));
    });
  }

  moment(): Request<Moment> {
    const { playback, settings } = this.state;
    const line = this.line();
    const { lastGood, key } = this.question;
    if (line.state === "secret" && lastGood)
      return done({ record: unplayed(lastGood), step: 0, phase: "rest", isJudged: false });
    return andThen(line, ({ record }) => {
      const track = { key: `watch${key}${spell(lastGood?.opening)}`, last: record.turns.length };
      playback.load(
        { ...track, milliseconds: MOVE_MILLISECONDS, zoomsAt: (step) => leavesBlock(record, step - 1) },
        settings,
      );
      return done({ record, step: playback.step, phase: playback.phase, isJudged: true });
    });
  }

  firstMoves(): Request<FirstMoves> {
    return andThen(this.best(), ({ record, decision: { margin: bestMargin } }) => {
      const description = this.question.lastGood as Description;
      if (this.question.isSecret) return SECRET;
      const [{ requests }, asked] = [this.state, about(description)];
      return andThen(requests.use("options", asked), (first) => {
        const { value, rest } = judging(
          first,
          first.winning === null && requests.extra("options", { ...asked, judged: true }),
        );
        const { moves: all, count, winning, moreWin } = value;
        const [opening] = description.opening;
        const wanted = spell(opening);
        const chosen = all.find(({ move }) => spell(move) === spell(opening ?? record.turns[0]?.move));
        const scope = [this.question.key, this.isFiltered, wanted].join();
        const isKept = ({ wins, margin }: ListedMove) => (bestMargin === null ? wins : margin === bestMargin);
        const page = this.#pages.of(scope, this.isFiltered ? all.filter(isKept) : all, chosen);
        const line = this.line();
        const chosenWins = chosen?.wins ?? (line.value ? winnerAt(line.value.record, 1) === 0 : null);
        // The reader who has picked a move is looking here, and the stage may be out of sight.
        const held = line.state === "working" && line.progress && winning === null ? line : rest;
        return done({
          start: description.position,
          kind: record.kind,
          chosen,
          chosenWins,
          bestMargin,
          isSolo: record.isSolo,
          page,
          listed: all.length,
          count,
          winning,
          moreWin,
          rest: held,
        });
      });
    });
  }

  readonly filter = (isWanted: boolean): void => {
    this.#filteredKey = isWanted ? this.question.key : undefined;
    this.state.refresh();
  };

  openWith(move: Move): void {
    this.question.change({ opening: spell(move) }, { thenPlay: this.state.makeup.has("playback") });
  }

  /** The full result of `solve`, for the event. The verdict does not wait for it. */
  #solved(watch: Watch, asked: object): Solution | undefined {
    const { requests, makeup, settings, isTouched } = this.state;
    // The page may be waiting for the event, so a figure with no button for costly work takes any click for one.
    const hasButton = makeup.has("tabs") || (makeup.has("moves") && settings.view !== "play");
    const request = watch.winningMoves
      ? done(solutionOf(watch))
      : requests.extra("solve", asked, isTouched && !hasButton);
    // Being past the limit of `solve` is no failure of the figure.
    if (request.state === "failed" && !request.problem.limit) this.state.report(request.problem);
    const solution = request.value;
    if (solution)
      this.state.announce("takeaway-solved", this.question.key + solution.solver, {
        ...solution,
        // Rows are spelt out only when the event fires, and not for every redraw.
        get line() {
          return withPlainLine(solution).line;
        },
      });
    return solution;
  }
}
