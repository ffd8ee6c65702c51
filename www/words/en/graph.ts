// The graph.

import { learn } from "../learnt.js";

export const graph = learn({
  "graph.winner": "{player} always {player|you=leave|leaves} {other} a losing position",
  "graph.named": "{player} −{take}",
  "graph.rule": "To win, land on a losing position",
  "graph.mistake": "At {position}, {player} could have left {other} a losing position",
  "graph.unjudged": "Choose a position to see its moves",
  "graph.orTake": "or take {take}",
  "graph.or": "or take…",
  "graph.open": "Choose it, and {player|you=# open|# opens} by taking {take}",
  "graph.choose": "Choose {player|you=your|#’s} first move",
  "graph.winningSome": "{position} is winning: at least one move lands on a losing position",
  "graph.losing": "{position} is losing: every move lands on a winning position",
  "graph.winning":
    "{position} is winning: {count|one=# move lands on a losing position|# moves land on losing positions}",
  "graph.stuckLoses": "{position} is losing: there is no move",
  "graph.stuckWins": "{position} is winning: there is no move, and here that wins",
  "graph.moves": "{position} has {count|one=# move|# moves}",
  "graph.some": "{shown} of its {count} moves are shown",
  "graph.all": "See all",
  "graph.label": "{point}. {moves} The left and right arrow keys show each position’s moves.",
  "graph.move": "{player|you=# take|# takes} {take}, leaving {position}.",
  "graph.reply": "Taking {take} leaves {position}, and the reply is {reply}.",
  "graph.leaves": "Taking {take} leaves {position}.",
  "graph.act": "{act}.",
  "graph.met": "{act}. The reply: {reply}.",
  "graph.orMove": "or…",
});
