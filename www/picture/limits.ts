// How large a picture may be. It is checked before any pixel is drawn.

import { phraseOfPicture, refusal } from "./words.js";

/** dev.to takes no more. */
export const MOST_FRAMES = 500;
/** Safari on a phone leaves a larger canvas blank. */
const MOST_PIXELS = 16_000_000;
/** In all the frames of a GIF together: about half a minute of work. */
const MOST_PIXELS_IN_ALL = 500_000_000;

export function checkFrames(count: number, hasRow: boolean): void {
  if (count > MOST_FRAMES)
    throw refusal(
      "too-large",
      "format",
      phraseOfPicture(hasRow ? "picture.framesOfRow" : "picture.frames", { count, limit: MOST_FRAMES }),
      MOST_FRAMES,
    );
}

/** Refuses too many pixels, and otherwise gives the most frames that there may be of this size. */
export function checkPixels(pixels: number, frames: number): number {
  if (pixels > MOST_PIXELS) {
    const phrase = phraseOfPicture("picture.pixels", { count: pixels, limit: MOST_PIXELS });
    throw refusal("too-large", "scale", phrase, MOST_PIXELS);
  }
  if (pixels * frames > MOST_PIXELS_IN_ALL) {
    const phrase = phraseOfPicture("picture.allPixels", { count: pixels * frames, limit: MOST_PIXELS_IN_ALL });
    throw refusal("too-large", "scale", phrase, MOST_PIXELS_IN_ALL);
  }
  return Math.min(MOST_FRAMES, Math.floor(MOST_PIXELS_IN_ALL / pixels));
}
