// Breaks running text into lines.

import type { Style } from "../elements.js";
import { pixels } from "../values.js";
import { fontOf, widthOfText } from "./letters.js";

/** Text in one style. */
export interface Run {
  text: string;
  style: Style;
}

export interface Paragraph {
  runs: Run[];
  /** That of the box around it. */
  style: Style;
}

export interface Line {
  runs: Run[];
  /** Where its start, middle or end is. */
  anchor: "start" | "middle" | "end";
  x: number;
  baseline: number;
}

/** What no line break may part, with the spaces after it. */
type Word = Run[];

const WIDE = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}`;
const [OPENING, CLOSING] = ["（“‘《「(", "，。、；：？！）”’》」…,.;:?!)"];
/** After spaces, and beside a Chinese or Japanese character, unless that would part it from its punctuation. */
const BREAK = new RegExp(
  `(?<=\\S +)(?=[^ ])|(?<=[${WIDE}，。、；：？！）])(?=[^ ${CLOSING}])|(?<=[^ ${OPENING}])(?=[${WIDE}（])`,
  "gu",
);
/** The baseline is this many font sizes under the middle of its line. */
const BASELINE = 0.35;
/** A box that is as wide as its text must hold it in spite of rounding. */
const TOLERANCE = 0.01;

function widthOfRuns(runs: Run[]): number {
  return runs.reduce((sum, { text, style }) => sum + widthOfText(text, fontOf(style)), 0);
}

/** Without its closing spaces, and with neighbours of one style joined. */
function tidied(runs: Run[]): Run[] {
  const joined: Run[] = [];
  for (const run of runs) {
    const last = joined.at(-1);
    if (last?.style === run.style) last.text += run.text;
    else joined.push({ ...run });
  }
  const last = joined.at(-1);
  if (last) last.text = last.text.replace(/ +$/, "");
  return last?.text === "" ? tidied(joined.slice(0, -1)) : joined;
}

function wordsOf({ runs, style }: Paragraph): Word[] {
  const keepsSpaces = style["white-space"] === "pre-wrap";
  const letters: Run[] = [];
  for (const run of runs) {
    for (const text of run.text.replace(/[\t\n\r]/g, " ")) {
      if (keepsSpaces || text !== " " || (letters.at(-1)?.text ?? " ") !== " ") letters.push({ ...run, text });
    }
  }
  const whole = letters.map(({ text }) => text).join("");
  const breaks = new Set([...whole.matchAll(BREAK)].map(({ index }) => index));
  const words: Word[] = [];
  let index = 0;
  for (const letter of letters) {
    if (index === 0 || breaks.has(index)) words.push([]);
    words.at(-1)?.push(letter);
    index += letter.text.length;
  }
  return words;
}

function broken(words: Word[], width: number, indent: number): Run[][] {
  const lines: Run[][] = [];
  let used = Number.POSITIVE_INFINITY;
  for (const word of words) {
    const letters = widthOfRuns(tidied(word));
    if (used + letters > width + TOLERANCE) used = lines.push([]) === 1 ? indent : 0;
    lines.at(-1)?.push(...word);
    used += widthOfRuns(word);
  }
  return lines;
}

export function widthOfParagraph(paragraph: Paragraph): number {
  return widthOfRuns(tidied(wordsOf(paragraph).flat())) + pixels(paragraph.style["text-indent"]);
}

function lineHeightOf(style: Style): number {
  const height = style["line-height"];
  return height?.endsWith("px") ? pixels(height) : Number(height) * fontOf(style).size;
}

export function linesOf(paragraph: Paragraph, width: number): { lines: Line[]; height: number } {
  const { style } = paragraph;
  const indent = pixels(style["text-indent"]);
  // Only a word that no line could hold is cut.
  const words = wordsOf(paragraph).flatMap((word) =>
    widthOfRuns(tidied(word)) > width + TOLERANCE ? word.map((letter) => [letter]) : [word],
  );
  let rows = broken(words, width, indent);
  if (style["text-wrap"] === "balance" && rows.length > 1) {
    const longest = Math.max(...words.map((word) => widthOfRuns(tidied(word))));
    for (let narrower = Math.max(longest, widthOfParagraph(paragraph) / rows.length); narrower < width; narrower += 8) {
      const balanced = broken(words, narrower, indent);
      if (balanced.length === rows.length) [rows, narrower] = [balanced, width];
    }
  }
  const anchor = style["text-align"] === "center" ? "middle" : style["text-align"] === "end" ? "end" : "start";
  let height = 0;
  const lines = rows.map((row, index): Line => {
    const runs = tidied(row);
    const styles = [style, ...runs.map((run) => run.style)];
    const [own, size] = [Math.max(...styles.map(lineHeightOf)), Math.max(...styles.map((one) => fontOf(one).size))];
    height += own;
    const x = { start: index === 0 ? indent : 0, middle: width / 2, end: width }[anchor];
    return { runs, anchor, x, baseline: height - own / 2 + BASELINE * size };
  });
  return { lines, height };
}
