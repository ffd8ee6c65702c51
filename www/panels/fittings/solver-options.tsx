// The controls above a solver's run in the solvers view, and the solver's idea.

import "../../styles/solver-options.css";
import "../../words/en/check.js";
import "../../words/en/exercise.js";
import "../../words/en/solvers.js";
import { Quiz } from "../../model/quiz.js";
import { type Method, Run } from "../../model/run.js";
import { Button, Checkbox, Chips, Select } from "../../ui/controls.js";
import { roomForAll, roomForAny } from "../../words/room.js";
import { say } from "../../words/say.js";
import { linesOf, type Panel } from "../panel.js";

const ORDERS = ["smallest-first", "largest-first"] as const;
const LONGEST_IDEA = 106;
const LINK = 10;

function goToCheck({ target }: Event): void {
  const box = (target as Element).closest(".view")?.querySelector("textarea");
  box?.closest(".panel")?.scrollIntoView();
  box?.focus({ preventScroll: true });
}

export const solverOptions: Panel<Method> = {
  height({ width, settings, has }) {
    const asEnglish = width / roomForAll(1, /^(solver.[rtbsp]|order|quiz.switch)/);
    const rows = asEnglish >= 760 ? 1 : asEnglish >= 410 ? 2 : asEnglish >= 330 ? 3 : 4;
    return (
      (settings.controls === "none" ? 0 : 4 + 40 * rows) +
      20 *
        linesOf(roomForAny(LONGEST_IDEA, /^method/) + (has("check") ? roomForAny(LINK, /^check.title/) : 0), 14, width)
    );
  },
  ask: (model) => model.use(Run).method(),
  draw({ description, solver }, model, { settings, has }) {
    const [quiz, { question }] = [model.use(Quiz), model];
    return (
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
            {/* Where there is no help, leaving the quiz must not be a way to its answers. */}
            {(settings.help || !settings.quiz || quiz.isChosen) && (
              <Checkbox label={say("quiz.switch")} isOn={settings.quiz} change={quiz.turn} />
            )}
          </div>
        )}
        <p class="quiet idea">
          {solver !== "auto" && solver !== "nim-values" && solver !== "closed-form" && say(`method.${solver}`)}
          {has("check") && (
            <Button class="link to-check" action={goToCheck}>
              {say("check.title")}
            </Button>
          )}
        </p>
      </>
    );
  },
};
