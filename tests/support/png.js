// Screenshots as PNGs of 256 colours, which are under half the size and look the same.

import zlib from "node:zlib";

const SIGNATURE = Buffer.from("89504e470d0a1a0a", "hex");
const channelsOf = (colour) => [colour >> 16, (colour >> 8) & 255, colour & 255];

/** Each next colour is the one that is worst served so far, by its distance and how common it is. */
function quantised(pixels) {
  const counts = new Map();
  for (const colour of pixels) counts.set(colour, (counts.get(colour) ?? 0) + 1);
  const all = [...counts].map(([colour, count]) => ({ colour, rgb: channelsOf(colour), count, error: 2 ** 20 }));
  const need = ({ error, count }) => error * Math.sqrt(count);
  const palette = [];
  while (palette.length < Math.min(256, all.length)) {
    const { rgb } = all.reduce((worst, one) => (need(one) > need(worst) ? one : worst));
    for (const one of all) {
      const error = rgb.reduce((sum, value, channel) => sum + (value - one.rgb[channel]) ** 2, 0);
      if (error < one.error) Object.assign(one, { error, index: palette.length });
    }
    palette.push(rgb);
  }
  return { palette, indexOf: new Map(all.map(({ colour, index }) => [colour, index])) };
}

function word(value) {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(type, ...parts) {
  const body = Buffer.concat([type, ...parts].map((part) => Buffer.from(part)));
  return Buffer.concat([word(body.length - type.length), body, word(zlib.crc32(body))]);
}

export function sizeOf(png) {
  return { width: png.readUInt32BE(16), height: png.readUInt32BE(20) };
}

/** The page lends its decoder. */
async function pixelsOf(page, png) {
  const encoded = await page.evaluate(async (base64) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
    await image.decode();
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    const reader = new FileReader();
    reader.readAsDataURL(new Blob([context.getImageData(0, 0, image.width, image.height).data]));
    await new Promise((resolve) => reader.addEventListener("load", resolve));
    return reader.result.split(",")[1];
  }, png.toString("base64"));
  const rgba = Buffer.from(encoded, "base64");
  return new Uint32Array(rgba.length / 4).map((_, at) => rgba.readUIntBE(4 * at, 3));
}

export async function smallScreenshot(locator) {
  const png = await locator.screenshot();
  const [{ width, height }, pixels] = [sizeOf(png), await pixelsOf(locator.page(), png)];
  const { palette, indexOf } = quantised(pixels);
  // Each row starts with its filter, which stays 0 for none.
  const rows = Buffer.alloc((width + 1) * height);
  for (const [at, colour] of pixels.entries()) rows[at + Math.floor(at / width) + 1] = indexOf.get(colour);
  return Buffer.concat([
    SIGNATURE,
    chunk("IHDR", word(width), word(height), [8, 3, 0, 0, 0]),
    chunk("PLTE", palette.flat()),
    chunk("IDAT", zlib.deflateSync(rows, { level: 9 })),
    chunk("IEND"),
  ]);
}
