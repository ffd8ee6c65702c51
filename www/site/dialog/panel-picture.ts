// A panel's drawing as a self-contained SVG file: what is on screen, with its styles written in.

import type { Palette } from "../../stage/drawing.js";
import { legendWidth } from "../../ui/marks.js";
import { lengthOf } from "../../words/room.js";
import { say } from "../../words/say.js";
import { escaped } from "./snippets.js";
import { rounded, SERIF, svgFile } from "./svg-file.js";

export const LEGEND_HEIGHT = 26;
const TITLE_HEIGHT = 32;
/** The properties that are written in, each with the value that goes without saying. */
const STROKE = { stroke: "none", "stroke-width": "1px", "stroke-linejoin": "miter", opacity: "1" };
const PAINT = { fill: "", ...STROKE, "fill-opacity": "1", "stroke-dasharray": "none", "stroke-linecap": "butt" };
const LETTERING = {
  fill: "",
  opacity: "1",
  "font-size": "",
  "font-weight": "400",
  "font-style": "normal",
  "text-anchor": "",
};
/** The width of a character of the legend. */
const CHARACTER = 7;
const LEGEND_WIDTH = 270;

/** Slide programs do not read the `color()` that mixed colours compute to. */
function plain(value: string): string {
  const channels = value.match(/^color\(srgb (\S+) (\S+) ([^\s)]+)/)?.slice(1);
  return channels ? `rgb(${channels.map((channel) => Math.round(255 * Number(channel))).join(", ")})` : value;
}

export function drawingOf(picture: Element, top: number): string {
  const place = `y="${top}" width="${picture.clientWidth}" height="${picture.clientHeight}"`;
  const copy = picture.cloneNode(true) as Element;
  const originals = picture.querySelectorAll("*");
  copy.querySelectorAll("*").forEach((shape, index) => {
    // Words that invite a click have others for a file.
    if (shape.hasAttribute("data-still")) shape.textContent = shape.getAttribute("data-still");
    for (const name of shape.getAttributeNames())
      if (/^(class|style|role|tabindex|aria-|data-)/.test(name)) shape.removeAttribute(name);
    const style = getComputedStyle(originals[index] as Element);
    const isText = shape.matches("text, tspan");
    const properties = shape.matches("g, title") ? { opacity: "1" } : isText ? LETTERING : PAINT;
    for (const [name, usual] of Object.entries(properties)) {
      const value = plain(style.getPropertyValue(name));
      if (value !== usual) shape.setAttribute(name, value);
    }
    // Slide programs paint a stroke over its letters, so a halo is a text of its own.
    if (shape.matches("text") && style.stroke !== "none") {
      const halo = shape.cloneNode(true) as Element;
      for (const name of Object.keys(STROKE)) halo.setAttribute(name, plain(style.getPropertyValue(name)));
      halo.setAttribute("aria-hidden", "true");
      shape.before(halo);
    }
  });
  const drawing = [...copy.children].map((child) => new XMLSerializer().serializeToString(child)).join("");
  const bare = drawing.replaceAll(` xmlns="${copy.namespaceURI}"`, "");
  return rounded(
    `<svg ${place} viewBox="${picture.getAttribute("viewBox")}" overflow="${getComputedStyle(picture).overflowX}">${bare}</svg>`,
  );
}

/** Centred on a sheet of this width. */
export function legend(top: number, width: number, colour: Palette): string {
  const [winning, losing] = [say("legend.winning"), say("legend.losing")];
  const second = 32 + CHARACTER * lengthOf(winning);
  const words = (x: number, text: string): string =>
    `<text x="${x}" y="18" font-size="12" fill="${colour("quiet")}">${escaped(text)}</text>`;
  return [
    `<g transform="translate(${(width - legendWidth(LEGEND_WIDTH)) / 2} ${top})" text-anchor="start">`,
    `<circle cx="6" cy="14" r="5.5" fill="${colour("win")}" fill-opacity=".16" stroke="${colour("win")}"/>`,
    words(17, winning),
    `<rect x="${second}" y="8" width="12" height="12" rx="1" fill="${colour("lose")}"/>`,
    words(second + 17, `${losing} ${say("legend.whose")}`),
    "</g>",
  ].join("");
}

function titleOf(picture: Element): string {
  return picture.closest(".panel")?.querySelector(".picture-title, .diagram-title b")?.textContent ?? "";
}

/** A panel's picture; a call tree comes with its memo. None if it has not drawn one. */
export function panelPicture(panel: Element | null | undefined, colour: Palette): string | undefined {
  const group = panel?.closest("[part=diagram]") ?? panel;
  const pictures = [...(group?.querySelectorAll(".picture") ?? [])];
  const [first] = pictures;
  if (!first) return undefined;
  const width = Math.max(...pictures.map(({ clientWidth }) => clientWidth));
  const parts: string[] = [];
  let top = 0;
  for (const picture of pictures) {
    const title = titleOf(picture);
    if (title) {
      const size = Math.min(19, width / (0.52 * lengthOf(title))).toFixed(1);
      parts.push(
        `<text x="${width / 2}" y="${top + 18}" text-anchor="middle" font-size="${size}" font-family="${SERIF}" fill="${colour("ink")}">${escaped(title)}</text>`,
      );
      top += TITLE_HEIGHT;
    }
    parts.push(drawingOf(picture, top));
    top += picture.clientHeight;
  }
  const hasLegend = group?.querySelector(".badge");
  // The game tree's own key stands at the left.
  if (hasLegend)
    parts.push(legend(top, group?.querySelector(".tree-foot") ? legendWidth(LEGEND_WIDTH) : width, colour));
  const title = titleOf(first) || (first.getAttribute("aria-label")?.split(". ")[0] ?? "");
  return svgFile(
    { title, width, height: top + (hasLegend ? LEGEND_HEIGHT : 0), paper: colour("paper") },
    parts.join("\n"),
  );
}
