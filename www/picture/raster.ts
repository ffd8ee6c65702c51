// What turns an SVG into pixels: a canvas in a browser, and resvg in Node.

import type { Tag } from "./tags.js";
import { phraseOfPicture, refusal } from "./words.js";

const LETTERS_QUOTED = 8;

/** Both draw the SVG at its own `width` and `height`, and reject where a font lacks one of its letters. */
export interface Raster {
  png(svg: Tag): Promise<Uint8Array<ArrayBuffer>>;
  /** Red, green, blue and alpha, a byte each. */
  pixels(svg: Tag): Promise<Uint8Array | Uint8ClampedArray>;
}

export function missingLetters(letters: Iterable<string>): Error {
  const text = [...new Set(letters)].slice(0, LETTERS_QUOTED).join("");
  return refusal("unsupported", "fonts", phraseOfPicture("picture.letters", { text }));
}
