// Pictures of figures, in Node.

import "../api.js";
import type { PictureFunction, RenderFunction } from "../picture/interface.js";
import { loadLanguageOf } from "../picture/languages.js";
import { drawPicture } from "../picture/picture.js";
import { resvgRaster } from "./raster.js";

export const picture: PictureFunction = async (attributes, options) => {
  await loadLanguageOf(attributes);
  return drawPicture(attributes, options, resvgRaster(options?.fonts ?? []));
};

export const render: RenderFunction = async (attributes, options) => (await picture(attributes, options)).data;
