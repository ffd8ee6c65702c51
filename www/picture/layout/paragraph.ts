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
/** How much deeper than its own indent a wrapped line of code goes on. */
const HANG = " ".repeat(6);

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

function keepsSpaces(style: Style): boolean {
  return style["white-space"] === "pre-wrap";
}

function wordsOf({ runs, style }: Paragraph): Word[] {
  const letters: Run[] = [];
  for (const run of runs) {
    for (const text of run.text.replace(/[\t\n\r]/g, " ")) {
      if (keepsSpaces(style) || text !== " " || (letters.at(-1)?.text ?? " ") !== " ") letters.push({ ...run, text });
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

/** Where a line of code goes on after a break: further in than it began, so that the rest is not taken for a statement. */
function hangOf({ runs, style }: Paragraph, width: number): number {
  if (!keepsSpaces(style)) return 0;
  const [indent = ""] = /^ */.exec(runs.map(({ text }) => text).join("")) ?? [];
  return Math.min(width / 2, widthOfText(indent + HANG, fontOf(style)));
}

/** Every line but the first starts `hang` pixels in. */
function broken(words: Word[], width: number, hang: number): Run[][] {
  const lines: Run[][] = [];
  let used = Number.POSITIVE_INFINITY;
  for (const word of words) {
    const letters = widthOfRuns(tidied(word));
    if (used + letters > width + TOLERANCE) used = lines.push([]) === 1 ? 0 : hang;
    lines.at(-1)?.push(...word);
    used += widthOfRuns(word);
  }
  return lines;
}

export function widthOfParagraph(paragraph: Paragraph): number {
  return widthOfRuns(tidied(wordsOf(paragraph).flat()));
}

function lineHeightOf(style: Style): number {
  const height = style["line-height"];
  return height?.endsWith("px") ? pixels(height) : Number(height) * fontOf(style).size;
}

export function linesOf(paragraph: Paragraph, width: number): { lines: Line[]; height: number } {
  const { style } = paragraph;
  const hang = hangOf(paragraph, width);
  // Only a word that no line could hold is cut.
  const words = wordsOf(paragraph).flatMap((word, index) =>
    widthOfRuns(tidied(word)) > width - (index > 0 ? hang : 0) + TOLERANCE ? word.map((letter) => [letter]) : [word],
  );
  let rows = broken(words, width, hang);
  if (style["text-wrap"] === "balance" && rows.length > 1) {
    const longest = Math.max(...words.map((word) => widthOfRuns(tidied(word))));
    for (let narrower = Math.max(longest, widthOfParagraph(paragraph) / rows.length); narrower < width; narrower += 8) {
      const balanced = broken(words, narrower, hang);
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
    const x = { start: index === 0 ? 0 : hang, middle: width / 2, end: width }[anchor];
    return { runs, anchor, x, baseline: height - own / 2 + BASELINE * size };
  });
  return { lines, height };
}
