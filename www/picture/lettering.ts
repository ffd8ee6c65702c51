// Text as SVG, with its whole style in attributes.

import type { Style } from "./elements.js";
import { FAMILIES, fontOf } from "./layout/letters.js";
import type { Run } from "./layout/paragraph.js";
import { type Tag, tag } from "./tags.js";

/** What the file's root sets, and so goes without saying. */
export const USUAL_LETTERING = { "font-family": FAMILIES.sans, "font-weight": "normal", "font-style": "normal" };

function letteringOf(style: Style, fill: string | undefined): Tag["attributes"] {
  const { family, size, isBold, isItalic } = fontOf(style);
  return {
    fill,
    "font-family": FAMILIES[family],
    "font-size": size,
    "font-weight": isBold ? "bold" : "normal",
    "font-style": isItalic ? "italic" : "normal",
  };
}

function without(attributes: Tag["attributes"], inherited: Tag["attributes"]): Tag["attributes"] {
  return Object.fromEntries(Object.entries(attributes).filter(([name, value]) => value !== inherited[name]));
}

/** One `text` for the whole line, so that it holds together in whatever font the reader has. */
export function textTag(runs: Run[], place: Tag["attributes"], fillOf: (style: Style) => string | undefined): Tag {
  const longest = runs.reduce((best, run) => (run.text.length > best.text.length ? run : best));
  const common = letteringOf(longest.style, fillOf(longest.style));
  const children = runs.map(({ text, style }) => {
    const own = without(letteringOf(style, fillOf(style)), common);
    return Object.keys(own).length > 0 ? tag("tspan", own, [text]) : text;
  });
  const whole = runs.map(({ text }) => text).join("");
  return tag(
    "text",
    {
      ...without({ ...place, ...common }, { ...USUAL_LETTERING, "text-anchor": "start" }),
      "xml:space": /^ | {2}/.test(whole) ? "preserve" : undefined,
    },
    children,
  );
}
