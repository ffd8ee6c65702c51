// The sheet of paper that every exported picture is on.

import { language } from "../../words/language.js";
import { escaped } from "./snippets.js";

/** An animation or a line stops after this many moves, and shows that it goes on. */
export const MOST_MOVES = 60;
export const SERIF = "Charter, Cambria, Georgia, serif";
const MARGIN = 20;

/** Cuts the numbers in attributes and styles to five figures, which is finer than any screen. */
export function rounded(markup: string): string {
  return markup.replace(/\d+\.\d{5,}(?![^<>]*<)/g, (number) => String(Number(Number(number).toPrecision(5))));
}

/** `width` and `height` are the content's. */
export function svgFile(
  sheet: { title: string; width: number; height: number; paper: string },
  content: string,
): string {
  const [width, height] = [sheet.width + 2 * MARGIN, sheet.height + 2 * MARGIN];
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" height="${height}" role="img" xml:lang="${language().tag}" font-family="system-ui, sans-serif">
<title>${escaped(sheet.title)}</title>
<rect width="${width}" height="${height}" rx="10" fill="${sheet.paper}"/>
<g transform="translate(${MARGIN} ${MARGIN})">${content}</g>
</svg>
`;
}
