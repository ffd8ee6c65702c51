// `takeaway markdown`.

import { existsSync, readdirSync, statSync } from "node:fs";
import { dirname, join, parse, relative, sep } from "node:path";
import { imageMarkup } from "../../picture/image-markup.js";
import { Complaint } from "../complaints.js";
import { isSameFile, writeWhole } from "../files.js";
import { htmlBlock } from "../markdown/html-block.js";
import { drawFences, IMAGE_NAME, type Image, isImage } from "../markdown/images.js";
import type { MarkdownOptions } from "../markdown/interface.js";
import { linkTo, linkUnder } from "../markdown/links.js";
import { Post } from "../markdown/post.js";
import type { Flags } from "./flags.js";
import { refuseToLose, signed } from "./own-files.js";
import type { PictureOptions } from "./render.js";
import { nameOfInput, note, readText, tidily, withProgress } from "./terminal.js";
import { counted } from "./wording.js";

interface PostOptions extends PictureOptions {
  folder?: string;
  baseUrl?: string;
}

function refuseToOverwrite(input: string, path: string): void {
  if (isSameFile(input, path))
    throw new Complaint(`Writing ${path} would overwrite ${input}, and lose its fences. Give -o another file.`);
}

/** They are only named: a published copy of the post may still link to them. */
function noteUnused(folder: string, prefix: string, used: string[]): void {
  const unused = (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => name.startsWith(prefix) && IMAGE_NAME.test(name.slice(prefix.length)))
    .map((name) => join(folder, name))
    .filter((path) => !used.includes(path));
  if (unused.length > 0) note(["The post no longer uses these, so you may delete them:", ...unused].join("\n  "));
}

export async function run(input: string, attributes: Flags, options: PostOptions): Promise<void> {
  const { output, baseUrl, width, scale, font: fonts } = options;
  if (!output || output === "-" || (existsSync(output) && !statSync(output).isFile()))
    throw new Complaint("Name the file to write the post to, as in -o out/post.md.");
  refuseToOverwrite(input, output);
  const { folder = dirname(output) } = options;
  const format = options.format as MarkdownOptions["format"];
  const post = new Post(await readText(input));
  const fences = post.figures.map(({ fence }) => fence);
  const figures = await withProgress((progress) =>
    drawFences(fences, nameOfInput(input), { attributes, format, width, scale, fonts, ...progress }),
  );

  const prefix = `${parse(output).name}-`;
  const pictures = figures.filter(isImage).map(({ name, data }) => ({ path: join(folder, prefix + name), data }));
  const markupOf = ({ name, alt }: Image): string => {
    const path = relative(dirname(output), join(folder, prefix + name));
    return imageMarkup(alt, baseUrl === undefined ? linkTo(...path.split(sep)) : linkUnder(baseUrl, prefix + name));
  };
  const markups = figures.map((figure) => (isImage(figure) ? markupOf(figure) : htmlBlock(figure.html)));
  const paths = pictures.map(({ path }) => path);
  for (const path of paths) refuseToOverwrite(input, path);
  const text = post.withImages(markups);
  refuseToLose(output, text);
  // The post comes last, so that it never links to a picture that is not there.
  const changed = await tidily(() => writeWhole([...pictures, { path: output, data: signed(text) }]));
  note(`${output} has ${counted(figures.length, "figure")}. ${counted(new Set(changed).size, "file")} changed.`);
  noteUnused(folder, prefix, paths);
}
