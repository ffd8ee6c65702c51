// How an author makes the same figure without the dialog: a command, or a fence in a post.

import { type Attributes, isAmong, present, SWITCHES } from "../../model/figure/attributes.js";
import { DEFAULT_WIDTH } from "../../picture/options.js";
import { saySite } from "../words.js";
import type { Recipe } from "./drawing.js";

const FENCE = "```";
/** Windows takes a command of 8,191 characters, which may have two rows. */
const LONGEST_ARGUMENT = 3_500;

/** Double quotes work in Windows' shells too, so single ones are only for what a POSIX shell would expand in them. */
function quoted(word: string): string {
  if (/^[\w./-]+$/.test(word)) return word;
  return /["$`\\!]/.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`;
}

export function command({ attributes, options: { width, scale } }: Recipe, fileName: string): string {
  const isInFile = ([name, value]: [string, string]): boolean =>
    /row$|piles/.test(name) && value.length > LONGEST_ARGUMENT;
  const flags = present(attributes).flatMap(([name, value]) =>
    isAmong(SWITCHES, name) ? [`--${name}`] : [`--${name}`, quoted(isInFile([name, value]) ? `@${name}.txt` : value)],
  );
  const files = present(attributes).flatMap((entry) => (isInFile(entry) ? `${entry[0]}.txt` : []));
  const remark = files.length > 0 ? `# ${saySite("snippet.rowInFile", { files })}\n` : "";
  if (width !== DEFAULT_WIDTH) flags.push("--width", String(width));
  if (scale !== 1) flags.push("--scale", String(scale));
  return remark + ["takeaway", "render", ...flags, "-o", fileName].join(" ");
}

export function fence(figure: Attributes): string {
  const lines = present(figure).map(([name, value]) => `${name}: ${value.replace(/\s+/g, " ") || "true"}`);
  return [`${FENCE}takeaway`, ...lines, FENCE].join("\n");
}
