// The fonts of a picture, and how wide text is in them.

import advances from "build:picture-advances";
import { lengthOf } from "../../words/text-size.js";
import type { Style } from "../elements.js";
import { pixels } from "../values.js";

/** The first of each ships with the package. The others are on readers' machines, and are as wide or narrower. */
export const FAMILIES = {
  sans: "Arimo, Arial, 'Liberation Sans', Helvetica, sans-serif",
  serif: "'Charis SIL', Charter, Cambria, 'Times New Roman', 'Liberation Serif', serif",
  mono: "'DejaVu Sans Mono', Menlo, Consolas, 'Liberation Mono', monospace",
};
export type Family = keyof typeof FAMILIES;

/** In font sizes: a letter of the monospaced font, and one that was not measured. */
const ADVANCE = { mono: 0.602, unknown: 0.6 };

export interface Font {
  family: Family;
  size: number;
  isBold: boolean;
  isItalic: boolean;
}

export function fontOf(style: Style): Font {
  return {
    family: style["font-family"] as Family,
    size: pixels(style["font-size"]),
    isBold: Number(style["font-weight"]) >= 600,
    isItalic: style["font-style"] === "italic",
  };
}

export function widthOfText(text: string, { family, size, isBold }: Font): number {
  const known = advances[isBold ? `${family}-bold` : family];
  let width = 0;
  for (const letter of text.replace(/[\p{M}\p{Cf}]/gu, "")) {
    const usual = lengthOf(letter) > 1 ? 1 : ADVANCE[known ? "unknown" : "mono"];
    width += known?.[letter] ?? usual;
  }
  return width * size;
}
