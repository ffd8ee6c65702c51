// The field for one of the map's numbers. Text that is refused stays, and so does the last good value.

import "../words/en/pattern.js";
import type { VNode } from "preact";
import type { WholeNumber } from "../model/figure/whole-number.js";
import { say, tell } from "../words/say.js";
import { Complaint, TextField } from "./controls.js";

/** A number that may be costly is used on Enter and may be typed as `10^7`. Any other is used as it is typed. */
export function numberField(number: WholeNumber, value: number | undefined, isCostly = false): VNode {
  return (
    <TextField
      id={number.name}
      label={say(`map.field.${number.name}`)}
      text={number.draft ?? String(value ?? "")}
      isNumeric={!isCostly}
      isRefused={Boolean(number.refusal)}
      type={isCostly ? number.type : number.typeAndUse}
      enter={number.submit}
    />
  );
}

export function numberComplaint({ name, refusal }: WholeNumber): VNode {
  return <Complaint id={name} text={refusal && tell(...refusal.sentences)} />;
}
