// How an author makes the same figure without the dialog: a command, or a fence in a post.

import { type Attributes, isAmong, present, SWITCHES } from "../../model/figure/attributes.js";
import { DEFAULT_WIDTH } from "../../picture/options.js";
import type { Recipe } from "./drawing.js";

const FENCE = "```";

/** Double quotes work in Windows' shells too, so single ones are only for what a POSIX shell would expand in them. */
function quoted(word: string): string {
  if (/^[\w./-]+$/.test(word)) return word;
  return /["$`\\!]/.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`;
}

export function command({ attributes, options: { width, scale } }: Recipe, fileName: string): string {
  const flags = present(attributes).flatMap(([name, value]) =>
    isAmong(SWITCHES, name) ? [`--${name}`] : [`--${name}`, quoted(value)],
  );
  if (width !== DEFAULT_WIDTH) flags.push("--width", String(width));
  if (scale !== 1) flags.push("--scale", String(scale));
  return ["takeaway", "render", ...flags, "-o", fileName].join(" ");
}

export function fence(figure: Attributes): string {
  const lines = present(figure).map(([name, value]) => `${name}: ${value.replace(/\s+/g, " ") || "true"}`);
  return [`${FENCE}takeaway`, ...lines, FENCE].join("\n");
}
