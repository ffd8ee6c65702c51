// What the plug-ins share: a document's fences in, and for each an `img` tag's attributes or a live figure out.

import { join } from "node:path";
import { MEDIA_TYPES } from "../../picture/options.js";
import { Complaint } from "../complaints.js";
import { writeWhole } from "../files.js";
import type { Fence } from "./fence.js";
import { drawFences, type Image, isImage, type LiveFigure } from "./images.js";
import type { MarkdownOptions } from "./interface.js";
import { linkUnder } from "./links.js";

export interface ImageTag {
  src: string;
  alt: string;
  /** In CSS pixels, so that a larger `scale` is sharper and no larger. */
  width: number;
}

const OPTIONS = ["folder", "baseUrl", "format", "width", "scale", "attributes", "fonts"];

const fileName = ({ name }: Image): string => `takeaway-${name}`;
const dataUrl = ({ format, data }: Image): string =>
  `data:${MEDIA_TYPES[format]};base64,${Buffer.from(data).toString("base64")}`;

export async function figureTags(
  fences: Fence[],
  file: string | undefined,
  options: MarkdownOptions,
): Promise<(ImageTag | LiveFigure)[]> {
  const { folder, baseUrl } = options;
  const unknown = Object.keys(options).find((name) => !OPTIONS.includes(name));
  if (unknown !== undefined)
    throw new Complaint(
      `There is no option called “${unknown}”. Use ${OPTIONS.join(", ")}. An attribute goes in attributes.`,
    );
  if ((folder === undefined) !== (baseUrl === undefined))
    throw new Complaint("Give both folder, where the pictures are written, and baseUrl, where that folder is served.");
  const figures = await drawFences(fences, file, options);
  if (folder !== undefined)
    writeWhole(figures.filter(isImage).map((image) => ({ path: join(folder, fileName(image)), data: image.data })));
  const sourceOf = (image: Image): string =>
    baseUrl === undefined ? dataUrl(image) : linkUnder(baseUrl, fileName(image));
  return figures.map((one) => (isImage(one) ? { src: sourceOf(one), alt: one.alt, width: one.width } : one));
}
