// The heading of a game that was opened from a wrong idea: it states the idea, and how this game refutes it.

import "../../styles/costs.css";
import "../../words/en/form.js";
import type { Myth } from "../../engine/results.js";
import { andThen, done } from "../../model/figure/requests.js";
import { Button } from "../../ui/controls.js";
import { say } from "../../words/say.js";
import { claimAndFailure, isOnShow, myths } from "../myths.js";
import type { Panel } from "../panel.js";

export const refutation: Panel<Myth | undefined> = {
  height: () => 0,
  ask: (model) => andThen(myths.ask(model), (all) => done(all.find((myth) => isOnShow(myth, model)))),
  draw: (myth, model) =>
    myth && (
      <div class="refuted small" data-spoken="">
        {claimAndFailure(myth, model)}
        <Button action={() => model.tabs.open("solvers", "ideas")}>{say("tool.ideas")}</Button>
      </div>
    ),
};
