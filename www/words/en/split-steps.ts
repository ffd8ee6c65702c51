// The steps of the solvers, where piles split or are tied together.

import { learn } from "../learnt.js";

export const splitSteps = learn({});
