// Reads the two arguments of `render`, and refuses what it does not know.

import {
  ATTRIBUTES,
  type Attribute,
  type Attributes,
  attributesFrom,
  SWITCHES,
  spell,
} from "../model/figure/attributes.js";
import { shortened } from "../model/figure/settings.js";
import type { FigureAttributes, Format, RenderOptions } from "./interface.js";
import { phraseOfPicture, refusal } from "./words.js";

export const FORMATS: Format[] = ["svg", "png", "gif", "html", "markdown"];
export const MEDIA_TYPES = { png: "image/png", gif: "image/gif", svg: "image/svg+xml" };
export const DEFAULT_WIDTH = 680;
const WIDTHS = { least: 280, most: 2000 };
const SCALES = { least: 0.5, most: 4 };
const OPTIONS = ["format", "width", "scale", "alt", "fonts", "signal", "onProgress"];

export interface Wishes extends Pick<RenderOptions, "alt" | "signal" | "onProgress"> {
  format: Format;
  width: number;
  scale: number;
}

function textOf(name: Attribute, value: unknown): string | null {
  if (value === null || value === undefined) return null;
  if (Object(value) === value && !Array.isArray(value))
    throw refusal("invalid-input", name, phraseOfPicture("picture.badValue", { name }));
  return value === true && SWITCHES.includes(name) ? "" : spell(value);
}

export function readAttributes(figure: FigureAttributes): Attributes {
  if (typeof figure !== "object" || figure === null || Array.isArray(figure))
    throw refusal("invalid-input", "attributes", phraseOfPicture("picture.notAttributes"));
  const texts: Attributes = {};
  for (const [key, value] of Object.entries(figure)) {
    const name = ATTRIBUTES.find((one) => one === key.replace(/(?<=[a-z])(?=[A-Z])/g, "-").toLowerCase());
    const unknown = { text: shortened(key), choices: [...ATTRIBUTES] };
    if (!name) throw refusal("invalid-input", key, phraseOfPicture("picture.unknownAttribute", unknown));
    texts[name] = textOf(name, value) ?? texts[name];
  }
  return attributesFrom((name) => texts[name] ?? null);
}

/** A number with or without its unit, or NaN. */
function sizeOf(value: unknown, unit: RegExp): number {
  const text = String(value).trim().replace(unit, "");
  return /^\d*\.?\d+$/.test(text) ? Number(text) : Number.NaN;
}

export function readOptions(options: RenderOptions | undefined): Wishes {
  const unknown = Object.keys(options ?? {}).find((key) => !OPTIONS.includes(key));
  if (unknown !== undefined) {
    const phrase = phraseOfPicture("picture.unknownOption", { text: shortened(unknown), choices: OPTIONS });
    throw refusal("invalid-input", unknown, phrase);
  }
  const given = {
    format: options?.format ?? "svg",
    width: options?.width ?? DEFAULT_WIDTH,
    scale: options?.scale ?? 1,
  };
  const quoted = (name: keyof typeof given): { text: string } => ({ text: shortened(String(given[name])) });
  const format = FORMATS.find((one) => one === String(given.format).trim().toLowerCase());
  const [width, scale] = [sizeOf(given.width, / *px$/i), sizeOf(given.scale, / *[x×]$/i)];
  if (!format)
    throw refusal(
      "invalid-input",
      "format",
      phraseOfPicture("picture.badFormat", { ...quoted("format"), choices: FORMATS }),
    );
  if (!(Number.isInteger(width) && width >= WIDTHS.least && width <= WIDTHS.most)) {
    const phrase = phraseOfPicture("picture.badWidth", { ...quoted("width"), ...WIDTHS });
    throw refusal(width > WIDTHS.most ? "too-large" : "invalid-input", "width", phrase);
  }
  if (!(scale >= SCALES.least && scale <= SCALES.most)) {
    const phrase = phraseOfPicture("picture.badScale", { ...quoted("scale"), ...SCALES });
    throw refusal(scale > SCALES.most ? "too-large" : "invalid-input", "scale", phrase);
  }
  const alt = options?.alt?.toString();
  return { format, width, scale, alt, signal: options?.signal, onProgress: options?.onProgress };
}
