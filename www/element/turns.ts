// Redraws figures a few at a time and in step, so that a page of hundreds is laid out seldom and never held up.

import { soon } from "../engine/soon.js";

/** A redraw. It yields between changing the page and measuring it. */
export type Redraw = () => Iterator<void>;

const AT_ONCE = 6;
/** After this much drawing of more figures than that, the rest waits for input and painting to have their turn. */
const SLICE_MILLISECONDS = 25;

const waiting = new Set<Redraw>();
/** Since the last rest. */
const involved = new Set<Redraw>();
let spent = 0;
let isResting = false;
let isQueued = false;
let isUrgent = false;

const rest = soon(() => {
  [spent, isResting] = [0, false];
  involved.clear();
  for (const redraw of waiting) involved.add(redraw);
  drawWaiting();
});

function isUnfinished(redraw: Iterator<void>): boolean {
  try {
    return !redraw.next().done;
  } catch (error) {
    // One figure's fault must not stop the others.
    reportError(error);
    return false;
  }
}

function drawWaiting(): void {
  while (waiting.size > 0 && (spent < SLICE_MILLISECONDS || involved.size <= AT_ONCE || isUrgent)) {
    const start = performance.now();
    let group: Iterator<void>[] = [];
    for (const redraw of waiting) {
      waiting.delete(redraw);
      if (group.push(redraw()) === AT_ONCE) break;
    }
    while (group.length > 0) group = group.filter(isUnfinished);
    spent += performance.now() - start;
    if (!isResting) rest();
    isResting = true;
  }
  isQueued = isUrgent = false;
}

/** Before the next paint, unless many others are waiting. Paper cannot wait, so with `isPrinting` all are drawn at once. */
export function queueRedraw(redraw: Redraw, isPrinting: boolean): void {
  waiting.add(redraw);
  involved.add(redraw);
  isUrgent ||= isPrinting;
  if (!isQueued) queueMicrotask(drawWaiting);
  isQueued = true;
}
