// What is said of a game whose piles split or are tied together: the move, and why the position wins or loses.

import "../words/en/split-stage.js";
import "../words/en/stage.js";
import "../words/en/tied-stage.js";
import type { Players } from "../model/figure/settings.js";
import { type Moment, moverAt, pilesOf, playerAt, winsAt } from "../model/game/record.js";
import { isSplit, needsOwnWords } from "../words/moves.js";
import { digits, positionText, shortList } from "../words/numbers.js";
import { say, weave } from "../words/say.js";
import type { Marked } from "../words/template.js";
import { movePieces } from "./captions.js";

const LISTED_PILES = 5;
/** The characters of an XOR that still fits on a line of a phone. */
const LONGEST_SUM = 19;

/** As `movePieces`, for the moves of these games. */
export function ownMovePieces<Markup extends object>(
  { record, step }: Moment,
  players: Players,
  mark: (name: string, side: number) => string | Marked<Markup>,
): (string | Markup)[] {
  const [turn, left = 0, side] = [record.turns[step - 1], record.line[step], moverAt(record, step - 1)];
  const player = mark(playerAt(players, side), side);
  if (typeof turn?.move === "number")
    return weave("caption.takes", { player, amount: turn.take, position: pilesOf(left) });
  if (!needsOwnWords(turn?.move)) return movePieces(record, step, players, mark);
  const { move, take } = turn;
  if (isSplit(move)) {
    const { left, right } = move;
    const kind = take === 0 ? "cuts" : left && right ? "takes" : left || right ? "takesEnd" : "takesAll";
    return weave(`split.${kind}`, { player, ...move, size: take + left + right, rest: left + right });
  }
  if ("onto" in move) return weave("tied.movesDown", { player, take, from: move.pile + 1, to: move.onto + 1 });
  if (record.kind === "board") return weave("tied.takesBoth", { player, take, position: positionText(left) });
  if (move.piles === "odd") return weave("tied.takesOdd", { player });
  return weave("tied.takesEach", { player, piles: shortList(move.piles, LISTED_PILES, (pile) => digits(pile + 1)) });
}

/** Empty where it may not be told, and in misère play. */
export function reasonOf({ record, step, isJudged }: Moment): string {
  const { kind, evidence } = record;
  const { values = [], key = 0 } = evidence[step] ?? {};
  const term = values.at(-1);
  if (!isJudged || term === undefined) return "";
  if (kind === "split") {
    const terms = values.slice(0, LONGEST_SUM).join(" XOR ");
    return values.length > 1 ? say(terms.length > LONGEST_SUM ? "split.longSum" : "split.sum", { terms, key }) : "";
  }
  if (kind === "board") return say("tied.pair", { key, position: positionText(values) });
  if (kind === "zeckendorf") return say(winsAt(record, step) ? "tied.within" : "tied.beyond", { term });
  return say(kind === "stairs" ? "tied.xor" : key ? "tied.odd" : "tied.even", { key });
}
