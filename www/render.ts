// Pictures of figures, in a browser.

import "./api.js";
import { canvasRaster } from "./picture/canvas.js";
import type { PictureFunction, RenderFunction } from "./picture/interface.js";
import { loadLanguageOf } from "./picture/languages.js";
import { drawPicture } from "./picture/picture.js";

export type { FigureAttributes, Format, Picture, RenderOptions } from "./picture/interface.js";

export const picture: PictureFunction = async (attributes, options) => {
  await loadLanguageOf(attributes);
  return drawPicture(attributes, options, canvasRaster);
};

export const render: RenderFunction = async (attributes, options) => (await picture(attributes, options)).data;
