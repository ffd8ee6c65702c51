// Placed boxes as pieces: their backgrounds, their borders, their lines of text and their drawings.

import type { Style } from "./elements.js";
import { type Block, isParagraph, SIDES, type Side } from "./layout/items.js";
import { textTag } from "./lettering.js";
import type { Piece } from "./pieces.js";
import { drawingOf } from "./shapes.js";
import { type Tag, tag } from "./tags.js";
import { colourOf, pixels } from "./values.js";

type Edges = Record<Side, number>;

function rectangle({ top, right, bottom, left }: Edges, grow: number, attributes: Tag["attributes"]): Tag {
  const size = { width: right - left + 2 * grow, height: bottom - top + 2 * grow };
  return tag("rect", { x: left - grow, y: top - grow, ...size, ...attributes });
}

function bordersOf(style: Style, box: Edges, rx: number | undefined): Tag[] {
  const widthOf = (side: Side): number => pixels(style[`border-${side}-width`]);
  if (SIDES.every(widthOf)) {
    const [stroke, width] = [colourOf(style, "border-top-color"), widthOf("top")];
    const dashes = style["border-top-style"] === "dashed" ? "3 2" : undefined;
    return [
      rectangle(box, -width / 2, { rx, fill: "none", stroke, "stroke-width": width, "stroke-dasharray": dashes }),
    ];
  }
  const strips: Record<Side, Partial<Edges>> = {
    top: { bottom: box.top + widthOf("top") },
    right: { left: box.right - widthOf("right") },
    bottom: { top: box.bottom - widthOf("bottom") },
    left: { right: box.left + widthOf("left") },
  };
  return SIDES.filter(widthOf).map((side) =>
    rectangle({ ...box, ...strips[side] }, 0, { fill: colourOf(style, `border-${side}-color`) }),
  );
}

/** In pixels, or as in `min(22%, 7px)`. */
function radiusOf(style: Style, { left, right }: Edges): number {
  const [, percent, most] = /^min\((\d+)%, (\d+)px\)$/.exec(style["border-radius"] ?? "") ?? [];
  return most ? Math.min(((right - left) * Number(percent)) / 100, Number(most)) : pixels(style["border-radius"]);
}

function decorationsOf(style: Style, box: Edges): Tag[] {
  const rx = radiusOf(style, box) || undefined;
  const [fill, outline] = [style.background ?? "none", pixels(style["outline-width"])];
  // An outline's corners follow the box's, and so are wider by its distance from the box.
  const reach = pixels(style["outline-offset"]) + outline / 2;
  const ring = { rx: rx && rx + reach, fill: "none", stroke: style["outline-color"], "stroke-width": outline };
  return [
    ...(fill === "none" ? [] : [rectangle(box, 0, { rx, fill })]),
    ...bordersOf(style, box, rx),
    ...(outline ? [rectangle(box, reach, ring)] : []),
  ];
}

/** `left` and `top` are those of the block's parent. */
export function paint(block: Block, left = 0, top = 0): Piece[] {
  const { item, width, height, children, lines = [] } = block;
  const [x, y] = [left + block.x, top + block.y];
  if (isParagraph(item)) {
    return lines
      .filter(({ runs }) => runs.length > 0)
      .map((line) => {
        const place = { x: x + line.x, y: Math.round(y + line.baseline), "text-anchor": line.anchor };
        return { shape: textTag(line.runs, place, (style) => style.color) };
      });
  }
  if (item.name === "svg") return drawingOf(item, x, Math.round(y), width);
  const margin = (side: Side): number => pixels(item.style[`margin-${side}`]);
  // On whole pixels, where a thin border is sharp.
  const box = {
    top: Math.round(y + margin("top")),
    right: Math.round(x + width - margin("right")),
    bottom: Math.round(y + height - margin("bottom")),
    left: Math.round(x + margin("left")),
  };
  const own = decorationsOf(item.style, box).map((shape) => ({ shape }));
  return [...own, ...children.flatMap((child) => paint(child, x, y))];
}
