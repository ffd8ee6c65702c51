// The caption of a game on a row: the move on show, in words.

import "../styles/caption.css";
import "../words/en/row-stage.js";
import { momentOf } from "../model/game/moment.js";
import type { Moment } from "../model/game/record.js";
import { LONGEST_ROW, rowMoveCaption, rowMovePieces, rowStandingCaption } from "../stage/row/captions.js";
import { player } from "../ui/marks.js";
import { digits } from "../words/numbers.js";
import { sizeForAny } from "../words/text-size.js";
import { linesOf, nameLength, type Panel, titleHeight, writtenRow } from "./panel.js";

/** The characters in the longest caption of each kind, without its names and numbers. */
const LONGEST = { move: 38, start: 13, standing: 52 };

export const rowCaption: Panel<Moment> = {
  height(outline) {
    const [name, row] = [nameLength(outline), writtenRow(outline)];
    const sum = digits(row.reduce((total, value) => total + Math.abs(value), 0)).length;
    const move = sizeForAny(LONGEST.move, /^rowCaption.(take|drop|keep|merge|pick|remove|add)/) + 2 * sum;
    const scores = outline.has("stage") ? 0 : name + 2 * sum;
    const standing = sizeForAny(LONGEST.standing, /^(ending|rowCaption.will)/) + name + sum + scores;
    const title = name + Math.max(move, LONGEST.start + LONGEST_ROW);
    return titleHeight(title, outline) + 21 * linesOf(standing, 14, outline.width);
  },
  ask: momentOf,
  draw({ record, step, isJudged }, _, { settings: { players }, has }) {
    const standing = (isBrief: boolean): string => rowStandingCaption(record, step, players, isJudged, isBrief);
    return (
      <>
        <p class="move" data-spoken={`${rowMoveCaption(record, step, players)}. ${standing(false)}`}>
          {rowMovePieces(record, step, players, player)}
        </p>
        <p class="standing">{standing(has("stage"))}</p>
      </>
    );
  },
};
