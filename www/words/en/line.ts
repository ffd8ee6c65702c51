// The line of play.

import { learn } from "../learnt.js";

export const line = learn({
  "line.label": "Line of play",
  "line.notOptimal": "The winner never errs here, but the game may not have the optimal length.",
  "line.notOptimalAfter": "No one errs after the opening, but the game may not have the optimal length.",
  "line.moves": "{count|one=# move|# moves}",
  "line.firstMoves": "first {count} moves",
  "line.part": "Only moves {from} to {to} of {count} are shown.",
  "line.cut": "The game goes on past {count|one=this position|these # positions}.",
});
