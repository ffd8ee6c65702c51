// The moves in a row, and the endings that the engine sends.

import { learn } from "../learnt.js";

export const acts = learn({
  "act.takeLeft": "Take {value} from the left",
  "act.takeRight": "Take {value} from the right",
  "act.dropLeft": "Remove {value} from the left",
  "act.dropRight": "Remove {value} from the right",
  "act.takeFirst": "Take {count|one=the first stone|the first # stones}",
  "act.keepLeft": "Keep {count|one=# stone|# stones} on the left",
  "act.keepRight": "Keep {count|one=# stone|# stones} on the right",
  "act.merge": "Merge the first {count} stones",
  "act.pick": "Take {value} (place {place})",
  "act.remove": "Remove {value} (place {place})",
  "act.add": "Add {value}",

  "ending.multiple": "The removed stones sum to {total}, a multiple of 3.",
  "ending.ranOut": "The stones have run out.",
  "ending.reached": "The total is {total}, so {target} has been reached.",
  "ending.nothingToReach": "The total is 0 from the start, so there is nothing to reach.",
  "ending.fallsShort": "All the numbers together fall short of {target}.",
});
