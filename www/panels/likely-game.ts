// A guess at a game from its name. It only keeps room, since a panel's height is due before the engine has read the name.

import { type Outline, writtenPiles } from "./panel.js";

/** Whether its piles seem to split or to be tied together. Its moves and positions then take more words. */
export function seemsWordy({ attributes }: Outline): boolean {
  return /kayl|daws|flip|grun|wyth|fib.*nim|stair|each|^\s*[04]?\.\d+\s*$/i.test(attributes.game ?? "");
}

/** The stones in all its piles, or in the first few of very many. */
export function likelyStones(outline: Outline): number {
  return writtenPiles(outline).reduce((sum, pile) => sum + pile, 0);
}
