// The caption of a game: the move on show, in words.

import "../styles/caption.css";
import "../words/en/stage.js";
import { momentOf } from "../model/game/moment.js";
import type { Moment } from "../model/game/record.js";
import { moveCaption, movePieces, standingCaption } from "../stage/captions.js";
import { player } from "../ui/marks.js";
import { sizeForAny } from "../words/text-size.js";
import { linesOf, nameLength, type Panel, pileLength, positionLength, titleHeight } from "./panel.js";

/** The characters in the longest caption of each kind, without its names and numbers. */
const LONGEST = { move: 20, fromPile: 12, standing: 28 };

export const caption: Panel<Moment> = {
  height(outline) {
    const { width, attributes } = outline;
    const [position, name] = [positionLength(outline), nameLength(outline)];
    const move =
      sizeForAny(LONGEST.move, /^caption.(takes|starts|startsOnBoard)$/) +
      name +
      (attributes.piles
        ? sizeForAny(LONGEST.fromPile, /^amount.fromPile/) + position + 2 * pileLength(outline)
        : 3 * position + 3);
    const standing =
      sizeForAny(LONGEST.standing, /^caption.(over|winning|losing|piles)/) +
      name +
      Math.max(name, attributes.piles ? 0 : position);
    return titleHeight(move, outline) + 21 * linesOf(standing, 14, width);
  },
  ask: momentOf,
  draw({ record, step, isJudged }, _, { settings: { players } }) {
    const standing = standingCaption(record, step, players, isJudged);
    return (
      <>
        <p class="move" data-spoken={`${moveCaption(record, step, players)}. ${standing}`}>
          {movePieces(record, step, players, player)}
        </p>
        <p class="standing">{standing}</p>
      </>
    );
  },
};
