// Pixels in a browser, in the reader's own fonts.

import { FAMILIES } from "./layout/letters.js";
import { missingLetters, type Raster } from "./raster.js";
import { markupOf, type Tag, textIn } from "./tags.js";

/** Code points that no font has, with four and six digits, since some browsers write those into the box. */
const UNASSIGNED = ["\u0378", "\u{40000}"];

const drawable = new Set<string>();

function penOf(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
}

/** A browser does not say which letters it lacks, but draws them all to one size. */
function checkLetters(text: string): void {
  const letters = (text.match(/[^\s\p{ASCII}\p{M}\p{Cf}\p{Cc}]/gu) ?? []).filter((letter) => !drawable.has(letter));
  if (letters.length === 0) return;
  const pen = Object.assign(penOf(1, 1), { font: `100px ${FAMILIES.sans}` });
  const sizeOf = (letter: string): string => {
    const { width, actualBoundingBoxLeft, actualBoundingBoxRight, actualBoundingBoxAscent } = pen.measureText(letter);
    return [width, actualBoundingBoxLeft, actualBoundingBoxRight, actualBoundingBoxAscent].join();
  };
  const boxes = UNASSIGNED.map(sizeOf);
  const missing = letters.filter((letter) => boxes.includes(sizeOf(letter)));
  if (missing.length > 0) throw missingLetters(missing);
  for (const letter of letters) drawable.add(letter);
}

async function drawn(svg: Tag): Promise<CanvasRenderingContext2D> {
  checkLetters(textIn(svg));
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(markupOf(svg))}` });
  await image.decode();
  const pen = penOf(Number(svg.attributes.width), Number(svg.attributes.height));
  pen.drawImage(image, 0, 0);
  return pen;
}

export const canvasRaster: Raster = {
  async png(svg) {
    const { canvas } = await drawn(svg);
    const file = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
    return new Uint8Array(await (file as Blob).arrayBuffer());
  },
  async pixels(svg) {
    const pen = await drawn(svg);
    return pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height).data;
  },
};
