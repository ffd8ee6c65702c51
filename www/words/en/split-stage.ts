// The stage and captions of piles that split.

import { learn } from "../learnt.js";

export const splitStage = learn({
  "split.cuts": "{player|you=# cut|# cuts} {size} into {left} and {right}",
  "split.takes": "{player|you=# take|# takes} {take} from {size}, leaving {left} and {right}",
  "split.takesEnd": "{player|you=# take|# takes} {take} from {size}, leaving {rest}",
  "split.takesAll": "{player|you=# take|# takes} a whole row of {take}",
  "split.value": "nim-value {value}",
  "split.size": "{count} stones",
  "split.sum": "Nim-values: {terms} = {key}",
  "split.longSum": "The nim-values XOR to {key}.",
  "split.touch": "touch the stones to take",
  "split.touchLast": "touch it again, or a neighbour for more",
});
