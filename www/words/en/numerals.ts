// Numbers in a language's own spelling that can be read in two ways.

export const numerals = {
  "numeral.ambiguous": "“{text}” could be {readings:or}. Write it in digits alone.",
  "numeral.oneOrTwo": "“{text}” could be one number or two. Write each in digits alone.",
} as const;
