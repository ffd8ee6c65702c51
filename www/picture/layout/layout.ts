// Places the boxes of a figure. It knows as much of CSS as the panels use, which docs/architecture.md lists.

import { once } from "../../once.js";
import type { Element } from "../elements.js";
import { pixels } from "../values.js";
import { column, grid, row, shareBefore } from "./arrangements.js";
import { type Block, boxStyle, type Content, type Item, inset, isParagraph, itemsOf, sum } from "./items.js";
import { linesOf, widthOfParagraph } from "./paragraph.js";
import { columnsOf, tableRow } from "./table.js";

const engine = { widthOf: once(widthOf), layOut };
const tableColumns = once((table: Element) => columnsOf(table, engine));

function isRow({ style }: Element): boolean {
  return style.display === "flex" && style["flex-direction"] !== "column";
}

function isOverlaid(item: Item): boolean {
  return boxStyle(item).position === "absolute";
}

function margins({ style }: Element, ...sides: string[]): number {
  return sum(sides.map((side) => pixels(style[`margin-${side}`])));
}

function widthOf(item: Item): number {
  if (isParagraph(item)) return widthOfParagraph(item);
  const { name, style } = item;
  if (name === "svg") return Number.POSITIVE_INFINITY;
  const widths = name === "table" ? tableColumns(item) : itemsOf(item).map(engine.widthOf);
  const gaps = Math.max(0, widths.length - 1) * pixels(style["column-gap"]);
  const content = name === "table" || isRow(item) ? sum(widths) + gaps : Math.max(0, ...widths);
  const natural = content + inset(style, "left") + inset(style, "right");
  const around = margins(item, "left", "right");
  return pixels(style.width) ? pixels(style.width) + around : Math.max(natural, pixels(style["min-width"]) + around);
}

function contentOf(element: Element, width: number): Content {
  const { name, style, attributes, parent } = element;
  if (name === "svg") return { children: [], height: Number(attributes.height) };
  if (name === "tr") return tableRow(element, tableColumns(parent?.parent as Element), width, engine);
  const items = itemsOf(element);
  const arrange = style.display === "grid" ? grid : isRow(element) ? row : column;
  const content = arrange(
    items.filter((item) => !isOverlaid(item)),
    style,
    width,
    engine,
  );
  for (const item of items.filter(isOverlaid)) {
    const { left, top, transform } = boxStyle(item);
    const [x = 0, y = 0] = transform?.match(/-?[\d.]+/g)?.map(Number) ?? [];
    content.children.push({ ...layOut(item, engine.widthOf(item)), x: x + pixels(left), y: y + pixels(top) });
  }
  return content;
}

/** A stated height is only the least, so that nothing is ever cut off. */
export function layOut(item: Item, width: number): Block {
  const place = { item, x: 0, y: 0, width };
  if (isParagraph(item)) return { ...place, children: [], ...linesOf(item, width) };
  const { style } = item;
  const [left, top] = [inset(style, "left"), inset(style, "top")];
  const content = contentOf(item, width - left - inset(style, "right"));
  const natural = top + content.height + inset(style, "bottom");
  const least = Math.max(pixels(style.height), pixels(style["min-height"])) + margins(item, "top", "bottom");
  const height = Math.max(natural, least);
  const down = top + (height - natural) * shareBefore(style["align-content"]);
  const children = content.children.map((child) => ({ ...child, x: child.x + left, y: child.y + down }));
  return { ...place, height, children };
}

export function blocksIn(block: Block): Block[] {
  return [block, ...block.children.flatMap(blocksIn)];
}
