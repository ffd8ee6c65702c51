// What the plug-ins share: a document's fences in, the attributes of its `img` tags out.

import { join } from "node:path";
import { MEDIA_TYPES } from "../../picture/options.js";
import { Complaint } from "../complaints.js";
import { writeWhole } from "../files.js";
import type { Fence } from "./fence.js";
import { drawFences, type Image } from "./images.js";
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

export async function imageTags(
  fences: Fence[],
  file: string | undefined,
  options: MarkdownOptions,
): Promise<ImageTag[]> {
  const { folder, baseUrl } = options;
  const unknown = Object.keys(options).find((name) => !OPTIONS.includes(name));
  if (unknown !== undefined)
    throw new Complaint(
      `There is no option called “${unknown}”. Use ${OPTIONS.join(", ")}. An attribute goes in attributes.`,
    );
  if ((folder === undefined) !== (baseUrl === undefined))
    throw new Complaint("Give both folder, where the pictures are written, and baseUrl, where that folder is served.");
  const images = await drawFences(fences, file, options);
  if (folder !== undefined)
    writeWhole(images.map((image) => ({ path: join(folder, fileName(image)), data: image.data })));
  return images.map((image) => ({
    src: baseUrl === undefined ? dataUrl(image) : linkUnder(baseUrl, fileName(image)),
    alt: image.alt,
    width: image.width,
  }));
}
