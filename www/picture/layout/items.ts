// What a box holds, and how much room it takes around that.

import { type Element, isElement, type Style } from "../elements.js";
import { pixels } from "../values.js";
import type { Line, Paragraph, Run } from "./paragraph.js";

export type Item = Element | Paragraph;

/** An item in its place within its parent's block. The size includes the margins. */
export interface Block {
  item: Item;
  x: number;
  y: number;
  width: number;
  height: number;
  children: Block[];
  lines?: Line[];
}

/** Blocks within a content box, and the height that they need. */
export interface Content {
  children: Block[];
  height: number;
}

/** How to measure and lay out an item of any kind. */
export interface Engine {
  /** The width at which nothing in it wraps. */
  widthOf(item: Item): number;
  layOut(item: Item, width: number): Block;
}

export const SIDES = ["top", "right", "bottom", "left"] as const;
export type Side = (typeof SIDES)[number];

export function isParagraph(item: Item): item is Paragraph {
  return "runs" in item;
}

/** A paragraph has no box of its own to style. */
export function boxStyle(item: Item): Style {
  return isParagraph(item) ? {} : item.style;
}

/** From the outside of the margin to the content. */
export function inset(style: Style, side: Side): number {
  return pixels(style[`margin-${side}`]) + pixels(style[`border-${side}-width`]) + pixels(style[`padding-${side}`]);
}

export function sum(numbers: number[]): number {
  return numbers.reduce((total, one) => total + one, 0);
}

function runsOf(node: Element | string, style: Style): Run[] {
  if (!isElement(node)) return [{ text: node, style }];
  return node.style.display === "none" ? [] : node.children.flatMap((child) => runsOf(child, node.style));
}

/** Its boxes, with each stretch of running text as one paragraph. */
export function itemsOf({ children, style }: Element): Item[] {
  const holdsBoxes = style.display === "flex" || style.display === "grid";
  const items: Item[] = [];
  for (const child of children) {
    const last = items.at(-1);
    if (isElement(child) && child.style.display === "none") continue;
    if (isElement(child) && (holdsBoxes || child.style.display !== "inline")) items.push(child);
    else if (last && isParagraph(last)) last.runs.push(...runsOf(child, style));
    else items.push({ runs: runsOf(child, style), style });
  }
  const orderOf = (item: Item): number => Number(boxStyle(item).order ?? 0);
  return items
    .filter((item) => !isParagraph(item) || item.runs.some(({ text }) => /[^ ]/.test(text)))
    .sort((one, other) => orderOf(one) - orderOf(other));
}
