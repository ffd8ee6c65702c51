// The listings of games whose piles split or are tied together.

import { learn } from "../learnt.js";

export const splitCode = learn({});
