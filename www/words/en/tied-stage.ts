// The stage and captions of piles that are tied together.

import { learn } from "../learnt.js";

export const tiedStage = learn({
  "tied.takesBoth": "{player|you=# take|# takes} {take} from both, leaving {position}",
  "tied.takesEach": "{player|you=# take|# takes} 1 from each of piles {piles}",
  "tied.takesOdd": "{player|you=# take|# takes} 1 from each odd pile",
  "tied.movesDown": "{player|you=# move|# moves} {take} from stair {from} to stair {to}",
  "tied.lines": "The losing pairs lie on two lines.",
  "tied.pair": "The losing pair {key} apart is {position}.",
  "tied.within": "The smallest term, {term}, is within reach.",
  "tied.beyond": "The smallest term, {term}, is out of reach.",
  "tied.xor": "The marked stairs XOR to {key}.",
  "tied.odd": "{key|one=# pile is|# piles are} odd.",
  "tied.even": "Every pile is even.",
  "tied.most": "take at most {most}",
  "tied.stair": "stair {pile}",
  "tied.touchCell": "touch a tinted cell to move",
  "tied.choose": "choose piles, then confirm here",
});
