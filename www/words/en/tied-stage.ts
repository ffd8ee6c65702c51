// The stage and captions of piles that are tied together.

import { learn } from "../learnt.js";

export const tiedStage = learn({});
