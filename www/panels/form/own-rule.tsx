// The reader's own rule, behind a disclosure: the moves, how they are read, and who wins at the end.

import "../../styles/form.css";
import "../../words/en/form.js";
import "../../words/en/rules.js";
import type { ComponentChildren, VNode } from "preact";
import type { Preview } from "../../engine/results.js";
import { exampleIn, lacksRow } from "../../model/figure/current-question.js";
import { done } from "../../model/figure/requests.js";
import type { Fields } from "../../model/form/fields.js";
import { Form } from "../../model/form/form.js";
import { Button, Checkbox, TextField } from "../../ui/controls.js";
import { joined, say, tell } from "../../words/say.js";
import type { Panel } from "../panel.js";
import { complaint, pasteWithBreaks, placeOf, settleFields } from "./fields.js";

function movesFrom({ pile, takes, count }: Preview): string {
  if (count > takes.length)
    return say("form.previewMany", { pile, count, takes: takes.slice(0, -1), last: takes.at(-1) ?? 0 });
  return say(count > 0 ? "form.preview" : "form.previewNone", { pile, takes });
}

/** The rule in words, what it allows from the pile, and its largest move. */
function readingOf(preview: Preview, hasPile: boolean): ComponentChildren {
  const { rule, details, isList, largest, takes } = preview;
  const take = largest ?? (hasPile && !isList ? takes.at(-1) : undefined);
  return [
    <span key="rule">
      {say("form.readAs")} <span class="read">{tell(rule, ...details)}</span>{" "}
    </span>,
    hasPile && !isList && `${movesFrom(preview)} `,
    take !== undefined && say(largest ? "form.largest" : "form.largestHere", { take }),
  ];
}

/** What a refusal says in red is not said again here. */
function previewOf({ preview, problem, rowFields }: Fields): ComponentChildren {
  if (!preview)
    return joined(rowFields.length > 0 ? say("field.ownRule") : "", say("form.formulaHint"), say("form.codeHint"));
  const { request, hasPile } = preview;
  if (request.state !== "failed") return request.value && readingOf(request.value, hasPile);
  if (lacksRow(request.problem)) return say("field.named");
  if (exampleIn(request.problem)) return say("field.hasOwnPiles");
  return request.problem.message !== problem?.message && tell(...request.problem.sentences);
}

export function ownRuleFields(fields: Fields, form: Form): VNode {
  return (
    <details class="rules" part="rules">
      <summary>{say("form.rules")}</summary>
      <div class="stack">
        <div class="moves-row" onPaste={pasteWithBreaks}>
          <TextField
            id="moves"
            label={say("form.moves")}
            text={fields.moves}
            example={say("form.movesExample")}
            isRefused={placeOf(fields) === "moves"}
            type={(text) => form.typeMoves(text)}
            enter={form.useMoves}
          />
          <Button action={form.useMoves}>{say("form.useMoves")}</Button>
        </div>
        {complaint(fields, "moves")}
        <p class="preview">{previewOf(fields)}</p>
        {fields.movesPutBy && (
          <Button class="link put-by" action={form.bringBackMoves}>
            {say("form.bringBack", { moves: fields.movesPutBy })}
          </Button>
        )}
        {(fields.rowFields.length === 0 || fields.isMisere) && (
          <Checkbox label={say("form.misere")} isOn={fields.isMisere} change={(isMisere) => form.solve({ isMisere })} />
        )}
        {complaint(fields, "misere")}
        {fields.kept && fields.problem && fields.isMisere !== fields.kept.misere && placeOf(fields) !== "misere" && (
          <p class="caution">{say("form.misereWaits")}</p>
        )}
      </div>
    </details>
  );
}

/** In a whole view it stands under the rule, and folds away with that. A refusal of its fields brings it out. */
export const ownRule: Panel<Fields> = {
  height: ({ isFolded }) => (isFolded ? 0 : 24),
  ask: (model) => done(model.use(Form).fields()),
  draw: (fields, model, { isFolded }) =>
    (!isFolded || placeOf(fields) !== "stones") && ownRuleFields(fields, model.use(Form)),
  settle: settleFields,
};
