// Pixels in Node. Its libraries are loaded only once there is something for them to draw.

import type { RenderedImage } from "@resvg/resvg-js";
import type { Raster } from "../picture/raster.js";
import { markupOf, type Tag } from "../picture/tags.js";
import type { Outliner } from "./outlines.js";

export function resvgRaster(fontFiles: readonly string[]): Raster {
  let outliner: Outliner | undefined;
  async function drawn(svg: Tag): Promise<RenderedImage> {
    const [{ renderAsync }, { Outliner }] = await Promise.all([import("@resvg/resvg-js"), import("./outlines.js")]);
    outliner ??= new Outliner([fontFiles].flat());
    return renderAsync(markupOf(outliner.outlined(svg)), { font: { loadSystemFonts: false } });
  }
  return {
    png: async (svg) => new Uint8Array((await drawn(svg)).asPng()),
    pixels: async (svg) => (await drawn(svg)).pixels,
  };
}
