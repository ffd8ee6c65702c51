// The controls above a solver's run in the solvers view, and the solver's idea.

import "../../styles/solver-options.css";
import "../../words/en/exercise.js";
import "../../words/en/row-steps.js";
import "../../words/en/solvers.js";
import { Quiz } from "../../model/exercise/quiz.js";
import { Run, type SolverChoice } from "../../model/solver/run.js";
import { solverIdea, solverName } from "../../model/solver/solver-names.js";
import { Checkbox, Chips, Select } from "../../ui/controls.js";
import { say } from "../../words/say.js";
import { isWideFor, sizeForAny } from "../../words/text-size.js";
import { linesOf, type Panel } from "../panel.js";

const ORDERS = ["smallest-first", "largest-first"] as const;
const ROW_ORDERS = { front: ["fewest", "most"], anywhere: ["left", "right"] } as const;
const LONGEST_IDEA = 90;
/** A row of controls with the gap under it, as in `styles/solver-options.css`. */
const ROW = 34;
const ONE_ROW_FROM = 680;
/** The least width of a solver's button. With less, the solvers are a menu. */
const CHIP = 56;

function isOneRow(width: number): boolean {
  return isWideFor(width, ONE_ROW_FROM, /^(solver.[rtbsp]|order|quiz.switch)/);
}

export const solverOptions: Panel<SolverChoice> = {
  height({ width, settings, attributes }) {
    const rows = settings.controls === "none" ? 0 : isOneRow(width) ? 1 : 2;
    return (
      ROW * rows +
      20 * linesOf(sizeForAny(LONGEST_IDEA, attributes.row ? /^(method.[rt]|rowMethod)/ : /^method/), 13, width)
    );
  },
  ask: (model) => model.use(Run).solverChoice(),
  draw({ description, solver }, model, { settings, width }) {
    const [quiz, { question }] = [model.use(Quiz), model];
    const game = description.rowGame;
    const orders = game && ROW_ORDERS[game.layout.includes("front") ? "front" : "anywhere"];
    const choice = {
      label: say("solver.label"),
      options: description.solvers.map((one) => [one, solverName(one, game)] as const),
      chosen: solver,
      choose: (one: string) => question.change({ solver: one }),
    };
    const hasOrder =
      solver !== "closed-form" && solver !== "shortcut" && (solver !== "nim-values" || description.kind !== "split");
    const hasRoom = isWideFor(width, CHIP * choice.options.length, /^solver.[rtbsp]/);
    return (
      <>
        {settings.controls !== "none" && (
          <div class={isOneRow(width) ? "choices" : "choices in-two-rows"}>
            {hasRoom ? <Chips {...choice} /> : <Select id="shown-solver" {...choice} />}
            {hasOrder && (
              <Select
                id="order"
                label={say("order.label")}
                options={ORDERS.map((order, place) => [
                  order,
                  say(orders ? `rowOrder.${orders[place as 0 | 1]}` : `order.${order}`),
                ])}
                chosen={description.order}
                choose={(order) => question.change({ order })}
              />
            )}
            {/* Where there is no help, leaving the quiz must not be a way to its answers. */}
            {(settings.help || !settings.quiz || quiz.isChosen) && (
              <Checkbox label={say("quiz.switch")} isOn={settings.quiz} change={quiz.turn} />
            )}
          </div>
        )}
        <p class="idea">{solverIdea(solver, game, model.makeup.family === "tied")}</p>
      </>
    );
  },
};
