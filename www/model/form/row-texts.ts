// The texts of a row's fields, to and from a question.

import type { Position, RowPosition } from "../../engine/results.js";
import { isRow } from "../../engine/rows.js";
import { once } from "../../once.js";
import type { Attributes } from "../figure/attributes.js";

/** The attributes that a row's fields stand for. */
export const ROW_FIELDS = ["row", "second-row", "n"] as const;
export type RowField = (typeof ROW_FIELDS)[number];
/** A field that the game does not have is absent. */
export type RowTexts = { [Field in RowField]?: string };

export const textsAt = once(
  ({ row, secondRow, target }: RowPosition): RowTexts => ({
    row: row.join(", "),
    ...(secondRow && { "second-row": secondRow.join(", ") }),
    ...(target !== undefined && { n: String(target) }),
  }),
);

/** The fields that a position like this one has. Piles have none. */
export function fieldsOf(position: Position | undefined): RowField[] {
  return isRow(position) ? (Object.keys(textsAt(position)) as RowField[]) : [];
}

/** The same, before the engine has read the question. */
export function writtenFields(attributes: Attributes): RowField[] {
  return attributes.row ? ROW_FIELDS.filter((field) => attributes[field]) : [];
}

/** The field that a refusal's key is about. */
export function fieldAt(key: string | undefined): string | undefined {
  return key === "secondRow" ? "second-row" : key;
}

/** The texts of these fields, as attributes. */
export function attributesFor(fields: RowField[], texts: RowTexts): Attributes {
  const given = fields.map((field) => [field, texts[field]?.trim() || null]);
  // An absent row would be taken for a question about a pile, where an empty list is refused as an empty row.
  return { ...Object.fromEntries(given), row: texts.row?.trim() || "[]" };
}
