// What each panel says in words, as a screen reader would hear it.

import { joined } from "../words/say.js";
import { type Element, isElement } from "./elements.js";
import type { Block } from "./layout/items.js";
import { panelsIn } from "./sheet.js";
import { sayOfPicture } from "./words.js";

/** The classes of the boxes whose children are a list of things to read. */
const LISTS = ["first-moves", "options", "ideas", "mistakes", "records"];

/** Whole sentences that belong together, such as a wrong idea and where it fails. */
export interface Passage {
  text: string;
  /** Whether it is one of a list. */
  isItem: boolean;
  /** Whether it says how a line of play comes out. */
  isResult?: boolean;
}

function hasClass(element: Element | null, name: string): boolean {
  return element?.attributes.class?.split(" ").includes(name) ?? false;
}

function isRead(element: Element): boolean {
  const isShown = element.style.display !== "none" || hasClass(element, "unseen");
  return isShown && element.attributes["aria-hidden"] !== "true";
}

/** Small print, a badge and the judge's answer each start a new line. */
export function wordsOf(node: Element | string): string {
  if (!isElement(node)) return node.replace(/\s/g, " ");
  const isAmount = node.name === "::before" && node.parent?.attributes["data-take"];
  const words = isRead(node) && !isAmount ? node.children.map(wordsOf).join("") : "";
  // A card sets what a move is worth apart from its working, not always by a sign.
  if (node.name === "p" && hasClass(node.parent, "card")) return words.replace(/(?<![=\s])\s+(\S*\d)$/, " = $1");
  return node.name === "small" || hasClass(node, "badge") || hasClass(node, "judge") ? `\n${words}` : words;
}

/** With a full stop, unless it is empty or has an ending. */
export function asSentence(words: string): string {
  const text = words.replace(/\s+/g, " ").trim();
  return !text || /[.?!…。？！]["”»]?$/.test(text) ? text : text.replace(/[:：]$/, "") + sayOfPicture("picture.stop");
}

function passagesIn(element: Element): Passage[] {
  const { name, attributes, children, parent } = element;
  if (!isRead(element) || hasClass(element, "diagram-title")) return [];
  if (["svg", "pre", "table"].includes(name))
    return [{ isItem: false, text: asSentence(attributes["aria-label"] ?? "") }];
  const isItem = LISTS.some((list) => hasClass(parent, list));
  if (isItem || name === "p") {
    const sentences = wordsOf(element).split("\n").map(asSentence).filter(Boolean);
    return [{ isItem, isResult: hasClass(element, "line-result"), text: joined(...sentences) }];
  }
  // A warning is drawn over its listing, but makes sense in words only after it. A line's result comes before
  // the line, which may be cut short.
  const rank = (child: Element): number => Number(hasClass(child, "warning")) - Number(hasClass(child, "line-result"));
  return children
    .filter(isElement)
    .sort((one, other) => rank(one) - rank(other))
    .flatMap(passagesIn);
}

/** Each panel's passages, by its name. */
export function passagesOf(page: Block): Map<string, Passage[]> {
  return new Map(
    [...panelsIn(page)].map(([name, { item }]) => [name, passagesIn(item as Element).filter(({ text }) => text)]),
  );
}
