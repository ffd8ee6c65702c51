// The reader's own game.

import { learn } from "../learnt.js";

export const play = learn({
  "play.turn": "{player|you=Your|#’s} move",
  "play.choices": "{count|one=# choice|# choices}",
  "play.thinking": "The computer is playing.",
  "play.over": "Game over",
  "play.again": "Play again",
  "play.piles": "Pile",
  "play.pile": "Pile {pile}",
  "play.pileOf": "{pile}, with {count|one=# stone|# stones}",
  "play.take": "Take {take}",
  "play.hintWins": "{player|you=# win|# wins}",
  "play.hintMove": "Taking {take} wins",
  "play.hintUnknown": "Not worked out",
  "play.hintLoses": "{player|you=# lose|# loses}",
  "play.amount": "Or type an amount",
  "play.takeTyped": "Take",
  "play.mistake":
    "At {position}, taking {move} was {player|you=your|#’s} mistake. Taking {better} would have kept the win.",
  "play.undo": "Undo",
  "play.undoMistake": "Undo that move",
  "play.restart": "Restart",
  "play.computer": "Computer plays",
  "play.nobody": "Nobody",
  "play.hints": "Hints",
});
