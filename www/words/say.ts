// Every sentence of a figure comes from here.

import { english } from "./en/all.js";
import { speakerOf } from "./speaker.js";

export { joined } from "./speaker.js";

export const { say, weave, phrase, tell } = speakerOf(english);
