// Draws the fences of one document.

import { createHash } from "node:crypto";
import type { Options } from "../../engine/query.js";
import { type Attributes, isOn } from "../../model/figure/attributes.js";
import type { Picture } from "../../picture/interface.js";
import { readAttributes, readOptions, type Wishes } from "../../picture/options.js";
import { Complaint, refusalIn } from "../complaints.js";
import { picture } from "../render.js";
import { BadFigure, type Entry, type Fence, readFence } from "./fence.js";
import type { MarkdownOptions } from "./interface.js";

type Format = NonNullable<MarkdownOptions["format"]>;

const FORMATS: Format[] = ["png", "gif", "svg", "html"];

export interface Image extends Pick<Picture, "data" | "alt" | "width"> {
  format: Exclude<Format, "html">;
  /** The end of its file's name, which depends only on what was asked for. */
  name: string;
}

/** A pre-rendered figure. It stands in the page itself, and has no file. */
export interface LiveFigure {
  html: string;
}

export type Figure = Image | LiveFigure;

export const isImage = (figure: Figure): figure is Image => !("html" in figure);

/** Every bad figure of a document, one a line of the message. */
class BadFigures extends Complaint {
  constructor(
    readonly faults: BadFigure[],
    file: string | undefined,
  ) {
    super(faults.map(({ line, message }) => `${file ? `${file}:` : "Line "}${line}: ${message}`).join("\n"));
  }
}

/** Matches every `name` of an image. */
export const IMAGE_NAME = /^[\da-f]{10}\.(png|gif|svg)$/;

function formatOf(entries: Map<string, Entry>, isAnimated: boolean, { format = "png" }: MarkdownOptions): Format {
  const own = entries.get("format");
  const name = (own?.value ?? format).toLowerCase();
  const known = FORMATS.find((one) => one === name);
  if (known) return !own && known === "png" && isAnimated ? "gif" : known;
  const message = `The value of format must be png, gif, svg or html, not “${name}”.`;
  throw own ? new BadFigure(message, own.line) : new Complaint(message);
}

/** The same for the same figure and options, in whatever order they are written. */
function hashOf(attributes: Attributes, { width, scale }: Wishes): string {
  const asked = Object.entries({ ...attributes, width, scale }).filter(([, value]) => value !== null);
  return createHash("sha256").update(JSON.stringify(asked.sort())).digest("hex").slice(0, 10);
}

async function draw(fence: Fence, options: MarkdownOptions & Options, drawn: Map<string, Picture>): Promise<Figure> {
  const entries = readFence(fence);
  const values = Object.fromEntries([...entries].map(([name, { value }]) => [name, value]));
  const { alt, format: _, width = options.width, scale = options.scale, ...own } = values;
  const attributes = { ...readAttributes(options.attributes ?? {}), ...own };
  const format = formatOf(entries, isOn(attributes.autoplay), options);
  try {
    const wishes = readOptions({ format, width, scale, onProgress: options.onProgress });
    if (format === "html") return { html: (await picture(attributes, { ...wishes, format, alt })).data };
    const name = `${hashOf(attributes, wishes)}.${format}`;
    const result = drawn.get(name) ?? (await picture(attributes, { ...wishes, fonts: options.fonts }));
    drawn.set(name, result);
    return { name, format, data: result.data, width: result.width, alt: alt ?? result.alt };
  } catch (error) {
    const refusal = refusalIn(error);
    throw refusal ? new BadFigure(refusal.message, entries.get(refusal.key ?? "")?.line ?? fence.line) : error;
  }
}

/** A figure for each fence. It tries them all before it rejects, so that one run names every bad one. */
export async function drawFences(
  fences: Fence[],
  file: string | undefined,
  options: MarkdownOptions & Options,
): Promise<Figure[]> {
  // A bad option is refused once, and not as the fault of each figure.
  readOptions({ width: options.width, scale: options.scale });
  const figures: Figure[] = [];
  const faults: BadFigure[] = [];
  const drawn = new Map<string, Picture>();
  for (const [index, fence] of fences.entries()) {
    const report = (share: number): void =>
      options.onProgress?.({ fraction: (index + share) / fences.length, secondsLeft: null, searched: null });
    report(0);
    try {
      figures.push(await draw(fence, { ...options, onProgress: ({ fraction }) => report(fraction) }, drawn));
    } catch (error) {
      if (!(error instanceof BadFigure)) throw error;
      faults.push(error);
    }
  }
  if (faults.length > 0) throw new BadFigures(faults, file);
  return figures;
}
