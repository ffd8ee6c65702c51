// Chooses a GIF frame's colours. The usual quantisers first cut each channel to five bits, which bands the stones and tints the paper.

/** A frame has 256, and the last means that a pixel stays as it was. */
const MOST_COLOURS = 255;
/** A colour that fills one pixel needs no place if one this near has one, as a squared distance. The more it fills, the less. */
const CLOSE_ENOUGH = 75;

export interface Palette {
  /** Each as 0xBBGGRR. */
  colours: number[];
  /** The place of the nearest to each colour of the frame. */
  places: Map<number, number>;
}

function distance(one: number, other: number): number {
  const red = (one & 255) - (other & 255);
  const green = ((one >> 8) & 255) - ((other >> 8) & 255);
  const blue = (one >> 16) - (other >> 16);
  return red * red + green * green + blue * blue;
}

/** Takes the colour that is worst served by those so far, again and again. Flat areas get theirs exactly. */
export function paletteOf(counts: Map<number, number>): Palette {
  const [all, weights] = [Int32Array.from(counts.keys()), Float64Array.from(counts.values(), Math.sqrt)];
  const errors = new Float64Array(all.length).fill(Number.MAX_SAFE_INTEGER);
  const nearest = new Uint8Array(all.length);
  const colours: number[] = [];
  while (colours.length < MOST_COLOURS) {
    let [worst, harm] = [-1, CLOSE_ENOUGH];
    for (let index = 0; index < all.length; index++) {
      const own = (errors[index] as number) * (weights[index] as number);
      if (own > harm) [worst, harm] = [index, own];
    }
    const colour = all[worst];
    if (colour === undefined) break;
    for (let index = 0; index < all.length; index++) {
      const error = distance(colour, all[index] as number);
      if (error < (errors[index] as number)) [errors[index], nearest[index]] = [error, colours.length];
    }
    colours.push(colour);
  }
  return { colours, places: new Map(Array.from(all, (colour, index) => [colour, nearest[index] as number])) };
}
