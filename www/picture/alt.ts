// A picture's alternative text: the start of what each of its panels says.

import type { GameRecord } from "../engine/results.js";
import { lineLabels } from "../words/numbers.js";
import { joined } from "../words/say.js";
import type { Block } from "./layout/items.js";
import { asSentence, type Passage, passagesOf } from "./passages.js";
import { sayOfPicture } from "./words.js";

/** The characters after which a panel starts no further paragraph or list, and at which a passage is cut. */
const ENOUGH = 220;
const LONGEST_PASSAGE = 240;
const MOST_ITEMS = 8;

/** A passage that is too long ends after a whole word or number. */
function clipped(text: string): string {
  return text.length > LONGEST_PASSAGE ? `${text.slice(0, LONGEST_PASSAGE).replace(/[^ ，、]*$/u, "")}…` : text;
}

/** A list that has begun is given whole, or says how much of it is left out. */
function inBrief(passages: Passage[]): string[] {
  const told: string[] = [];
  for (let index = 0; index < passages.length && told.join().length < ENOUGH; ) {
    const rest = passages.slice(index);
    const end = rest.findIndex(({ isItem }) => !isItem);
    const group = rest.slice(0, end < 0 ? undefined : Math.max(1, end));
    told.push(...group.slice(0, MOST_ITEMS).map(({ text }) => clipped(text)));
    if (group.length > MOST_ITEMS) told.push(sayOfPicture("picture.more", { count: group.length - MOST_ITEMS }));
    index += group.length;
  }
  return told;
}

/** What an earlier panel has said is not said again. */
function altOf(panels: Map<string, Passage[]>): string {
  // The stage's label is the caption's first sentence.
  const telling = [...panels].filter(([name]) => name !== "stage" || !panels.has("caption"));
  return joined(...new Set(telling.flatMap(([, passages]) => inBrief(passages))));
}

export function altOfStill(page: Block): string {
  return altOf(passagesOf(page));
}

/** How it ends. A game also says which way it went, and then no panel needs to tell its moves again. */
export function altOfAnimation(lastPage: Block, steps: number, record: GameRecord | undefined): string {
  const panels = passagesOf(lastPage);
  const rule = inBrief(panels.get("rule") ?? []);
  const labels = record && [...lineLabels(record.line.slice(-steps - 1)), ...(record.isOver ? [] : ["…"])];
  const line = labels ? [clipped(asSentence(labels.join(" → ")))] : [];
  if (record) panels.set("line", panels.get("line")?.filter(({ isResult }) => isResult) ?? []);
  // The graph's first passage is its point, and the others are its moves.
  panels.get("graph")?.splice(1);
  panels.delete("rule");
  const ending = altOf(panels);
  const opening = sayOfPicture("picture.animation", { count: steps });
  return joined(opening, ...rule, ...line, ...(ending ? [sayOfPicture("picture.ending"), ending] : []));
}
