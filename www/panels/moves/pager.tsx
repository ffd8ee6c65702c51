import "../../words/en/moves.js";
import type { VNode } from "preact";
import type { Page } from "../../model/figure/pages.js";
import { Button } from "../../ui/controls.js";
import { say } from "../../words/say.js";

export function pager({ items, first, total, back, forward }: Page<unknown>): VNode | undefined {
  if (!back && !forward) return undefined;
  return (
    <div class="row small">
      <Button action={back}>{say("pages.smaller")}</Button>
      <Button action={forward}>{say("pages.larger")}</Button>
      <span class="quiet">{say("pages.span", { from: first + 1, to: first + items.length, count: total })}</span>
    </div>
  );
}
