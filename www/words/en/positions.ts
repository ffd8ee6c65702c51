// Every position of a game, once.

import { learn } from "../learnt.js";

export const positions = learn({
  "positions.title": "Every position from {position}, once",
  "positions.empty": "empty",
  "positions.keyOutcomes": "A thick arrow is a winning move: it leads to a losing position.",
  "positions.keyValues": "Each small number is a nim-value. A thick arrow leads to a 0.",
  "positions.keyChoose": "To move, choose a highlighted position.",
  "positions.keyMoves": "Each arrow is a move.",
  "positions.sorted": "Piles are sorted, and empty ones are left out.",
  "positions.markBy": "Mark the positions by",
  "positions.byOutcome": "Win or lose",
  "positions.byValue": "Nim-value",
  "positions.label": "Positions",
  "positions.labelInPlay": "Positions. Enter plays to one that is a move away.",
  "positions.count": "{count|one=# position|# positions} and {moves|one=# move|# moves}.",
  "positions.losing": "Losing for the player to move: {positions}.",
  "positions.wins": "{position}: winning.",
  "positions.loses": "{position}: losing.",
  "positions.unjudged": "Position {position}.",
  "positions.value": "Its nim-value is {value}.",
  "positions.moves": "Moves lead to {positions}.",
  "positions.winning": "To win, move to {positions:or}.",
  "positions.end": "It has no move.",
  "positions.tooMany": "This game has more than {limit} positions, which is too many to draw.",
});
