// Every sentence of a figure comes from here.

import "./en/figure.js";
import "./en/numerals.js";
import type { english } from "./en/all.js";
import { learnt } from "./learnt.js";
import { speakerOf } from "./speaker.js";

export { joined } from "./speaker.js";

export const { say, weave, phrase, tell } = speakerOf(learnt as typeof english);
