// Who comes out ahead on a row, as the line, the first moves, the game tree and `positions` say it.

import { learn } from "../learnt.js";

export const leads = learn({
  // These four are the `result` of other sentences.
  "lead.wins": "{player|you=# win|# wins}",
  "lead.winsBy": "{player|you=# win|# wins} by {margin}",
  "lead.alone": "{player|you=# score|# scores} {margin}",
  "lead.tie": "a tie",
  "lead.result": "Result: {result}",
  "lead.outlook": "With best play: {result}",
  "lead.from": "Best play from {n}: {result}",
  "lead.now": "{points} now",
  "lead.best": "best",
  "lead.onlyBest": "Only the best",
  "lead.winningFirst": "Winning first moves: {count}",
  "lead.move": "{player}: {act}, leaving {position}",
  "lead.margin": "{position}: margin {margin} for the player to move.",
  "lead.toCome": "{position}: {margin} still to score.",
  "lead.total": "total {total}",
  "lead.key": "Under a row: the margin for the player to move",
  "lead.keyAlone": "Under a row: the points still to score",
  "lead.keyBold": "a best move for its player",
  "lead.keyThick": "A thick arrow is a best move.",
  "lead.bestTo": "The best move leads to {positions:or}.",
});
