import type { Move, Order, Solver } from "./results.js";

/** A number, a bigint, or text as people type it: `"100,000"`, `"1e5"`, `"2^20"`. */
export type Amount = number | bigint | string;

/** A name from a fixed set. Any letter case is read, so other text is not a type error. */
type Name<Known extends string> = Known | (string & {});

/** The games that are played on a row of values. */
export type RowGameName =
  | "stone-game"
  | `stone-game-${"ii" | "iii" | "v" | "vi" | "vii" | "viii" | "ix"}`
  | "predict-the-winner"
  | "removal-game"
  | "deque"
  | "can-i-win";

/** The games whose piles split or are tied together. Their positions in results are always lists of piles. */
export type SplitOrTiedGame =
  | "kayles"
  | "dawson"
  | "flip-game"
  | "grundy"
  | `${"" | 0 | 4}.${number}`
  | "wythoff"
  | "fibonacci-nim"
  | "staircase"
  | "one-from-each";

export interface Rules {
  /** A game's name, `"square"` by default, a list of moves as `"1,3,4"` or `[1, 3, 4]`, a formula as `"x <= n/2"`, or an octal code as `"0.77"`. */
  game?:
    | Name<
        | "square"
        | "divisor"
        | "cube"
        | "triangular"
        | "prime"
        | "fibonacci"
        | "powers-of-2"
        | "nim"
        | RowGameName
        | SplitOrTiedGame
      >
    | readonly Amount[]
    | undefined;
  /** The player who cannot move wins. */
  misere?: boolean | undefined;
}

export interface Method {
  solver?: Name<Solver> | undefined;
  /** The order in which a teaching solver tries moves. */
  order?: Name<Order> | undefined;
}

export interface OnePile extends Rules, Method {
  n: Amount;
}

export interface SeveralPiles extends Rules, Method {
  piles: string | readonly Amount[];
}

export type SplitOrTied = (OnePile | SeveralPiles) & { game: SplitOrTiedGame };

export interface PeriodQuestion extends Rules {
  /** What repeats: the winners, which is the default, or the nim-values. */
  of?: Name<"losing" | "nim"> | undefined;
}

export interface OnRow extends Method {
  game: Name<RowGameName>;
  /** The stones' values, which may be negative: `[5, 3, 4, 5]`, `"5 3 4 5"` or `"1..10"`. */
  row: string | readonly Amount[];
  /** In Stone Game VI, what each stone is worth to the second player. */
  secondRow?: string | readonly Amount[] | undefined;
  /** In Can I Win, the total to reach. */
  n?: Amount | undefined;
}

export interface Opening {
  /** Moves to play first: `[1, 4]` or `"1,4"`; with piles, `[{ pile: 1, take: 4 }]` or `"1:4"`, and `"0:2:1"` for a split; in a row, `"left,right"`. */
  opening?: Amount | readonly (Amount | Move)[] | undefined;
}

export interface SequenceQuestion extends Rules, Method {
  upTo: Amount;
  /** `"losing"` by default. */
  of?: Name<"losing" | "nim" | "length"> | undefined;
}

export interface CheckQuestion extends Rules {
  /**
   * What a program printed, or its answers as an array. `null`, `undefined` and -1 are unfilled cells.
   * For a game on a row or of tied piles, each answer follows its list, as in `[[[5, 3, 4, 5], true]]`, and the keys below are refused.
   */
  answers: string | Iterable<unknown>;
  /** The n of the first answer, 1 by default. It is not used where the text numbers its answers. */
  from?: Amount | undefined;
  /** `"outcome"` by default. With `"losing"`, the answers are the list of losing positions up to its largest. */
  of?: Name<"outcome" | "losing" | "nim" | "length"> | undefined;
  /** The text that stands for a win, such as `"SK"`. It holds whatever the answers' label says. */
  win?: string | number | boolean | undefined;
  /** The same for a loss, such as `"-1"`. */
  loss?: string | number | boolean | undefined;
  /** The heading or label of the answers, their column's number from 1, or `"all"` for rows that are one list. */
  column?: string | number | undefined;
}

export interface GuessQuestion extends Rules {
  /** A formula in n that is meant to hold where the first player wins, such as `"n % 4 != 0"`. */
  guess: string;
  /** It is checked from 1 to here, 1,000 by default. */
  upTo?: Amount | undefined;
}

export interface Progress {
  /** The share of the work that is done, from 0 to 1. In a search, of the most that it can take. */
  fraction: number;
  /** An estimate, once there is enough to go on. A search has none. */
  secondsLeft: number | null;
  /** In a search for a winning move or a period, which may end at any moment, how many positions it has looked through. */
  searched: number | null;
}

export interface Options {
  signal?: AbortSignal | undefined;
  /** Called up to twenty times a second while the work goes on. */
  onProgress?: ((progress: Progress) => void) | undefined;
}
