// The positions up to a bound, the cell that the reader is on, and what the losing ones add up to.

import type { Description, Period } from "../engine/results.js";
import { phrase } from "../words/say.js";
import { type Pattern, SHORTEST_MAP } from "./pattern.js";
import type { Question } from "./question.js";
import { andThen, done, offerPile, type Request, SECRET } from "./requests.js";
import { problemWith, type Settings } from "./settings.js";
import type { State } from "./state.js";
import { WholeNumber } from "./whole-number.js";

/** A row has to fit the narrowest phone at one pixel a cell. */
const WIDEST_ROW = 250;
const LARGEST_MODULUS = 2_000;
/** Records are sought this far unless the map is coloured by nim-value, which costs much more than win and loss. */
const QUICK_NIM = 100_000;

export interface Sheet {
  pattern: Pattern;
  row: number;
  /** The position that the window keeps in view, and the one under the pointer, which is read in its place. */
  cursor: number;
  pointed: number | undefined;
  /** Where the window would like to start, and how many steps it is zoomed in from the whole map. */
  start: number;
  zoom: number;
}

export interface Statistics {
  pattern: Pattern;
  modulus: number;
  /** Each is missing where it says nothing about this game. */
  period: Request<Period | null> | undefined;
  nimValues: Request<Float64Array> | undefined;
}

export class PositionMap {
  readonly upTo: WholeNumber;
  readonly rowWidth: WholeNumber;
  readonly modulus: WholeNumber;
  #cursor = { key: "", position: 0 };
  #window = { last: 0, start: 0, zoom: 0 };
  #pointed: number | undefined;

  constructor(
    private readonly state: State,
    private readonly question: Question,
  ) {
    this.upTo = new WholeNumber(state, "up-to");
    this.rowWidth = new WholeNumber(state, "row-width");
    this.modulus = new WholeNumber(state, "modulus");
  }

  /** The last position. Unless `up-to` says otherwise, the map stretches to hold n. */
  extent(): Request<number> {
    return andThen(this.question.description(), ({ position, mapLimit: limit }) => {
      if (typeof position !== "number") {
        const problem = problemWith("unsupported", "piles", phrase("map.onePile"));
        return { state: "failed", problem, offer: offerPile(position[0]) };
      }
      if (position <= limit || this.state.attributes["up-to"])
        return this.upTo.value(Math.max(SHORTEST_MAP, position), limit);
      const problem = { ...problemWith("too-large", "n", phrase("map.limit", { limit })), limit };
      return { state: "failed", problem, offer: offerPile(limit) };
    });
  }

  row(): Request<number> {
    return andThen(this.question.description(), ({ rowWidth }) => this.rowWidth.value(rowWidth, WIDEST_ROW));
  }

  pattern(colourBy = this.state.settings["colour-by"]): Request<Pattern> {
    return andThen(this.extent(), (last) => {
      if (this.question.isSecret) return SECRET;
      const losing = this.#sequence("losing", last);
      const values = colourBy === "outcome" ? done(undefined) : this.#sequence(colourBy, last);
      const first = this.#description.smallestPile;
      return andThen(losing, (losing) =>
        andThen<Float64Array | undefined, Pattern>(values, (values) => done({ colourBy, first, last, losing, values })),
      );
    });
  }

  sheet(): Request<Sheet> {
    const row = this.row();
    return andThen(this.pattern(), (pattern) => {
      const { key } = this.question;
      if (key !== this.#cursor.key) this.#cursor = { key, position: Number(this.#description.position) };
      const cursor = Math.max(pattern.first, Math.min(this.#cursor.position, pattern.last));
      if (pattern.last !== this.#window.last) this.#window = { last: pattern.last, start: 0, zoom: 0 };
      return andThen(row, (row) => done({ pattern, row, cursor, pointed: this.#pointed, ...this.#window }));
    });
  }

  statistics(): Request<Statistics> {
    return andThen(this.pattern("outcome"), (pattern) => {
      const { game, misere, rowWidth, hasPeriod, hasNimValues } = this.#description;
      const upTo = this.state.settings["colour-by"] === "nim" ? pattern.last : Math.min(pattern.last, QUICK_NIM);
      const period = hasPeriod ? this.state.requests.use("period", { game, misere }) : undefined;
      const nimValues = hasNimValues ? this.#sequence("nim", upTo) : undefined;
      return andThen(this.modulus.value(rowWidth, LARGEST_MODULUS), (modulus) =>
        done({ pattern, modulus, period, nimValues }),
      );
    });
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
    this.question.change({ n: String(position), "up-to": isStandard ? null : String(last) });
  }

  readonly colour = (colourBy: Settings["colour-by"]): void => {
    this.state.set({ "colour-by": colourBy === "outcome" ? null : colourBy, "color-by": null });
    this.state.requests.insist();
  };

  get #description(): Description {
    return this.question.lastGood as Description;
  }

  #sequence(of: string, upTo: number): Request<Float64Array> {
    const { game, misere } = this.#description;
    return this.state.requests.use("sequence", { game, misere, upTo, of });
  }
}
