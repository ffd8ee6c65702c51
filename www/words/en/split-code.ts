// The listings of games whose piles split or are tied together.

import { learn } from "../learnt.js";

export const splitCode = learn({
  "splitCode.noTable": "These positions make no plain table, so this is the code with a memo.",
});
