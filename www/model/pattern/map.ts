// The map's state: its range of positions, the reader's cursor, and statistics of the losing positions.

import "../../words/en/pattern.js";
import type { Check, Description, Finding, NimPattern, Period } from "../../engine/results.js";
import { phrase } from "../../words/say.js";
import type { CurrentQuestion } from "../figure/current-question.js";
import type { Duties, Model } from "../figure/model.js";
import { andThen, done, offerPosition, type Request, SECRET } from "../figure/requests.js";
import { problemWith, type Settings } from "../figure/settings.js";
import { WholeNumber } from "../figure/whole-number.js";
import { pilesOf } from "../game/record.js";
import { Guess } from "./guess.js";
import { type Pattern, SHORTEST_MAP, usualColouring } from "./pattern.js";

/** A row has to fit the narrowest phone at one pixel a cell. */
const WIDEST_ROW = 250;
const LARGEST_MODULUS = 2_000;
/** Records are sought this far unless the map is coloured by nim-value, which costs much more than win and loss. */
const QUICK_NIM = 100_000;
/** The last pile in the chart of first values. */
const CHARTED = 47;
/** The fewest rows in a map of piles that split. Long rows have small cells, so more of them fit. */
const ROWS = { usual: 8, long: 12, longFrom: 24, withoutPeriod: 20 };
/** That map goes this many times as far as the start of the period. */
const REACH = 1.3;

export interface Sheet {
  pattern: Pattern;
  row: number;
  /** The position that the window keeps in view, and the one under the pointer, which is read in its place. */
  cursor: number;
  pointed: number | undefined;
  /** The first counterexample to the reader's guess. */
  flagged: number | undefined;
  /** Where the window would like to start, and how many steps it is zoomed in from the whole map. */
  start: number;
  zoom: number;
}

export interface FirstValues {
  of: "nim" | "length";
  values: Float64Array;
}

export interface Statistics {
  pattern: Pattern;
  finding: Finding;
  /** Each is missing where it says nothing about this game. */
  modulus: number | undefined;
  /** It takes the place of the growth chart where words tell the pattern. */
  first: FirstValues | undefined;
  second: FirstValues | undefined;
  period: Request<Period | null> | undefined;
  nimValues: Request<Float64Array> | undefined;
}

const NONE = done(undefined);

function periodWithin(finding: Finding | undefined, limit: number): number | undefined {
  const period = finding?.period ?? 0;
  return period > 1 && period <= limit ? period : undefined;
}

/** Whole periods of the nim-values, enough to make a row of the `usual` width. */
function rowOfPeriods({ period }: NimPattern, usual: number): number {
  return period && period.length <= WIDEST_ROW ? period.length * Math.ceil(usual / period.length) : usual;
}

/** The last pile of a map that shows the period set in. */
function reachOf(nim: NimPattern, usualRow: number): number {
  const [row, { period }] = [rowOfPeriods(nim, usualRow), nim];
  const fewest = row < ROWS.longFrom ? ROWS.usual : ROWS.long;
  const rows = period ? Math.max(fewest, Math.ceil((REACH * period.start) / row)) : ROWS.withoutPeriod;
  return rows * row - 1;
}

export class PositionMap implements Duties {
  readonly upTo: WholeNumber;
  readonly rowWidth: WholeNumber;
  readonly modulus: WholeNumber;
  #cursor = { key: "", position: 0 };
  #window = { last: 0, start: 0, zoom: 0 };
  #pointed: number | undefined;
  #flagged: number | undefined;

  constructor(
    private readonly state: Model,
    private readonly question: CurrentQuestion,
  ) {
    this.upTo = new WholeNumber(state, "up-to", Number.MAX_SAFE_INTEGER);
    this.rowWidth = new WholeNumber(state, "row-width", WIDEST_ROW);
    this.modulus = new WholeNumber(state, "modulus", LARGEST_MODULUS);
  }

  forgetTyping(): void {
    for (const field of [this.upTo, this.rowWidth, this.modulus]) field.discard();
  }

  async useTyping(): Promise<boolean> {
    return this.state.settings.view !== "pattern" || this.upTo.useIfTyped();
  }

  get colourBy(): Settings["colour-by"] {
    const { attributes, settings } = this.state;
    return attributes["colour-by"] || attributes["color-by"] ? settings["colour-by"] : this.#usualColouring;
  }

  /** The last position. Unless `up-to` says otherwise, the map stretches to hold any n that it can. */
  extent(): Request<number> {
    return andThen(this.question.description(), ({ rowWidth, mapLimit }) =>
      andThen(this.#nim(this.state.makeup.has("map") && !this.state.makeup.has("guess")), (nim) =>
        this.#extentFrom(nim ? Math.min(mapLimit, reachOf(nim, rowWidth)) : SHORTEST_MAP),
      ),
    );
  }

  #extentFrom(shortest: number): Request<number> {
    return andThen(this.question.description(), ({ position, kind, hasPattern, mapLimit: limit }) => {
      // Piles that split become several in any case.
      if (typeof position !== "number" && kind !== "split" && hasPattern) {
        const problem = problemWith("unsupported", "piles", phrase("map.onePile"));
        return { state: "failed", problem, offer: offerPosition(pilesOf(position)[0]) };
      }
      return this.upTo.value(
        Math.max(shortest, typeof position === "number" && position <= limit ? position : 0),
        limit,
      );
    });
  }

  /** A row is one period, if there is one that fits. */
  row(): Request<number> {
    return andThen(this.question.description(), ({ rowWidth }) => {
      const finding = this.state.attributes["row-width"] ? undefined : this.finding();
      if (finding && finding.state !== "done" && finding.state !== "failed") return finding;
      const nim = this.#nim().value;
      return this.rowWidth.value(
        nim ? rowOfPeriods(nim, rowWidth) : (periodWithin(finding?.value, WIDEST_ROW) ?? rowWidth),
      );
    });
  }

  finding(): Request<Finding> {
    return andThen(this.#tested(), (upTo) => {
      const { game, misere } = this.#description;
      return this.question.isSecret ? SECRET : this.state.requests.use("finding", { game, misere, upTo });
    });
  }

  guessed(): Request<Check> | undefined {
    return this.state.use(Guess).result(this.#tested());
  }

  /** A range that is typed and not yet drawn is the one to test. */
  readonly testGuess = (): void => {
    void this.upTo.useIfTyped();
    this.state.use(Guess).test();
  };

  pattern(colourBy = this.colourBy): Request<Pattern> {
    return andThen(this.extent(), (last) => {
      if (this.question.isSecret) return SECRET;
      const losing = this.#sequence("losing", last);
      const values = colourBy === "outcome" ? NONE : this.#sequence(colourBy, last);
      const first = this.#description.smallestPile;
      return andThen(losing, (losing) =>
        andThen<Float64Array | undefined, Pattern>(values, (values) =>
          andThen(this.#nim(colourBy === "nim"), (nim) => done({ colourBy, first, last, losing, values, nim })),
        ),
      );
    });
  }

  sheet(): Request<Sheet> {
    const [row, flagged] = [this.row(), this.guessed()?.value?.firstWrong ?? undefined];
    return andThen(this.pattern(), (pattern) => {
      const { key } = this.question;
      if (key !== this.#cursor.key) this.#cursor = { key, position: pilesOf(this.#description.position)[0] ?? 0 };
      if (flagged !== this.#flagged) this.#cursor.position = flagged ?? this.#cursor.position;
      this.#flagged = flagged;
      const cursor = Math.max(pattern.first, Math.min(this.#cursor.position, pattern.last));
      if (pattern.last !== this.#window.last) this.#window = { last: pattern.last, start: 0, zoom: 0 };
      return andThen(row, (row) => done({ pattern, row, cursor, flagged, pointed: this.#pointed, ...this.#window }));
    });
  }

  statistics(): Request<Statistics> {
    const found = this.finding();
    return andThen(this.pattern("outcome"), (pattern) =>
      andThen(found, (finding) => this.#statistics(pattern, finding)),
    );
  }

  /** Puts the cursor on a position, with the window starting near `start`. */
  look(position: number, start: number, zoom: number): void {
    this.#cursor.position = position;
    this.#pointed = undefined;
    Object.assign(this.#window, { start, zoom });
    this.state.refresh();
  }

  point(position: number | undefined): void {
    if (position === this.#pointed) return;
    this.#pointed = position;
    this.state.refresh();
  }

  /** Makes a cell the figure's n, and keeps the map as long as it is. */
  solve(position: number, { last }: Pattern): void {
    const isStandard = !this.state.attributes["up-to"] && last === Math.max(SHORTEST_MAP, position);
    this.question.change(
      { n: String(position), piles: null, "up-to": isStandard ? null : String(last) },
      { isKnown: true },
    );
  }

  readonly colour = (colourBy: Settings["colour-by"]): void => {
    this.state.set({ "colour-by": colourBy === this.#usualColouring ? null : colourBy, "color-by": null });
    this.state.requests.insist();
  };

  get #description(): Description {
    return this.question.lastGood as Description;
  }

  get #usualColouring(): Settings["colour-by"] {
    return usualColouring(this.question.lastGood, this.state.makeup.has("guess"));
  }

  /** How the nim-values repeat, where the map is of those of piles that split. */
  #nim(isWanted = true): Request<NimPattern | undefined> {
    if (!isWanted || this.colourBy !== "nim" || this.#description.kind !== "split") return NONE;
    return andThen(this.finding(), ({ nim }) => done(nim ?? undefined));
  }

  /** How far a pattern or a guess is tested: as far as the map goes, even where several piles have no map. */
  #tested(): Request<number> {
    const extent = this.#extentFrom(SHORTEST_MAP);
    const isOff = extent.state === "failed" && extent.problem.key === "piles";
    return isOff
      ? andThen(this.question.description(), ({ mapLimit }) => this.upTo.value(SHORTEST_MAP, mapLimit))
      : extent;
  }

  #statistics(pattern: Pattern, finding: Finding): Request<Statistics> {
    const { requests, settings, attributes } = this.state;
    const { game, misere, rowWidth, hasPeriod, hasNimValues, hasLengths } = this.#description;
    const upTo = settings["colour-by"] === "nim" ? pattern.last : Math.min(pattern.last, QUICK_NIM);
    // The finding's own search for a period is a short one. Piles that split may have no period at all.
    const period =
      hasPeriod && !finding.nim && finding.seen !== null ? requests.use("period", { game, misere }) : undefined;
    const nimValues = hasNimValues ? this.#sequence("nim", upTo) : undefined;
    const [isTold, of] = [finding.period !== null, hasNimValues ? "nim" : "length"] as const;
    const standard = isTold ? periodWithin(finding, LARGEST_MODULUS) : rowWidth;
    const chosen = standard || attributes.modulus ? this.modulus.value(standard ?? rowWidth) : NONE;
    // Without a histogram there is room for the lengths too, and two charts say more than a list of records.
    const isPaired = isTold && chosen === NONE;
    const first = isTold && (hasNimValues || hasLengths) ? this.#firstValues(of) : NONE;
    const second = isPaired && hasNimValues && hasLengths ? this.#firstValues("length") : NONE;
    return andThen<number | undefined, Statistics>(chosen, (modulus) =>
      andThen<FirstValues | undefined, Statistics>(first, (first) =>
        andThen<FirstValues | undefined, Statistics>(second, (second) =>
          done({ pattern, finding, modulus, first, second, period, nimValues: second ? undefined : nimValues }),
        ),
      ),
    );
  }

  #firstValues(of: FirstValues["of"]): Request<FirstValues> {
    return andThen(this.#sequence(of, CHARTED), (values) => done({ of, values }));
  }

  #sequence(of: string, upTo: number): Request<Float64Array> {
    const { game, misere } = this.#description;
    return this.state.requests.use("sequence", { game, misere, upTo, of });
  }
}
