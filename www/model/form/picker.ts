// The list of games, while it is open, and the reader's search in it.

import "../../words/en/form.js";
import "../../words/en/rules.js";
import type { Entry } from "../../engine/results.js";
import { say, tell } from "../../words/say.js";
import type { Duties } from "../figure/model.js";
import type { State } from "../figure/state.js";

export interface Listing {
  /** How many games there are in all. */
  count: number;
  found: Entry[];
  /** What Enter picks: the game with that very name, or else the first that is found. */
  likeliest: Entry | undefined;
}

/** Without case or accents. */
function wordsOf(text: string): string[] {
  return (
    text
      .normalize("NFKD")
      .replace(/\p{M}/gu, "")
      .toLowerCase()
      .match(/\p{L}+|\p{N}+/gu) ?? []
  );
}

function isFound({ name, source, title, game, group }: Entry, search: string): boolean {
  const own = wordsOf([tell(name, title), source, game, say(`picker.${group}`)].join(" ")).join(" ");
  return wordsOf(search).every((word) => own.includes(word));
}

export class Picker implements Duties {
  search = "";
  #isOpen = false;

  constructor(private readonly state: State) {}

  /** None while it is closed. */
  listing(): Listing | undefined {
    const all = this.#isOpen ? this.state.requests.use("catalogue", {}).value : undefined;
    if (!all) return undefined;
    // Only the engine knows which game an octal code is.
    const coded = /\.\d/.test(this.search) && this.state.requests.use("describe", { game: this.search, n: 1 }).value;
    const found = all.filter((entry) => (coded ? entry.game === coded.game : isFound(entry, this.search)));
    const sought = wordsOf(this.search).join();
    const likeliest = found.find(({ name }) => wordsOf(tell(name)).join() === sought) ?? found[0];
    return { count: all.length, found, likeliest: sought ? likeliest : undefined };
  }

  readonly open = (): void => this.#set(true, "");
  readonly close = (): void => this.#set(false, "");
  readonly type = (search: string): void => this.#set(true, search);

  forgetTyping(): void {
    this.close();
  }

  #set(isOpen: boolean, search: string): void {
    [this.#isOpen, this.search] = [isOpen, search];
    this.state.refresh();
  }
}
