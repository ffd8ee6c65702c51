// Boxes of class `scrolls`, whose content may be larger than they are.

import { hasChanged } from "../once.js";

/** Scrolls no further than shows `item`, and only when one of `reasons` has changed, so the reader can scroll away. */
export function follow(
  box: Element | null,
  item: HTMLElement | null | undefined,
  reasons: unknown[],
  margin = 0,
  /** Moves the left edge from where it would centre the item. */
  align = (left: number): number => left,
): void {
  if (!box || !item || !hasChanged(box, reasons)) return;
  // Not scrollIntoView, which would scroll the host page too.
  const lowest = item.offsetTop + item.offsetHeight + margin - box.clientHeight;
  box.scrollTop = Math.min(Math.max(box.scrollTop, lowest), item.offsetTop - margin);
  // Sideways it is kept in the middle, where what comes next is in view too.
  box.scrollLeft = align(Math.min(item.offsetLeft, item.offsetLeft + (item.offsetWidth - box.clientWidth) / 2));
}

/** Names the sides that hide something, which the styles then fade. */
export function markOverflow(box: Element): void {
  const { scrollTop, scrollLeft, scrollHeight, scrollWidth, clientHeight, clientWidth } = box;
  const sides = [
    scrollTop > 1 && "top",
    scrollLeft > 1 && "left",
    scrollTop + clientHeight < scrollHeight - 2 && "bottom",
    scrollLeft + clientWidth < scrollWidth - 2 && "right",
  ];
  box.setAttribute("data-more", sides.filter(Boolean).join(" "));
}

const shown = new WeakSet<object>();

/** Brings the reply to a reader's action into view, the first time that it is drawn. */
export function showOnce(reply: object | undefined, element: Element | null, scrolls = true): void {
  if (!reply || !element || shown.has(reply)) return;
  shown.add(reply);
  element.closest("details")?.setAttribute("open", "");
  if (scrolls) element.scrollIntoView({ block: "nearest" });
}
