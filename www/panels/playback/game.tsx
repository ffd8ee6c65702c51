// The playback of a game. In the reader's own: undo, restart, the computer's side and hints.

import "../../words/en/playback.js";
import type { VNode } from "preact";
import type { Model } from "../../model/figure/model.js";
import { andThen, done, SECRET } from "../../model/figure/requests.js";
import { momentOf } from "../../model/game/moment.js";
import { Playing } from "../../model/game/play.js";
import { Button, Checkbox, type Option, Select } from "../../ui/controls.js";
import { say } from "../../words/say.js";
import { sizeForAll } from "../../words/text-size.js";
import type { Panel } from "../panel.js";
import { ROW, transport } from "./transport.js";

/** From these widths, the controls of the reader's game fit one row, and two. */
const [ONE_ROW_FROM, TWO_ROWS_FROM] = [520, 200];

function aids(model: Model): VNode {
  const [{ question, settings }, play] = [model, model.use(Playing)];
  const [first, second] = settings.names;
  const restart = <Button action={play.canRestart && play.restart}>{say("play.restart")}</Button>;
  if (!settings.help) return <div class="aids">{restart}</div>;
  const seats: Option<string>[] = [
    ["second", second],
    ["first", first],
    ["none", say("play.nobody")],
  ];
  return (
    <div class="aids">
      <Button action={play.canUndo && play.undo}>{say("play.undo")}</Button>
      {restart}
      {!question.isSecret && <Checkbox label={say("play.hints")} isOn={settings.hints} change={play.help.showHints} />}
      <Select
        id="computer"
        label={say("play.computer")}
        options={seats.slice(Number(play.isSolo))}
        chosen={play.isSolo && settings.computer === "second" ? "none" : settings.computer}
        choose={play.seatComputer}
      />
    </div>
  );
}

export const playback: Panel = {
  height({ settings, width }) {
    if (settings.view !== "play" || !settings.help) return ROW;
    const needed = sizeForAll(ONE_ROW_FROM, /^play.(undo|restart|hints|computer)$/);
    return ROW * (width >= needed ? 1 : width >= sizeForAll(TWO_ROWS_FROM, /^play.(undo|restart|hints)$/) ? 2 : 3);
  },
  ask: (model) =>
    andThen(momentOf(model), () => (model.question.isSecret && !model.isPlayed ? SECRET : done(undefined))),
  draw: (_, model) => (model.isPlayed ? aids(model) : transport(model)),
};
