// A figure for each panel that a picture can show, and the decoding of pictures.

import { join } from "node:path";
import { Resvg } from "@resvg/resvg-js";
import { GifReader } from "omggif";
import { PNG } from "pngjs";
import { render } from "takeaway-games/render";
import { root } from "../../scripts/shell.js";

/** The name of every panel, as the refusal of an unknown one lists them. */
export async function panelNames() {
  const { message } = await render({ show: "unknown" }).catch((error) => error);
  return message.match(/Use (.*)\./)[1].split(/, | or /);
}

/** The panels that are nothing but controls. */
export const CONTROLS = ["check", "form", "playback"];

/** A figure's attributes, a small change that makes it a wrong picture, and whether it has steps to animate. */
export const FIGURES = {
  stage: { attributes: { n: 7, step: 2 }, wrong: { step: 3 }, canMove: true },
  graph: { attributes: { n: 17 }, wrong: { opening: 1 }, canMove: true },
  "game-tree": { attributes: { n: 7 }, wrong: { n: 8 }, canMove: true },
  positions: { attributes: { game: "nim", piles: "1,2,3" }, wrong: { piles: "1,2,2" }, canMove: true },
  line: { attributes: { n: 34 }, wrong: { n: 39 }, canMove: true },
  moves: { attributes: { n: 7 }, wrong: { n: 8 }, canMove: false },
  "call-tree": { attributes: { n: 7 }, wrong: { solver: "top-down" }, canMove: true },
  table: { attributes: { n: 17, solver: "bottom-up", step: 37 }, wrong: { step: 38 }, canMove: true },
  code: { attributes: { n: 3, solver: "bottom-up", step: 4 }, wrong: { step: 5 }, canMove: true },
  caption: { attributes: { n: 18, step: 1 }, wrong: { step: 2 }, canMove: true },
  rule: { attributes: { game: "1,3,4" }, wrong: { game: "prime" }, canMove: false },
  verdict: { attributes: { n: 18 }, wrong: { n: 19 }, canMove: false },
  question: { attributes: { n: 14 }, wrong: { n: 15 }, canMove: false },
  "nim-values": { attributes: { game: "nim", piles: "3,4,5" }, wrong: { piles: "3,4,6" }, canMove: false },
  compare: { attributes: { n: 40 }, wrong: { n: 41 }, canMove: false },
  chart: { attributes: { n: 60 }, wrong: { n: 58 }, canMove: false },
  myths: { attributes: {}, wrong: { game: "divisor" }, canMove: false },
  pattern: { attributes: { game: "1,3,4" }, wrong: { game: "divisor" }, canMove: false },
  map: { attributes: { n: 34, "up-to": 104 }, wrong: { n: 35 }, canMove: false },
  guess: { attributes: { guess: "n % 5 not in {0, 2}" }, wrong: { guess: "n % 2 == 1" }, canMove: false },
  statistics: { attributes: { "up-to": 1000 }, wrong: { "up-to": 1100 }, canMove: false },
};

const FONT_FILES = ["sans", "sans-bold", "serif", "serif-bold", "mono", "mono-bold", "symbols"].map((face) =>
  join(root, "dist", "fonts", `${face}.ttf`),
);

/** An SVG as another program would hand it to resvg: with its text as text, and the package's fonts. */
export function inResvg(svg) {
  return new Resvg(svg, { font: { loadSystemFonts: false, fontFiles: FONT_FILES } });
}

/** An image is `{ width, height, data }`, with four bytes a pixel. */
export function decodePng(bytes) {
  return PNG.sync.read(Buffer.from(bytes));
}

/** `loops` is 0 for ever. Each frame is the whole image as a viewer shows it then, with its `milliseconds`. */
export function decodeGif(bytes) {
  const reader = new GifReader(bytes);
  const { width, height } = reader;
  const shown = new Uint8Array(4 * width * height);
  const frames = Array.from({ length: reader.numFrames() }, (_, index) => {
    reader.decodeAndBlitFrameRGBA(index, shown);
    return { width, height, data: shown.slice(), milliseconds: 10 * reader.frameInfo(index).delay };
  });
  return { width, height, frames, loops: reader.loopCount() };
}

/** The largest difference in a channel, from 0 to 255, over the pixels that are opaque in the second image. */
export function largestError(image, truth) {
  let largest = 0;
  for (let at = 0; at < truth.data.length; at++)
    if (truth.data[at | 3] === 255) largest = Math.max(largest, Math.abs(image.data[at] - truth.data[at]));
  return largest;
}

const ENTITIES = { "&amp;": "&", "&lt;": "<", "&gt;": ">", "&quot;": '"' };

/** The lines of text that an SVG draws. */
export function linesIn(svg) {
  return Array.from(svg.matchAll(/<text[^>]*>(.*?)<\/text>/g), ([, line]) =>
    line.replace(/<.*?>/g, "").replace(/&\w+;/g, (entity) => ENTITIES[entity]),
  );
}
