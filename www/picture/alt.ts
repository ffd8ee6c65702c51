// A picture in words: what its panels would tell a screen reader, in brief.

import type { Story } from "../engine/results.js";
import { lineLabels } from "../words/numbers.js";
import { joined } from "../words/say.js";
import { type Element, isElement } from "./elements.js";
import type { Block } from "./layout/items.js";
import { panelsIn } from "./sheet.js";
import { sayOfPicture } from "./words.js";

/** The characters after which a panel gets no further sentence, and at which a list in one is cut. */
const ENOUGH = 220;
const LONGEST_SENTENCE = 240;

function isShown({ style, attributes }: Element): boolean {
  const isForReaders = attributes.class === "unseen";
  return (style.display !== "none" || isForReaders) && attributes["aria-hidden"] !== "true";
}

/** Small print starts a new line. */
function wordsOf(node: Element | string): string {
  if (!isElement(node)) return node.replace(/\s/g, " ");
  const isAmount = node.name === "::before" && node.parent?.attributes["data-take"];
  const words = isShown(node) && !isAmount ? node.children.map(wordsOf).join("") : "";
  return node.name === "small" ? `\n${words}` : words;
}

/** A list that is too long ends after a whole item. */
function closed(sentence: string): string {
  const text = sentence.replace(/\s+/g, " ").trim();
  if (text.length > LONGEST_SENTENCE) return `${text.slice(0, LONGEST_SENTENCE).replace(/[^ ，、]*$/u, "")}…`;
  return !text || /[.?!…。？！]["”»]?$/.test(text) ? text : text.replace(/[:：]$/, "") + sayOfPicture("picture.stop");
}

function sentencesIn(element: Element): string[] {
  const { name, attributes, children } = element;
  if (!isShown(element)) return [];
  if (["svg", "pre", "table"].includes(name)) return [closed(attributes["aria-label"] ?? "")];
  if (name === "p") return attributes.class?.startsWith("diagram-title") ? [] : wordsOf(element).split("\n").map(closed);
  return children.filter(isElement).flatMap(sentencesIn);
}

/** Each panel's sentences, by its name. */
export function sentencesOf(page: Block): Map<string, string[]> {
  const brief = (sentences: string[]): string[] =>
    sentences.filter((sentence, index) => sentence && sentences.slice(0, index).join().length < ENOUGH);
  return new Map([...panelsIn(page)].map(([name, { item }]) => [name, brief(sentencesIn(item as Element))]));
}

export function altOfStill(page: Block): string {
  return joined(...new Set([...sentencesOf(page).values()].flat()));
}

/** How it ends. A game also says which way it went. */
export function altOfAnimation(lastPage: Block, steps: number, story: Story | undefined): string {
  const line = story ? [closed(lineLabels(story.line.slice(-steps - 1)).join(" → "))] : [];
  const told = sentencesOf(lastPage);
  const rule = told.get("rule") ?? [];
  const opening = sayOfPicture("picture.animation", { count: steps });
  return joined(...new Set([opening, ...rule, ...line, ...[...told.values()].flat()]));
}
