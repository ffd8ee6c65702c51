import "../../words/en/moves.js";
import type { VNode } from "preact";
import type { Page } from "../../model/figure/pages.js";
import { Button } from "../../ui/controls.js";
import { say } from "../../words/say.js";

/** Amounts go by size, and the moves in a row by place. */
export function pager({ items, first, total, back, forward }: Page<unknown>, isByPlace?: boolean): VNode | undefined {
  if (!back && !forward) return undefined;
  return (
    <div class="row small">
      <Button action={back}>{say(isByPlace ? "pages.earlier" : "pages.smaller")}</Button>
      <Button action={forward}>{say(isByPlace ? "pages.later" : "pages.larger")}</Button>
      <span class="quiet">{say("pages.span", { from: first + 1, to: first + items.length, count: total })}</span>
    </div>
  );
}
