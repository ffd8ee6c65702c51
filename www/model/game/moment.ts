// The current step of the game, whether watched or played, and the events that report it.

import { isRow, plainPosition } from "../../engine/rows.js";
import { once } from "../../once.js";
import type { Model } from "../figure/model.js";
import type { Request } from "../figure/requests.js";
import { Playing, type Turn } from "./play.js";
import { isOverAt, type Moment, mistakesOf, playerAt } from "./record.js";
import { Watching } from "./watch.js";

/** Each panel asks at each redraw, and the piles may be very many. */
const textOf = once(JSON.stringify);

export function momentOf(model: Model): Request<Moment> {
  const { isPlayed } = model;
  const request = isPlayed ? model.use(Playing).turn() : model.use(Watching).moment();
  if (request.state !== "done") return request;
  const { record, step } = request.value;
  const { search } = request.value as Partial<Turn>;
  if (search?.state === "failed") model.report(search.problem);
  const { line, turns, margins, outlooks } = record;
  const view = isPlayed ? "play" : "watch";
  const key = model.question.key + view + step + (step ? `:${textOf(Object(line[step]))}` : "");
  model.announce("takeaway-step", key, {
    view,
    step,
    last: turns.length,
    // A long row is spelt out only when the event fires, and not for every redraw.
    get position() {
      return plainPosition(line, step);
    },
  });
  if (isOverAt(record, step)) {
    const margin = margins[step] ?? 0;
    const side = margin ? Number(margin < 0) : undefined;
    const { names } = model.settings;
    const mistakes = mistakesOf(record, names);
    model.announce("takeaway-gameover", key, {
      view,
      winner: side === undefined ? null : playerAt(names, side),
      firstPlayerWon: margin > 0,
      ...(isRow(line[0]) && { scores: outlooks.at(-1) ?? null }),
      ...(isPlayed ? model.use(Playing).conduct(side, mistakes) : { readerWon: null, helped: false, mistakes }),
    });
  }
  return request;
}
