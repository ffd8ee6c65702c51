// The moves of games whose piles split or are tied together.

import { learn } from "../learnt.js";

export const otherMoves = learn({
  "move.take": "Take {amount}",
  "move.cut": "Cut {size} into {left} and {right}",
  "move.split": "Take {take} from {size}, leaving {left} and {right}",
  "move.leftEnd": "Take {take} from the left end of {size}",
  "move.rightEnd": "Take {take} from the right end of {size}",
  "move.whole": "Take a whole row of {take}",
  "move.down": "Move {take} from stair {from} to stair {to}",
  "move.piles": "Take {take} from each of piles {piles}",
  "move.twoPiles": "Take {take} from each of piles {one} and {two}",
  "move.oddPiles": "Take 1 from each odd pile",
  "move.leaving": "{act}, leaving {position}",
  "move.inPile": "{act} (pile {pile})",
  "move.by": "{player}: {act}",
  "moves.many": "{listed} of very many moves shown",
});
