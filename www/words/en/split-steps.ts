// The steps of the solvers, where piles split or are tied together.

import { learn } from "../learnt.js";

export const splitSteps = learn({
  "run.wholeFormula": "This game’s formula needs no table. Use bottom-up or top-down, or show its code.",
  "method.wholeFormula": "A formula judges the whole position at once, so there is no table to fill.",
  "step.formula.board": "The formula compares {position} with the losing pair of the same difference.",
  "step.formula.zeckendorf": "The formula asks whether {position} is a Fibonacci number: only those lose.",
  "step.formula.stairs": "The formula looks at stairs 2, 4, 6 and so on: an XOR of 0 loses.",
  "step.formula.odd-piles": "The formula looks for an odd pile: with none, the position is losing.",
  "step.split": "Taking {take} from {position} leaves {left} and {right}, whose nim-values give {xor}.",
  "step.cut": "Cutting {position} leaves {left} and {right}, whose nim-values give {xor}.",
  "step.splitToZero": "{order}. That leaves the nim-value 0, and wins.",
  "step.splitCancels": "{order}. Pile {pile} is then worth {value}, and the XOR is 0.",
  "step.ask": "{order}. Then ask about {position}.",
  "step.askAgain": "{order}. Then ask about {position}, all over again.",
  "step.look.winning": "{order}. The table holds {to} as winning.",
  "step.look.losing": "{order}. The table holds {to} as losing.",
  "table.most": "Most to take",
});
