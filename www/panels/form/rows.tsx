// The fields of a game on a row, and what stands under them.

import "../../words/en/form.js";
import type { VNode } from "preact";
import { lacksRow } from "../../model/figure/current-question.js";
import type { Fields } from "../../model/form/fields.js";
import type { Form } from "../../model/form/form.js";
import { fieldAt } from "../../model/form/row-texts.js";
import { Button } from "../../ui/controls.js";
import { positionLabel } from "../../words/numbers.js";
import { say } from "../../words/say.js";
import { complaint } from "./fields.js";
import { isHeldOutside, RowField } from "./row-field.js";

export function rowInputs({ rowFields, rows, problem }: Fields, form: Form): VNode[] {
  return rowFields.map((field) => (
    <RowField
      key={field}
      id={`values-${field}`}
      problemId="stones"
      label={say(`field.${field}`)}
      text={rows[field] ?? ""}
      isRefused={field === (lacksRow(problem) ? "row" : fieldAt(problem?.key))}
      type={(text) => form.typeRow(field, text)}
      enter={() => form.solve()}
    />
  ));
}

export function underRow(fields: Fields, form: Form): VNode {
  const entry = lacksRow(fields.problem) && fields.rules?.entry;
  return (
    <>
      {complaint(fields, "stones")}
      {!fields.problem && Object.values(fields.rows).some(isHeldOutside) && (
        <p class="caution" data-spoken="">
          {say("field.held")}
        </p>
      )}
      {entry && (
        <p class="small">
          <Button action={() => form.pick(entry)}>{say("offer.row", { n: positionLabel(entry.example) })}</Button>
        </p>
      )}
      <p class="pile-links">
        <Button class="link random" action={form.drawRow}>
          {say("field.random")}
        </Button>
      </p>
    </>
  );
}
