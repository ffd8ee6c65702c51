// The reader's own game.

import { learn } from "../learnt.js";

export const play = learn({
  "play.turn": "{player|you=Your|#’s} move",
  "play.choices": "{count|one=# choice|# choices}",
  "play.distinct": "{count|one=# choice|# different choices}",
  "play.countless": "{listed} of very many shown",
  "play.thinking": "The computer is playing.",
  "play.over": "Game over",
  "play.again": "Play again",
  "play.piles": "Pile",
  "play.pile": "Pile {pile}",
  "play.pileOf": "{pile}, with {count|one=# stone|# stones}",
  "play.stair": "Stair {pile}",
  "play.both": "Both piles",
  "play.down": "Move {take} down",
  "play.leaving": "Take {take} from {size}, leaving",
  "play.cutting": "Cut {size} into",
  "play.fromPiles": "Take 1 from piles",
  "play.hintWins": "{player|you=# win|# wins}",
  "play.hintMove": "Taking {take} wins",
  "play.hintOrder": "“{move}” wins",
  "play.hintUnknown": "Not worked out",
  "play.hintLoses": "{player|you=# lose|# loses}",
  "play.amount": "Or type an amount",
  "play.typeSplit": "Or type pile, amount, stones on the left",
  "play.typePiles": "Or type the piles’ numbers",
  "play.typeLike": "Type numbers with spaces between, such as {example}.",
  "play.noPile": "{count|one=There is only pile 1|The piles are numbered 1 to #}.",
  "play.takeTyped": "Take",
  "play.mistake":
    "At {position}, taking {move} was {player|you=your|#’s} mistake. Taking {better} would have kept the win.",
  "play.undoMistake": "Undo that move",
});
