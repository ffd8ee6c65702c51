// The caption of a game whose piles are tied together. The stage shows its reason, which is spoken here.

import type { Moment } from "../model/game/record.js";
import { standingCaption } from "../stage/captions.js";
import { reasonOf, tiedMovePieces } from "../stage/tied/captions.js";
import { player } from "../ui/marks.js";
import { caption } from "./caption.js";
import type { Panel } from "./panel.js";

export const tiedCaption: Panel<Moment> = {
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
          data-spoken={`${tiedMovePieces(moment, players, (name) => name).join("")}. ${reason} ${standing}`}
        >
          {tiedMovePieces(moment, players, player)}
        </p>
        <p class="unseen">{reason}</p>
        <p class="standing">{standing}</p>
      </>
    );
  },
};
