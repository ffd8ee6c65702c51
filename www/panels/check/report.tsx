// What a check found: the verdict, its likely cause, and what was read beside the truth.

import "../../styles/tables.css";
import "../../words/en/check.js";
import "../../words/en/verdict.js";
import type { VNode } from "preact";
import type { Comparison, Check as Result } from "../../engine/results.js";
import { Check, type Marking } from "../../model/check/check.js";
import { likelyCause, mayBeIncomplete } from "../../model/check/check-result.js";
import type { Model } from "../../model/figure/model.js";
import { playerAt } from "../../model/game/record.js";
import { Button } from "../../ui/controls.js";
import { badge } from "../../ui/marks.js";
import { digits } from "../../words/numbers.js";
import { say } from "../../words/say.js";
import { notUsed, quoted } from "./reading.js";

function comparison({ around, firstWrong }: Result, model: Model): VNode {
  const { settings } = model;
  const check = model.use(Check);
  const answer = (value: number): VNode | string =>
    check.areOutcomes
      ? badge(value > 0, say("verdict.wins", { player: playerAt(settings.players, 1 - value) }))
      : digits(value);
  const row = ({ n, said, truth }: Comparison): VNode => (
    <tr class={n === firstWrong ? "first-wrong" : ""}>
      <th scope="row">{digits(n)}</th>
      <td>
        {answer(said)}{" "}
        {said !== truth && (
          <b role="img" aria-label={say("check.mistake")}>
            ✗
          </b>
        )}
      </td>
      <td>{answer(truth)}</td>
    </tr>
  );
  return (
    <table>
      <thead>
        <tr>
          <th>n</th>
          <th>{say("check.said")}</th>
          <th>{say("check.truth")}</th>
        </tr>
      </thead>
      <tbody>{around.map(row)}</tbody>
    </table>
  );
}

export function report(result: Result, marking: Marking, model: Model): VNode {
  const { checked: count, wrong, firstWrong: n, from, to, skipped } = result;
  const source = result.around.find((one) => one.n === n)?.line;
  const isPartial = n === null && (mayBeIncomplete(result) || marking.doubts.some(({ reply }) => reply?.line));
  const rest = [
    source && say("check.source", { n: n ?? 0, line: quoted(marking, source) }),
    skipped > 0 && say("check.skipped", { count: skipped }),
    notUsed(marking),
  ]
    .filter(Boolean)
    .join(" ");
  const cause = likelyCause(result);
  return (
    <div class="report stack">
      <div data-spoken="">
        <p class="finding">
          {n === null
            ? say(count === 1 ? "check.rightOnce" : "check.right", { count, from, to })
            : say("check.wrong", { n })}{" "}
        </p>
        {n !== null && (
          <p>
            {say("check.tally", { wrong, count, from, to })}{" "}
            {model.tabs.canWatch && (
              <Button class="link" action={() => model.tabs.watch(n)}>
                {say("check.explain")}
              </Button>
            )}
          </p>
        )}
      </div>
      {isPartial && (
        <p class="mistake" data-spoken="">
          {say("check.notAll")} {rest}
        </p>
      )}
      {cause ? (
        <p class="mistake" data-spoken="">
          {cause}
        </p>
      ) : null}
      {comparison(result, model)}
      {rest && !isPartial && <p class="prose">{rest}</p>}
    </div>
  );
}
