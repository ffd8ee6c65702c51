// A field for a row or for piles, which takes a paste of any length. The Embed dialog has it too.

import type { ComponentProps, VNode } from "preact";
import { onOneLine } from "../../model/form/pile-texts.js";
import { TextField } from "../../ui/controls.js";

/** Browsers are slow to lay a longer text out, and Safari cuts a much longer one. So it is kept outside its field. */
const LONGEST_EDITED = 30_000;
const GLIMPSE = 16;

export function isHeldOutside(text = ""): boolean {
  return text.length > LONGEST_EDITED;
}

export function RowField(field: ComponentProps<typeof TextField>): VNode {
  const onPaste = (event: ClipboardEvent): void => {
    const pasted = onOneLine(event.clipboardData?.getData("text/plain").trim() ?? "");
    if (!isHeldOutside(pasted)) return;
    event.preventDefault();
    event.stopPropagation();
    field.type(pasted);
  };
  const glimpse = isHeldOutside(field.text) && {
    text: "",
    example: field.text.slice(0, GLIMPSE).replace(/[-−\d]*$/, "…"),
  };
  return (
    <div class={`row-field of-${field.id}`} onPaste={onPaste}>
      <TextField {...field} {...glimpse} />
    </div>
  );
}
