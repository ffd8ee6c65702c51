// The caption of a game whose piles split or are tied together. The stage shows its reason, which is spoken here.

import type { Moment } from "../model/game/record.js";
import { standingCaption } from "../stage/captions.js";
import { ownMovePieces, reasonOf } from "../stage/reasons.js";
import { player } from "../ui/marks.js";
import { caption } from "./caption.js";
import type { Panel } from "./panel.js";

export const reasonedCaption: Panel<Moment> = {
  ...caption,
  draw(moment, _, { settings: { players } }) {
    const [standing, reason] = [
      standingCaption(moment.record, moment.step, players, moment.isJudged),
      reasonOf(moment),
    ];
    return (
      <>
        <p
          class="move"
          data-spoken={`${ownMovePieces(moment, players, (name) => name).join("")}. ${reason} ${standing}`}
        >
          {ownMovePieces(moment, players, player)}
        </p>
        <p class="unseen">{reason}</p>
        <p class="standing">{standing}</p>
      </>
    );
  },
};
