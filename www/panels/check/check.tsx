// Check my program: a box for a reader's own answers, and what they are.

import "../../words/en/rules.js";
import "../../styles/check.css";
import "../../words/en/check.js";
import "../../words/en/row-check.js";
import { isCheckedByLists } from "../../engine/checking.js";
import type { RowPosition } from "../../engine/results.js";
import { Check, type Marking, QUANTITIES } from "../../model/check/check.js";
import { isOfInputs } from "../../model/check/wrong-row.js";
import { andThen, done, SECRET } from "../../model/figure/requests.js";
import { Button, Complaint, Select } from "../../ui/controls.js";
import { showOnce } from "../../ui/scrolling.js";
import { Status } from "../../ui/status.js";
import { say, tell } from "../../words/say.js";
import type { Panel } from "../panel.js";
import { driverOffer } from "./driver.js";
import { questions } from "./questions.js";
import { readSoFar } from "./reading.js";
import { report } from "./report.js";
import { rowReport } from "./row-report.js";

const filled = new WeakSet<Element>();

export const check: Panel<{ marking: Marking | undefined; rows: RowPosition[] | undefined }> = {
  // It is drawn at once, and grows only when the reader hands something in.
  height: () => 0,
  ask(model) {
    const game = model.question.description();
    if (model.question.isSecret) return andThen(game, () => SECRET);
    const check = model.use(Check);
    return game.state === "failed" ? game : done({ marking: check.marking(), rows: check.driverRows() });
  },
  draw({ marking, rows }, model) {
    const {
      question: { lastGood: game },
    } = model;
    const check = model.use(Check);
    // Several problems on a row share a rule, and differ in their answers.
    const title = (game?.rowGame && game.entry?.name) || game?.title;
    const verdict = marking?.verdict;
    const isByLists = isCheckedByLists(game);
    const problem = verdict?.state === "failed" && verdict.problem.key ? verdict.problem : undefined;
    const isAboutText = problem && problem.key !== "from";
    return (
      <div class="stack">
        <div class="row titled">
          <p class="heading">{say("check.title")}</p>
          {title && <p class="prose">{say(game?.misere ? "check.misere" : "check.game", { game: tell(title) })}</p>}
        </div>
        {driverOffer(game, rows, model)}
        <div class="field">
          <label for="answers">{say("check.label")}</label>
          <textarea
            id="answers"
            rows={4}
            spellcheck={false}
            autocapitalize="off"
            placeholder={say(isByLists ? "check.row.example" : "check.example")}
            aria-invalid={isAboutText || undefined}
            aria-describedby={isAboutText ? "from-problem" : undefined}
            onInput={({ currentTarget }) => check.edit(() => currentTarget.value)}
          />
        </div>
        <div class="row ends">
          {!isByLists && (
            <Select
              id="of"
              look="field"
              label={say("check.of")}
              options={QUANTITIES.filter((of) => of !== "length" || game?.hasLengths !== false).map((of) => [
                of,
                say(`check.of.${of}`),
              ])}
              chosen={check.of}
              choose={check.choose}
            />
          )}
          <Button class="primary" action={check.handIn}>
            {say("check.check")}
          </Button>
        </div>
        {marking && questions(marking, model)}
        {marking && !verdict && readSoFar(marking, check)}
        {problem && <Complaint id="from" text={tell(...problem.sentences)} />}
        {verdict &&
          !problem &&
          (verdict.state === "done" ? (
            (isOfInputs(verdict.value) ? rowReport : report)(verdict.value, marking, model)
          ) : (
            <Status request={verdict} model={model} />
          ))}
      </div>
    );
  },
  settle(element, { marking }, model) {
    const check = model.use(Check);
    // A box that is drawn anew, as on another tab, gets the text of the last.
    const box = element.querySelector("textarea");
    if (box && !filled.has(box)) {
      filled.add(box);
      box.value = check.readText();
    }
    const verdict = marking?.verdict;
    const news = verdict ? (verdict.state === "failed" ? verdict.problem : verdict.value) : marking?.reading;
    showOnce(news, element.querySelector(".problem, .report, .so-far"));
  },
};
