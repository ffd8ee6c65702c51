// The map of piles that are tied together: a board where the game has one, and otherwise the plain map.

import "../../words/en/stage.js";
import "../../words/en/tied-stage.js";
import { andThen, done } from "../../model/figure/requests.js";
import { type Moment, moverAt, playerAt, winsAt } from "../../model/game/record.js";
import { Watching } from "../../model/game/watch.js";
import type { Sheet } from "../../model/pattern/map.js";
import { reasonOf } from "../../stage/reasons.js";
import { joined, say } from "../../words/say.js";
import type { Panel } from "../panel.js";
import { stagedMoment } from "../stage-frame.js";
import { drawTied } from "../tied-stage.js";
import { map } from "./map.js";

export const tiedMap: Panel<Moment | Sheet> = {
  height: map.height,
  ask(model) {
    const { question, makeup } = model;
    if (!question.description().value?.losingPairs.length) return map.ask(model);
    if (makeup.follows === "game") return stagedMoment(model);
    return andThen(model.use(Watching).best(), ({ record }) =>
      done<Moment>({ record, step: 0, phase: "rest", isJudged: !question.isSecret }),
    );
  },
  draw(data, model, box) {
    if ("pattern" in data) return map.draw(data, model, box);
    const { record, step } = data;
    const heading = joined(
      say("tied.lines"),
      box.has("stage") ? "" : reasonOf(data).replace(/(?<=\d[,;]) /, "\u00a0"),
      box.has("caption")
        ? ""
        : say(winsAt(record, step) ? "caption.pilesWinning" : "caption.pilesLosing", {
            player: playerAt(box.settings.players, moverAt(record, step)),
          }),
    );
    return drawTied(data, model, box, data.isJudged ? heading : "");
  },
};
