// The root of a picture's SVG.

import { USUAL_LETTERING } from "./lettering.js";
import { type Tag, tag } from "./tags.js";

export interface Paper {
  width: number;
  height: number;
  colour: string;
  alt: string;
  language: string;
}

export function svgFile({ width, height, alt, language }: Paper, content: Tag[]): Tag {
  const attributes = {
    xmlns: "http://www.w3.org/2000/svg",
    viewBox: `0 0 ${width} ${height}`,
    width,
    height,
    role: "img",
    "xml:lang": language,
    "font-family": USUAL_LETTERING["font-family"],
  };
  return tag("svg", attributes, [tag("title", {}, [alt]), ...content]);
}
