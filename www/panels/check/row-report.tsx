// What a check found where each answer follows its row or its piles: the shortest that fails, beside the truth.

import "../../words/en/check.js";
import "../../words/en/row-check.js";
import type { VNode } from "preact";
import type { Check as Result } from "../../engine/results.js";
import type { Marking } from "../../model/check/check.js";
import { causeOf, inputText } from "../../model/check/wrong-row.js";
import type { Model } from "../../model/figure/model.js";
import { Button } from "../../ui/controls.js";
import { say } from "../../words/say.js";
import { notUsed, quoted } from "./reading.js";

export function rowReport(
  { checked: count, wrong, wrongRow, idea, to }: Result,
  marking: Marking,
  { tabs, question }: Model,
): VNode {
  const unit = question.lastGood?.rowGame ? "row" : "piles";
  const unused = notUsed(marking);
  if (!wrongRow) {
    const isPartial = marking.doubts.length > 0;
    return (
      <div class="report stack" data-spoken="">
        <p class="finding">{say("check.row.right", { count })} </p>
        <p class="prose">{say(`check.${unit}.longest`, { count: to })} </p>
        {unused && (
          <p class={isPartial ? "mistake" : "prose"}>
            {isPartial && say("check.notAll")} {unused}
          </p>
        )}
      </div>
    );
  }
  const { position, said, truth, line, isJudged } = wrongRow;
  const cause = causeOf(wrongRow, idea);
  return (
    <div class="report stack">
      <div data-spoken="">
        <p class="finding">{say(`check.${unit}.wrong`, { count: position.count })} </p>
        <p>
          {say("check.row.tally", { wrong, count })}{" "}
          {tabs.canWatch && (
            <Button class="link" action={() => tabs.watch(unit === "row" ? position : position.row)}>
              {say("check.row.watch")}
            </Button>
          )}
        </p>
      </div>
      <dl data-spoken="">
        <dt>{say("check.row.input")}</dt>
        <dd>{inputText(position, question.lastGood)}</dd>
        <dt>{say("check.row.said")}</dt>
        <dd>
          {String(said ?? say("check.row.none"))}{" "}
          <b role="img" aria-label={say("check.mistake")}>
            ✗
          </b>
        </dd>
        <dt>{say("check.truth")}</dt>
        <dd>{String(truth)}</dd>
      </dl>
      {cause && (
        <p class="mistake" data-spoken="">
          {cause}
        </p>
      )}
      <p class="prose">
        {say("check.row.source", { line: quoted(marking, line) })} {!isJudged && say("check.row.unjudged")} {unused}
      </p>
    </div>
  );
}
