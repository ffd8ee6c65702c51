// The stage and captions of piles that split.

import { learn } from "../learnt.js";

export const splitStage = learn({});
