// The current step of the game, whether watched or played, and the events that report it.

import { plainPosition } from "../../engine/rows.js";
import type { Model } from "../figure/model.js";
import type { Request } from "../figure/requests.js";
import { Playing, type Turn } from "./play.js";
import { isOverAt, type Moment, mistakesOf, playerAt, winnerAt } from "./record.js";
import { Watching } from "./watch.js";

export function momentOf(model: Model): Request<Moment> {
  const { isPlayed } = model;
  const request = isPlayed ? model.use(Playing).turn() : model.use(Watching).moment();
  if (request.state !== "done") return request;
  const { record, step } = request.value;
  const { search } = request.value as Partial<Turn>;
  if (search?.state === "failed") model.report(search.problem);
  const [view, position] = [isPlayed ? "play" : "watch", plainPosition(record.line, step)];
  const key = [model.question.key, view, step, position].join();
  model.announce("takeaway-step", key, { view, step, last: record.turns.length, position });
  if (isOverAt(record, step)) {
    const side = winnerAt(record, step);
    const { names } = model.settings;
    const mistakes = mistakesOf(record, names);
    const conduct = isPlayed
      ? model.use(Playing).conduct(side, mistakes)
      : { readerWon: null, helped: false, mistakes };
    const winner = playerAt(names, side);
    model.announce("takeaway-gameover", key, { view, winner, firstPlayerWon: side === 0, ...conduct });
  }
  return request;
}
