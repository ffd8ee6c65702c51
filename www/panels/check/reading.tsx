// What has been read of a paste while a question is open, and which of its lines are not used.

import "../../words/en/check.js";
import type { VNode } from "preact";
import type { Glimpse } from "../../engine/results.js";
import type { Check, Marking } from "../../model/check/check.js";
import { shortened } from "../../model/figure/settings.js";
import { digits, shortList } from "../../words/numbers.js";
import { say } from "../../words/say.js";

const QUOTED_LINES = 3;
const LONGEST_LINE = 44;

export function quoted({ lines }: Marking, line: number): string {
  return say("check.quoted", { line, text: shortened(lines[line - 1]?.trim() ?? "", LONGEST_LINE) });
}

export function notUsed(marking: Marking): string | false {
  const leftOut = marking.doubts.flatMap(({ reply }) => reply?.line ?? []);
  const inDoubt = marking.doubts.at(-1)?.problem.line;
  const setAside = marking.reading?.setAside.filter((line) => line !== inDoubt) ?? [];
  const lines = [...leftOut, ...setAside].sort((one, other) => one - other);
  return (
    lines.length > 0 &&
    say("check.setAside", { lines: shortList(lines, QUOTED_LINES, (line) => quoted(marking, line)) })
  );
}

export function readSoFar(marking: Marking, { areOutcomes, start }: Check): VNode {
  const { first = [], count = 0 } = marking.reading ?? {};
  const unused = notUsed(marking);
  const glimpse = ({ n, text, value }: Glimpse, index: number): VNode => {
    const look = value === null ? "" : !areOutcomes ? "value" : value ? "wins" : "loses";
    const pile = n ?? Number(start) + index;
    return (
      <li>
        <b class={look}>
          {value !== null && areOutcomes ? say(value ? "check.letter.win" : "check.letter.loss") : text}
        </b>
        {Number.isNaN(pile) ? "?" : digits(pile)}
      </li>
    );
  };
  return (
    <div class="so-far stack">
      {count > 0 && (
        <div class="asked">
          <p id="so-far">{say("check.soFar", { count })}</p>
          <ol class="glimpses" aria-labelledby="so-far">
            {first.map(glimpse)}
            {count > first.length && <li class="more">…</li>}
          </ol>
        </div>
      )}
      {unused && <p class="prose">{unused}</p>}
      <p class="prose">{say("check.waiting")}</p>
    </div>
  );
}
