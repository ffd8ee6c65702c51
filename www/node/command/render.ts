// `takeaway render`.

import { existsSync, realpathSync } from "node:fs";
import { extname } from "node:path";
import type { Format } from "../../picture/interface.js";
import { Complaint } from "../complaints.js";
import { writeWhole } from "../files.js";
import { picture } from "../render.js";
import type { Flags } from "./flags.js";
import { refuseToLose, signed } from "./own-files.js";
import { note, tidily, withProgress } from "./terminal.js";

const ENDINGS: Record<Format, string[]> = {
  svg: [".svg"],
  png: [".png"],
  gif: [".gif"],
  html: [".html", ".htm"],
  markdown: [".md", ".markdown"],
};

export interface PictureOptions {
  output?: string;
  format?: string;
  width?: string;
  scale?: string;
  font?: string[];
}

/** The renderer refuses a format that it does not know. */
function formatOf(path: string | undefined, asked: string | undefined): string {
  if (path === undefined) return asked ?? "svg";
  const ending = extname(path).toLowerCase();
  const [implied] = Object.entries(ENDINGS).find(([, endings]) => endings.includes(ending)) ?? [];
  if (asked && implied && asked !== implied)
    throw new Complaint(`--format ${asked} does not go with a file that ends in ${ending}. Change one of them.`);
  const format = asked ?? implied;
  if (format) return format;
  throw new Complaint(`The name “${path}” gives no format. End it in .svg, .png, .gif, .html or .md, or add --format.`);
}

async function save(path: string, format: Format, data: string | Uint8Array): Promise<void> {
  // Writing to a link replaces the file that it leads to.
  const ending = extname(existsSync(path) ? realpathSync(path) : path).toLowerCase();
  const isPictureFile = format !== "markdown" && format !== "html" && ENDINGS[format].includes(ending);
  if (!isPictureFile) refuseToLose(path, String(data));
  await tidily(() => writeWhole([{ path, data: format === "markdown" ? signed(String(data)) : data }]));
}

export async function run(
  attributes: Flags,
  { output, width, scale, font, ...options }: PictureOptions,
): Promise<void> {
  const path = output === "-" ? undefined : output;
  const format = formatOf(path, options.format?.toLowerCase()) as Format;
  if (path === undefined && process.stdout.isTTY && (format === "png" || format === "gif"))
    throw new Complaint(`A terminal cannot show a ${format.toUpperCase()}. Add -o figure.${format}, or pipe it on.`);
  const { data, alt, canMove } = await withProgress((progress) =>
    picture(attributes, { format, width, scale, fonts: font, ...progress }),
  );
  if (path === undefined) process.stdout.write(data);
  else await save(path, format, data);
  if (format === "png" && attributes.autoplay && canMove) note("A PNG does not move. For an animation, make a GIF.");
  if (format === "gif" && !canMove) note("This figure cannot move, so the GIF has one frame.");
  if (format !== "markdown" && format !== "html") note(`Alternative text: ${alt}`);
}
