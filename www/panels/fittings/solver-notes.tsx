// What the solvers view has around its panels: the choice of solver, and two notes on recursion.

import type { Cost, Description } from "../../engine/results.js";
import { LANGUAGES } from "../../listings/languages.js";
import { switched } from "../../model/attributes.js";
import { andThen, done } from "../../model/requests.js";
import type { Method } from "../../model/run.js";
import { Checkbox, Chips, Select } from "../../ui/controls.js";
import { roughly } from "../../words/numbers.js";
import { say } from "../../words/say.js";
import { linesOf, type Panel } from "../panel.js";

const ORDERS = ["smallest-first", "largest-first"] as const;
/** About as many steps as a judge's time limit allows. */
const JUDGE_STEPS = 1e8;
const LONGEST = { idea: 106, warning: 190 };

export const solverOptions: Panel<Method> = {
  height({ width, settings }) {
    const rows = width >= 760 ? 1 : width >= 410 ? 2 : width >= 350 ? 3 : 4;
    return (settings.controls === "none" ? 0 : 42 * rows) + 20 * linesOf(LONGEST.idea, 14, width);
  },
  ask: ({ run }) => run.method(),
  draw: ({ description, solver }, { question, set }, { settings }) => (
    <>
      {settings.controls !== "none" && (
        <div class="row">
          <Chips
            label={say("solver.label")}
            options={description.solvers.map((one) => [one, say(`solver.${one}`)])}
            chosen={solver}
            choose={(one) => question.change({ solver: one })}
          />
          <Select
            id="order"
            label={say("order.label")}
            options={ORDERS.map((order) => [order, say(`order.${order}`)])}
            chosen={description.order}
            choose={(order) => question.change({ order })}
          />
          <Checkbox label={say("quiz.switch")} isOn={settings.quiz} change={(isOn) => set({ quiz: switched(isOn) })} />
        </div>
      )}
      <p class="quiet idea">{solver !== "auto" && solver !== "nim-values" && say(`method.${solver}`)}</p>
    </>
  ),
};

export const judgeWarning: Panel<{ judge: Description["judge"]; costs: (Cost & { n: number })[] }> = {
  height: ({ width }) => 12 + 19 * linesOf(LONGEST.warning, 13, width - 20),
  ask: ({ run, costs }) =>
    andThen(run.step(), (method) => done({ judge: method.description.judge, costs: costs.atJudgesBound(method) })),
  draw({ judge, costs }, _, { settings }) {
    const { name, stackDepth } = LANGUAGES[settings["code-language"]];
    const slow = costs.find(({ calls }) => Number(calls) > JUDGE_STEPS);
    const deep = costs.find(({ maxDepth }) => Number(maxDepth) >= stackDepth);
    if (!judge || (!slow && !deep)) return null;
    return (
      <p class="mistake">
        {say("code.bound", judge)} {slow && say("code.slow", { n: slow.n, calls: roughly(slow.calls) })}{" "}
        {deep && say("code.deep", { n: deep.n, depth: { digits: deep.maxDepth }, language: name })}
      </p>
    );
  },
};

export const recursionNote: Panel = {
  height: () => 0,
  ask: () => done(undefined),
  draw: () => <p class="quiet">{say("compare.note")}</p>,
};
