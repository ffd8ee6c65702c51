// A GIF that loops. Each frame holds only the pixels that have changed, in colours of its own.

import { GIFEncoder } from "gifenc";
import { paletteOf } from "./palette.js";

/** Browsers take a shorter delay for a mistake, and slow it to 100 ms. */
const SHORTEST_DELAY = 20;
const KEEP_FRAME = 1;
const RGB = 0xffffff;

export class Gif {
  readonly #encoder = GIFEncoder();
  #previous: Uint32Array | undefined;

  constructor(
    private readonly width: number,
    private readonly height: number,
  ) {}

  add(rgba: Uint8Array | Uint8ClampedArray, milliseconds: number): void {
    const [pixels, previous] = [new Uint32Array(rgba.buffer, rgba.byteOffset, rgba.length / 4), this.#previous];
    const changed: number[] = [];
    const counts = new Map<number, number>();
    for (let index = 0; index < pixels.length; index++) {
      const pixel = pixels[index] as number;
      if (previous && pixel === previous[index]) continue;
      changed.push(index);
      counts.set(pixel & RGB, (counts.get(pixel & RGB) ?? 0) + 1);
    }
    const { colours, places } = paletteOf(counts);
    const indexed = new Uint8Array(pixels.length).fill(colours.length);
    for (const index of changed) indexed[index] = places.get((pixels[index] as number) & RGB) as number;
    this.#encoder.writeFrame(indexed, this.width, this.height, {
      palette: [...colours, 0].map((colour) => [colour & 255, (colour >> 8) & 255, colour >> 16]),
      delay: Math.max(SHORTEST_DELAY, milliseconds),
      transparent: Boolean(previous),
      transparentIndex: colours.length,
      dispose: KEEP_FRAME,
    });
    this.#previous = pixels;
  }

  finish(): Uint8Array<ArrayBuffer> {
    this.#encoder.finish();
    return this.#encoder.bytes();
  }
}
