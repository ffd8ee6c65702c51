// A frame cannot grow with its figure. What the reader opens or hands in must scroll into view, and shrink nothing.

import { markOverflow } from "../ui/scrolling.js";

/** Each comes before the change that it causes. A screen reader or dictation sends only the last two. */
const READER_EVENTS = ["pointerdown", "keydown", "click", "input"];

/** The element shrinks to fit the window. From the reader's first action on, the page keeps the scale that it has then. */
function holdScale(game: HTMLElement, frame: HTMLElement): void {
  let held: { scale: number; height: number; hasGrown?: boolean } | undefined;
  const setScale = (scale: number | undefined): void => {
    game.classList.toggle("held", scale !== undefined);
    game.style.transform = scale && scale < 0.998 ? `scale(${scale})` : "";
  };
  const hold = (): void => {
    const [height, shown] = [frame.offsetHeight, frame.getBoundingClientRect().height];
    // One that is too tall even when shrunk scrolls already, and would lose its place.
    if (held || shown > innerHeight + 1) return;
    held = { scale: shown / height, height };
    setScale(held.scale);
  };
  for (const type of READER_EVENTS) addEventListener(type, hold, true);
  new ResizeObserver(() => {
    if (held) held.hasGrown = frame.offsetHeight > held.height;
  }).observe(frame);
  addEventListener("resize", () => {
    if (!held?.hasGrown) held = undefined;
    // A host that follows the posted height has made room.
    setScale(held && Math.max(held.scale, innerHeight / held.height));
  });
}

/** Panels bring their replies into view themselves, but leave a disclosure where it opens. */
function showWhatOpens(frame: HTMLElement): void {
  frame.addEventListener("click", ({ target }) => {
    const details = (target as Element).closest("summary")?.closest("details");
    if (!details || details.open) return;
    details.addEventListener("toggle", () => details.scrollIntoView({ block: "nearest" }), { once: true });
  });
}

/** A phone hides the scrollbar, so the styles shade each edge that has more beyond it. */
function markEdges(frame: HTMLElement): void {
  const mark = (): void => markOverflow(document.documentElement);
  const observer = new ResizeObserver(mark);
  for (const box of [frame, document.body]) observer.observe(box);
  for (const type of ["scroll", "resize"]) addEventListener(type, mark);
}

/** `frame` is the element's part of that name, which keeps its full height even where it is shrunk. */
export function allowForGrowth(game: HTMLElement, frame: HTMLElement): void {
  holdScale(game, frame);
  showWhatOpens(frame);
  markEdges(frame);
}
