// One markup for every width. A panel is drawn at a few widths, and container queries choose among what differs.

import type { Widths } from "../../element/figure.js";
import { cascade } from "../cascade.js";
import { descendantsOf, type Element, isElement, nodesOf } from "../elements.js";
import type { HeadlessFigure } from "../headless.js";
import { layOut } from "../layout/layout.js";
import { panelsIn } from "../sheet.js";

/** The widths of figure for which each panel's height is worked out. Past the ends, it stays as it is there. */
const SWEPT = { least: 200, most: 1400 };
/** A drawing is made for the least width of its range, and stands in the middle of any wider figure. */
const DRAWN_AT = [288, 320, 343, 441, 560, 820];
/** A panel with more characters than this is drawn at as few widths as can be, since each copy adds to the page. */
const HEAVY = 10_000;

/** An element, and the widths of figure at which it shows: from the first, and below the second. */
export type Ranges = Map<Element, [from: number, to: number]>;
/** The widths of figure at which a panel's height changes, and its height from there on. */
type Steps = [from: number, height: number][];
export type Heights = Map<string, Steps>;

interface Variant {
  from: number;
  element: Element;
}

const panelsOf = (frame: Element): Element[] => descendantsOf(frame).filter((one) => one.attributes["data-panel"]);

function frameAt(figure: HeadlessFigure, widths: Widths): Element {
  return figure.speaking(() => nodesOf(figure.markup(widths)))[0] as Element;
}

/** The rows and columns that hold the panels, with nothing in the panels. */
function skeletonOf(element: Element, parent: Element | null): Element {
  const copy: Element = { ...element, parent, style: {}, children: [] };
  if (!element.attributes["data-panel"])
    copy.children = element.children.filter(isElement).map((child) => skeletonOf(child, copy));
  return copy;
}

function skeletonAt(frame: Element, width: number): Element {
  const skeleton = skeletonOf(frame, null);
  cascade(skeleton, width);
  return skeleton;
}

/** Where panels stand side by side, only a layout tells their widths. */
function widthsAt(frame: Element, figure: number): Widths {
  const blocks = panelsIn(layOut(skeletonAt(frame, figure).children[0] as Element, figure));
  return { figure, panels: new Map([...blocks].map(([name, { width }]) => [name, Math.round(width)])) };
}

function heightsOf(figure: HeadlessFigure, frame: Element): Heights {
  const heights: Heights = new Map();
  for (let width = SWEPT.least; width <= SWEPT.most; width++)
    for (const [name, { height }] of figure.speaking(() => figure.boxes(widthsAt(frame, width)))) {
      const steps = heights.get(name) ?? [];
      if (steps.at(-1)?.[1] !== height) heights.set(name, [...steps, [width, height]]);
    }
  return heights;
}

/** An element without what is inside its children. */
function outlineOf({ name, attributes, style, children }: Element): string {
  return JSON.stringify([name, attributes, style, children.map((child) => (isElement(child) ? 0 : child))]);
}

/** Neighbouring variants share an element as far down as they agree. */
function merged(variants: Variant[], end: number, ranges: Ranges): Element[] {
  const runs: Variant[][] = [];
  for (const [index, variant] of variants.entries()) {
    const earlier = variants[index - 1];
    if (earlier && outlineOf(earlier.element) === outlineOf(variant.element)) runs.at(-1)?.push(variant);
    else runs.push([variant]);
  }
  return runs.map((run, index) => {
    const [{ from, element }, to] = [run[0] as Variant, runs[index + 1]?.[0]?.from ?? end];
    const childrenAt = (place: number): Variant[] =>
      run.map((one) => ({ ...one, element: one.element.children[place] as Element }));
    element.children = element.children.flatMap((child, place): Element["children"] =>
      isElement(child) ? merged(childrenAt(place), to, ranges) : [child],
    );
    if (runs.length > 1) ranges.set(element, [from, to]);
    return element;
  });
}

/** The widths at which to draw a panel. A drawing may be lower than the panel, but never taller. */
function widthsFor(panel: Element, steps: Steps, likelyWidth: number): number[] {
  const isHeavy = [panel, ...descendantsOf(panel)].map(outlineOf).join().length > HEAVY;
  const chosen = [likelyWidth, ...DRAWN_AT.slice(0, isHeavy ? 1 : undefined)];
  const candidates = new Set([...chosen, ...steps.map(([from]) => from)].sort((one, other) => one - other));
  let drawnHeight = Number.NaN;
  return [...candidates].filter((width) => {
    const height = steps.findLast(([from]) => from <= width)?.[1] ?? 0;
    const isDrawn = chosen.includes(width) || height < drawnHeight || (height > drawnHeight && !isHeavy);
    if (isDrawn) drawnHeight = height;
    return isDrawn;
  });
}

/** In an element of `elementWidth`, it is exactly what that would draw. */
export function responsiveFrame(
  figure: HeadlessFigure,
  elementWidth: number,
): { frame: Element; ranges: Ranges; heights: Heights } {
  const frame = frameAt(figure, { figure: elementWidth, panels: new Map() });
  const likelyWidth = layOut(skeletonAt(frame, elementWidth), elementWidth).children[0]?.width ?? elementWidth;
  const [heights, ranges]: [Heights, Ranges] = [heightsOf(figure, frame), new Map()];
  const drawn = new Map<number, Element[]>();
  for (const [index, panel] of panelsOf(frame).entries()) {
    const steps = heights.get(panel.attributes["data-panel"] as string) ?? [];
    const variants = widthsFor(panel, steps, likelyWidth).map((width, place) => {
      if (!drawn.has(width)) drawn.set(width, panelsOf(frameAt(figure, widthsAt(frame, width))));
      // As one element, so that the panel itself is there only once.
      return { from: place === 0 ? 0 : width, element: { ...(drawn.get(width)?.[index] as Element), style: {} } };
    });
    const copies = merged(variants, Number.POSITIVE_INFINITY, ranges);
    for (const copy of copies)
      for (const child of copy.children.filter(isElement))
        if (ranges.has(copy) && !ranges.has(child)) ranges.set(child, ranges.get(copy) as [number, number]);
    Object.assign(panel, { style: {}, children: copies.flatMap(({ children }) => children) });
  }
  return { frame, ranges, heights };
}
