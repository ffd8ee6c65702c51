// Pointers and keys on a picture.

import type { Point } from "../point.js";

const DOUBLE_TAP_MILLISECONDS = 300;
let lastTap = Number.NEGATIVE_INFINITY;

/** Where a pointer is, in the units of the SVG that listens. */
export function pointOf({ currentTarget, clientX, clientY }: MouseEvent): Point {
  const picture = currentTarget as SVGSVGElement;
  const [box, view] = [picture.getBoundingClientRect(), picture.viewBox.baseVal];
  return {
    x: view.x + ((clientX - box.x) / box.width) * view.width,
    y: view.y + ((clientY - box.y) / box.height) * view.height,
  };
}

/** For a control that gives way to another: the second half of a double click or tap does nothing. */
export function unlessRepeated(action: (event: MouseEvent) => void): (event: MouseEvent) => void {
  return (event) => {
    // Not every browser counts taps.
    const isTap = (event as PointerEvent).pointerType === "touch";
    if (event.detail > 1 || (isTap && event.timeStamp - lastTap < DOUBLE_TAP_MILLISECONDS)) return;
    if (isTap) lastTap = event.timeStamp;
    action(event);
  };
}

/** Where a key leads in a row of `count` things, if it is one that moves. */
export function indexAfterKey(key: string, index: number, count: number): number | undefined {
  const leap = Math.ceil(count / 10);
  const steps = { ArrowLeft: -1, ArrowRight: 1, PageUp: -leap, PageDown: leap, Home: -count, End: count };
  const step: number | undefined = steps[key as keyof typeof steps];
  return step && Math.max(0, Math.min(index + step, count - 1));
}
