// The lists of moves.

import { learn } from "../learnt.js";

export const moves = learn({
  "play.take": "Take {take}",
  "moves.title": "{player|you=Your|#’s} first moves",
  "moves.titleFrom": "{player|you=Your|#’s} first moves from {position}",
  "moves.some": "{listed} of {count} shown",
  "moves.none": "There are none.",
  "moves.onlyWinning": "Only the {count|one=one that wins|# winning} for {player}",
  "moves.move": "Take {move}, leaving {position}",
  "moves.unjudged": "Not worked out",
  "moves.wins": "{player|you=# win|# wins}",
  "moves.winsIn": "{player|you=# win|# wins} in {count|one=# move|# moves}",
  "moves.winsReplying": "{player|you=# win|# wins} in {count} moves, replying {reply}",
  "pages.smaller": "Smaller",
  "pages.larger": "Larger",
  "pages.earlier": "Earlier",
  "pages.later": "Later",
  "pages.span": "{from}–{to} of {count}",
});
