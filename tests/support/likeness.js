// How alike two images look, where their letters are smoothed differently and their parts may be spaced differently.

/** The side of a patch, about that of a letter. One wrong patch is enough to make an image wrong. */
const PATCH = 10;
const SOFTENING = [1, 2, 1];

/** On white, and blurred by about a pixel. It has three channels. */
export function softened({ width, height, data }) {
  let values = new Float32Array(3 * width * height);
  for (let at = 0; at < values.length; at++) {
    const pixel = 4 * Math.floor(at / 3);
    values[at] = 255 - ((255 - data[pixel + (at % 3)]) * data[pixel + 3]) / 255;
  }
  for (const stride of [3, 3 * width, 3, 3 * width]) {
    const [sharp, [before, own, after]] = [values, SOFTENING];
    values = sharp.map(
      (value, at) => (before * (sharp[at - stride] ?? value) + own * value + after * (sharp[at + stride] ?? value)) / 4,
    );
  }
  return { width, height, values };
}

/** The mean difference in the worst patch of a box, from 0 to 255. It stops counting once that is past `enough`. */
function differenceAt(one, box, other, across, down, enough) {
  let worst = 0;
  for (let top = box.top; top < box.bottom; top += PATCH) {
    for (let left = box.left; left < box.right; left += PATCH) {
      let sum = 0;
      for (let y = top; y < Math.min(top + PATCH, box.bottom); y++) {
        const shift = 3 * ((y + down) * other.width + across - y * one.width);
        const end = 3 * (y * one.width + Math.min(left + PATCH, box.right));
        for (let at = 3 * (y * one.width + left); at < end; at++)
          sum += Math.abs(one.values[at] - (other.values[at + shift] ?? 0));
      }
      worst = Math.max(worst, sum / (3 * PATCH * PATCH));
      if (worst >= enough) return worst;
    }
  }
  return worst;
}

/** Of two softened images of one size, in place. */
export function difference(one, other) {
  return differenceAt(one, { left: 0, top: 0, right: one.width, bottom: one.height }, other, 0, 0, 255);
}

/** 0, 1, -1, 2, -2 and so on, so that the likeliest shift comes first. */
const outwards = (reach) => Array.from({ length: 2 * reach + 1 }, (_, at) => (at % 2 ? (at + 1) / 2 : -at / 2));

/** Whether a box of one softened image is also in another, within `reach` of its own place. */
export function isFoundIn(other, one, box, { reach, tolerance }) {
  const shifts = outwards(reach.across);
  return outwards(reach.down).some((down) =>
    shifts.some((across) => differenceAt(one, box, other, across, down, tolerance) < tolerance),
  );
}
