// Numbers in a language's own spelling that can be read in two ways.

import { learn } from "../learnt.js";

export const numerals = learn({
  "numeral.ambiguous": "“{text}” could be {readings:or}. Write it in digits alone.",
  "numeral.oneOrTwo": "“{text}” could be one number or two. Write each in digits alone.",
});
