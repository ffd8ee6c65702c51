// Boxes of class `scrolls`, whose content may be larger than they are.

/** Scrolls no further than shows `item`. Not scrollIntoView, which would scroll the host page too. */
function bringIntoView(box: Element, item: HTMLElement, margin = 0): void {
  const lowest = item.offsetTop + item.offsetHeight + margin - box.clientHeight;
  box.scrollTop = Math.min(Math.max(box.scrollTop, lowest), item.offsetTop - margin);
}

const followed = new WeakMap<Element, unknown[]>();

/** The same, but only when one of `reasons` has changed, so that the reader can scroll away in between. */
export function follow(
  box: Element | null,
  item: HTMLElement | null | undefined,
  reasons: unknown[],
  margin = 0,
): void {
  if (!box || !item || followed.get(box)?.every((reason, index) => reason === reasons[index])) return;
  followed.set(box, reasons);
  bringIntoView(box, item, margin);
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
