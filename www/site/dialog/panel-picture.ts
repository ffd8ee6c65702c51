// A panel's drawing as a self-contained SVG file: what is on screen, with its styles written in.

import { say } from "../../words/say.js";
import { svgFile } from "./svg-file.js";

const LINE = 26;
const PAINT = ["fill", "stroke", "stroke-width", "stroke-dasharray", "stroke-linecap", "stroke-linejoin", "opacity"];
const LETTERING = ["fill", "font-size", "font-weight", "font-style", "text-anchor"];
/** The width of a character of the legend. */
const CHARACTER = 7;
const LEGEND_WIDTH = 270;

/** Slide programs do not read the `color()` that mixed colours compute to. */
function plain(value: string): string {
  const channels = value.match(/^color\(srgb (\S+) (\S+) ([^\s)]+)/)?.slice(1);
  return channels ? `rgb(${channels.map((channel) => Math.round(255 * Number(channel))).join(", ")})` : value;
}

function drawingOf(picture: Element, top: number): string {
  const place = `y="${top}" width="${picture.clientWidth}" height="${picture.clientHeight}"`;
  const copy = picture.cloneNode(true) as Element;
  const originals = picture.querySelectorAll("*");
  copy.querySelectorAll("*").forEach((shape, index) => {
    shape.removeAttribute("class");
    if (shape.localName === "g") return;
    const style = getComputedStyle(originals[index] as Element);
    for (const name of shape.localName === "text" ? LETTERING : PAINT)
      shape.setAttribute(name, plain(style.getPropertyValue(name)));
  });
  return `<svg ${place} viewBox="${picture.getAttribute("viewBox")}">${copy.innerHTML}</svg>`;
}

function legend(top: number, colour: (name: string) => string): string {
  const [winning, losing] = [say("legend.winning"), say("legend.losing")];
  const second = 32 + CHARACTER * winning.length;
  const words = (x: number, text: string): string =>
    `<text x="${x}" y="${top + 18}" font-size="12" fill="${colour("quiet")}">${text}</text>`;
  return [
    `<circle cx="6" cy="${top + 14}" r="5.5" fill="${colour("win")}" fill-opacity=".16" stroke="${colour("win")}"/>`,
    words(17, winning),
    `<rect x="${second}" y="${top + 8}" width="12" height="12" rx="1" fill="${colour("lose")}"/>`,
    words(second + 17, `${losing} ${say("legend.whose")}`),
  ].join("");
}

/** The figure's first picture; a call tree comes with its memo. None if it has not drawn one. */
export function panelPicture(figure: ShadowRoot, colour: (name: string) => string): string | undefined {
  const group =
    figure.querySelector(".picture")?.closest("[part=diagram]") ?? figure.querySelector(".picture")?.closest(".panel");
  if (!group) return undefined;
  const pictures = [...group.querySelectorAll(".picture")];
  const width = Math.max(...pictures.map(({ clientWidth }) => clientWidth));
  const parts: string[] = [];
  let top = 0;
  for (const picture of pictures) {
    const name = picture.closest(".diagram")?.querySelector("b")?.textContent;
    if (name)
      parts.push(
        `<text x="${width / 2}" y="${top + 14}" text-anchor="middle" font-size="13" font-weight="600" fill="${colour("ink")}">${name}</text>`,
      );
    top += name ? LINE : 0;
    parts.push(drawingOf(picture, top));
    top += picture.clientHeight;
  }
  const hasLegend = group.querySelector(".badge");
  if (hasLegend) parts.push(`<g transform="translate(${(width - LEGEND_WIDTH) / 2})">${legend(top, colour)}</g>`);
  const title = pictures[0]?.getAttribute("aria-label")?.split(". ")[0] ?? "";
  return svgFile({ title, width, height: top + (hasLegend ? LINE : 0), paper: colour("paper") }, parts.join("\n"));
}
