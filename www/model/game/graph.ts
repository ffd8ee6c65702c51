// The graph: the positions of the game on show, and the one that the reader is pointing at.

import type { Branches, Description, Move, Position } from "../../engine/results.js";
import { about } from "../figure/asking.js";
import { spell } from "../figure/attributes.js";
import type { CurrentQuestion } from "../figure/current-question.js";
import type { Model } from "../figure/model.js";
import { andThen, done, type Request, SECRET } from "../figure/requests.js";
import { type Moment, moverAt } from "./record.js";
import { Watching } from "./watch.js";

/** No figure is wide enough to set more piles than this side by side. */
const MOST_PILES = 48;

export interface Stop {
  position: Position;
  /** Whether the player to move wins. */
  wins: boolean;
  /** The step at which the game comes here, if it does. */
  step: number | undefined;
  /** The side that is to move here, or the first where the game does not come here. */
  side: number;
  /** The first move that leaves it, where the reader may choose that. */
  opening?: Move | undefined;
}

export interface Plotted extends Moment {
  /** Every pile from n down, where they are few. */
  piles: Stop[] | undefined;
  /** Its moves come a moment after it is pointed at. */
  pointed: (Stop & { branches: Branches | undefined }) | undefined;
  /** The step whose part of a long line is in view. */
  anchor: number;
  /** Whether the reader may choose another first move. */
  hasChoice: boolean;
}

export class Graph {
  /** Whether what is pointed at stays so when the pointer moves on. */
  isPinned = false;
  /** The position that was just chosen, whose own moves would hide the game that it starts. */
  chosen: Position | undefined;
  #pointed: Stop | undefined;
  #anchor: number | undefined;
  #shown = { game: "", step: 0 };

  constructor(
    private readonly state: Model,
    private readonly question: CurrentQuestion,
  ) {}

  plot(moment: Moment, isPlayed: boolean): Request<Plotted> {
    const { requests } = this.state;
    const description = this.question.lastGood as Description;
    if (this.question.isSecret && !isPlayed) return SECRET;
    const { record, step } = moment;
    this.#forgetOutdated(moment);
    const { position, smallestPile } = description;
    const isPlain = record.kind === "amounts";
    const isSmall = isPlain && typeof position === "number" && position <= MOST_PILES;
    const mayChoose = !isPlayed && this.state.makeup.has("playback") && record.turns.length > 0;
    return andThen(isSmall ? requests.use("survey", about(description)) : done([]), (survey) => {
      const first = mayChoose ? survey.at(-1) : undefined;
      const piles = survey.map(({ wins }, pile): Stop => {
        const index = record.line.indexOf(pile);
        const opening = first?.moves[first.to.indexOf(pile)];
        return { position: pile, wins, step: index < 0 ? undefined : index, side: moverAt(record, index), opening };
      });
      const stop = this.#pointed;
      // Not every position of another kind of game can be a start, so it is asked for by the moves that lead to it.
      const askedAt = ({ position, step }: Stop): object =>
        isPlain
          ? about({ ...description, position })
          : { ...about(description), opening: record.turns.slice(0, step).map(({ move }) => move) };
      const branches = stop && requests.use("branches", askedAt(stop)).value;
      return done({
        ...moment,
        piles: isSmall ? piles.slice(smallestPile).reverse() : undefined,
        pointed: stop && { ...stop, branches },
        anchor: this.#anchor ?? step,
        hasChoice: mayChoose && first?.moves.length !== 1,
      });
    });
  }

  /** The line stays at `anchor` for as long as something is pointed at, even while the game plays on. */
  pointAt(stop: Stop | undefined, anchor = this.#anchor): void {
    [this.isPinned, this.chosen] = [false, undefined];
    if (stop?.position === this.#pointed?.position && anchor === this.#anchor) return;
    [this.#pointed, this.#anchor] = [stop, anchor];
    this.state.refresh();
  }

  /** The old game waits while the reader chooses another. */
  pin(): void {
    this.isPinned = true;
    this.state.playback.pause();
  }

  choose(move: Move, position: Position): void {
    this.pointAt(undefined);
    this.chosen = position;
    this.state.use(Watching).openWith(move);
  }

  #forgetOutdated({ record, step }: Moment): void {
    const game = this.question.key + record.line.length + spell(record.turns[0]?.move);
    if (game !== this.#shown.game) [this.#pointed, this.#anchor, this.isPinned] = [undefined, undefined, false];
    if (step !== this.#shown.step && !this.#pointed) this.#anchor = undefined;
    this.#shown = { game, step };
  }
}
