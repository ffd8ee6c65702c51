// What a check found: the verdict, its likely cause, and what was read beside the truth.

import type { VNode } from "preact";
import type { Comparison } from "../../engine/results.js";
import type { Marked } from "../../model/check.js";
import type { Model } from "../../model/model.js";
import { shortened } from "../../model/settings.js";
import { playerAt } from "../../model/story.js";
import { Button } from "../../ui/controls.js";
import { badge } from "../../ui/marks.js";
import { digits, shortList } from "../../words/numbers.js";
import { say } from "../../words/say.js";

const QUOTED_LINES = 3;
const LONGEST_LINE = 44;

function offByOne({ offBy, numbered }: Marked, { check }: Model): VNode | null {
  const n = Number(check.from) + (offBy ?? 0);
  if (!offBy) return null;
  if (numbered || !(n >= 0)) return <p>{say(offBy < 0 ? "check.late" : "check.early")}</p>;
  return otherStart(say("check.otherStart", { n }), n, check);
}

function betterFit({ check }: Model): VNode | null {
  if (!check.fromOtherStart) return null;
  const { start: n, idea, wrong: count } = check.fromOtherStart;
  const gain = idea ? say(`check.idea.${idea}`) : say("check.fewerWrong", { count });
  return (
    <div class="mistake" data-spoken="">
      {otherStart(`${say("check.ideaFrom", { n })} ${gain}`, n, check)}
    </div>
  );
}

function otherStart(reason: string, n: number, check: Model["check"]): VNode {
  return (
    <p>
      {reason}{" "}
      <Button class="link" action={() => check.startAt(n)}>
        {say("check.startAt", { n })}
      </Button>
    </p>
  );
}

function comparison({ around, firstWrong }: Marked, { check, settings }: Model): VNode {
  const answer = (value: number): VNode | string =>
    check.of === "outcome"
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

export function report(marked: Marked, model: Model): VNode {
  const { checked: count, wrong, firstWrong: n, from, to, idea, offBy, numbered, skipped, setAside, lines } = marked;
  const quoted = (line: number): string =>
    say("check.quoted", { line, text: shortened(lines[line - 1]?.trim() ?? "", LONGEST_LINE) });
  const source = marked.around.find((one) => one.n === n)?.line;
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
      {(offBy || idea) && (
        <div class="mistake" data-spoken="">
          {offByOne(marked, model)}
          {idea && (
            <p>
              {offBy && say("check.otherwise")} {say(`check.idea.${idea}`)}
            </p>
          )}
        </div>
      )}
      {betterFit(model)}
      {comparison(marked, model)}
      <p class="prose">
        {source && say("check.source", { n: n ?? 0, line: quoted(source) })} {numbered && say("check.numbered")}{" "}
        {skipped > 0 && say("check.skipped", { count: skipped })}{" "}
        {setAside.length > 0 && say("check.setAside", { lines: shortList(setAside, QUOTED_LINES, quoted) })}
      </p>
    </div>
  );
}
