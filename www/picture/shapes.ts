// A panel's own SVG as pieces, with its styles written in as attributes.

import { type Element, isElement, type Style } from "./elements.js";
import { textTag } from "./lettering.js";
import type { Piece, Pose } from "./pieces.js";
import { type Tag, tag, textIn } from "./tags.js";
import { colourOf, pixels } from "./values.js";

const GEOMETRY = /^(id|[cr]?[xy]|r|d|width|height|points|offset|stop-.+|viewBox|preserveAspectRatio|patternUnits)$/;
const STROKE = ["stroke-width", "stroke-dasharray", "stroke-linecap", "stroke-linejoin"];

/** What a shape takes from the groups around it. */
interface Setting {
  transform: string;
  opacity: number;
  isLate: boolean;
}

function picked(from: Style, names: string[]): Style {
  return Object.fromEntries(names.map((name) => [name, from[name]]));
}

/** `paintOf` gives the colour of its fill or its stroke. */
function shapeOf(element: Element, opacity: number, paintOf: typeof colourOf): Tag {
  const { name, attributes, children, style } = element;
  if (name === "text") return textsOf(element, opacity)[0] as Tag;
  const stroke = paintOf(style, "stroke");
  return tag(
    name,
    {
      ...Object.fromEntries(Object.entries(attributes).filter(([key]) => GEOMETRY.test(key))),
      ...picked(style, ["fill-opacity", "fill-rule"]),
      fill: paintOf(style, "fill"),
      ...(stroke && { stroke, ...picked(style, STROKE) }),
      opacity: opacity < 1 ? opacity : undefined,
    },
    children.filter(isElement).map((child) => shapeOf(child, Number(child.style.opacity ?? 1), paintOf)),
  );
}

function textsOf(element: Element, opacity: number): Tag[] {
  const { attributes, style } = element;
  // Words that invite a click have others for a picture.
  const text = attributes["data-still"] ?? textIn(element);
  const place = { ...picked(attributes, ["x", "y"]), "text-anchor": style["text-anchor"] };
  const letters = textTag([{ text, style }], { ...place, opacity: opacity < 1 ? opacity : undefined }, (own) =>
    colourOf(own, "fill"),
  );
  if (!style.stroke) return [letters];
  // Slide programs paint a stroke over its letters, so a halo is a text of its own.
  const halo = { ...letters.attributes, ...picked(style, ["stroke", ...STROKE]), "aria-hidden": "true" };
  return [{ ...letters, attributes: halo }, letters];
}

function poseOf(transform: string, style: Style): Pose {
  const [x = 0, y = 0, width = 1, height = 1] = transform.match(/-?\d[\d.e-]*/g)?.map(Number) ?? [];
  return { x, y, width, height, colour: style.color as string, opacity: Number(style.opacity ?? 1) };
}

function piecesOf(element: Element, around: Setting): Piece[] {
  const { name, attributes, children, style, key } = element;
  const { transform } = around;
  if (name === "title" || (name === "rect" && style.fill === "none" && !style.stroke)) return [];
  if (style.transform) {
    // Its colour is part of its pose, so `currentColor` stays as it is.
    const shape = shapeOf(element, 1, (own, property) => own[property]);
    const from = style["--from"] ? poseOf(style["--from"], style) : undefined;
    return [{ shape, transform, motion: { key: String(key), pose: poseOf(style.transform, style), from } }];
  }
  const opacity = around.opacity * Number(style.opacity ?? 1);
  const isLate = around.isLate || Boolean(style.animation?.startsWith("appear"));
  if (name === "g") {
    const within = { transform: `${transform} ${attributes.transform ?? ""}`.trim(), opacity, isLate };
    return children.filter(isElement).flatMap((child) => piecesOf(child, within));
  }
  const shapes = name === "text" ? textsOf(element, opacity) : [shapeOf(element, opacity, colourOf)];
  return shapes.map((shape) => ({ shape, transform, isLate }));
}

/** The pieces of an `svg` element whose box starts at `x`, `y`. */
export function drawingOf(svg: Element, x: number, y: number, width: number): Piece[] {
  const [left = 0, top = 0, across = 1, down = 1] = svg.attributes.viewBox?.split(" ").map(Number) ?? [];
  const height = pixels(svg.attributes.height);
  const scale = Math.min(width / across, height / down);
  const corner = [x + (width - across * scale) / 2 - left * scale, y + (height - down * scale) / 2 - top * scale];
  const transform = `translate(${corner.join(" ")})${Math.abs(scale - 1) < 1e-6 ? "" : ` scale(${scale})`}`;
  return svg.children.filter(isElement).flatMap((child) => piecesOf(child, { transform, opacity: 1, isLate: false }));
}
