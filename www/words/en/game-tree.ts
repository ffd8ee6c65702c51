// The game tree.

import { learn } from "../learnt.js";

export const gameTree = learn({
  "gameTree.whole": "Every game from {n}: {winner|you=# win|# wins} with best play",
  "gameTree.proof": "With best play {winner|you=# win|# wins} from {n}, whatever {loser|you=# take|# takes}",
  "gameTree.proofOfMoves": "With best play {winner|you=# win|# wins} from {n}, whatever {loser|you=# do|# does}",
  "gameTree.mirrors": "Mirror images are left out.",
  "gameTree.atOnce": "{winner} can win from {n} in one move",
  "gameTree.unjudged": "The moves from {n}",
  "gameTree.label": "Game tree. Arrow keys move, and Enter unfolds a position, or plays to one that is unfolded.",
  "gameTree.toMove": "to move",
  "gameTree.earlier": "after {count} moves from {n}",
  // A label that is too wide breaks at its last ordinary space.
  "gameTree.above": "see {position} above",
  "gameTree.below": "see {position} below",
  "gameTree.left": "see {position} at\u00a0left",
  "gameTree.right": "see {position} at\u00a0right",
  "gameTree.won": "{player|you=# win|# wins}",
  "gameTree.keyBold": "a move that wins for its player",
  "gameTree.keyHidden": "more moves: click to unfold",
  "gameTree.keyHiddenStill": "more moves, not drawn",
  "gameTree.hidden": "{count|one=# move is|# moves are} folded away.",
  "gameTree.repeat": "It is a repeat: its moves are elsewhere in the tree.",
  "gameTree.toProof": "Back to the proof",
  "gameTree.fold": "Fold up",
});
